// Takes the place of Gemini CLI's process for tests of everything around it: the real agent, gateway,
// tools and audit. What depends on the CLI itself is tested in e2e/, with the real one.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gatherTools } from '../../src/agent/factory.js';
import { GeminiAgent } from '../../src/agent/gemini-agent.js';
import { makeHome } from '../../src/agent/gemini/home.js';
import { allowedTools } from '../../src/agent/gemini/policy.js';
import { qualifiedName } from '../../src/tools/tool.js';

const DEFAULT_MODEL = 'gemini-3.1-pro-preview';
const IMAGE_TYPES = { '.png': 'image/png', '.bmp': 'image/bmp' };

/** Each tool gives the text of its result, or an image. */
function toolsOf({ policy, repository, home, deadline }) {
  const { cwd } = repository.folders;
  const write = (file, content) => {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content);
    return 'Written.';
  };
  const builtIn = {
    read_file({ file_path }) {
      const file = path.resolve(cwd, file_path);
      if (!existsSync(file)) throw new Error(`File not found: ${file}`);
      const bytes = readFileSync(file);
      const mimeType = IMAGE_TYPES[path.extname(file_path)];
      return mimeType
        ? { inlineData: { mimeType, data: bytes.toString('base64') } }
        : String(bytes);
    },
    async grep_search(args) {
      const hits = await repository.search({ path: cwd, maxMatches: 100, ...args }, deadline.work);
      const lines = hits.map(({ filePath, line }) =>
        args.names_only ? filePath : `${filePath}: ${line}`,
      );
      return [`Found ${hits.length} matches`, ...new Set(lines)].join('\n');
    },
    write_file({ file_path, content }) {
      if (file_path.startsWith('../')) {
        throw new Error(`Path not in workspace: Attempted path "${file_path}" resolves outside.`);
      }
      const folder = file_path === 'plan.md' ? `${home.dir}/tmp/plans` : cwd;
      return write(path.resolve(folder, file_path), content);
    },
    replace({ file_path, old_string, new_string }) {
      const text = readFileSync(path.resolve(cwd, file_path), 'utf8');
      if (!text.includes(old_string)) throw new Error('Failed to edit, 0 occurrences found.');
      return write(path.resolve(cwd, file_path), text.replace(old_string, new_string));
    },
    exit_plan_mode: () => 'Plan approved.',
  };
  const served = policy.tools.map((tool) => [
    qualifiedName(tool),
    (args) => tool.run(args, deadline.work),
  ]);
  const all = { ...builtIn, ...Object.fromEntries(served) };
  return Object.fromEntries(allowedTools(policy).map((name) => [name, all[name]]));
}

/** As in the CLI, media goes inside its result only for a model whose name starts with gemini-3. */
async function resultOf({ name, args }, tools, model) {
  try {
    if (!tools[name]) throw new Error(`Tool "${name}" not found.`);
    const output = await tools[name](args);
    if (typeof output === 'string') return [{ functionResponse: { name, response: { output } } }];
    const functionResponse = { name, response: { output: 'Binary content provided.' } };
    return model.startsWith('gemini-3')
      ? [{ functionResponse: { ...functionResponse, parts: [output] } }]
      : [{ functionResponse }, output];
  } catch (error) {
    return [{ functionResponse: { name, response: { error: error.message } } }];
  }
}

/** Calls the gateway's handler as an HTTP server would, and gives the parts of the reply. */
async function generate(gateway, model, body, signal) {
  const request = {
    method: 'POST',
    url: `/v1beta/models/${model}:streamGenerateContent?alt=sse`,
    headers: { 'content-type': 'application/json' },
    async *[Symbol.asyncIterator]() {
      yield JSON.stringify(body);
    },
  };
  let stream = '';
  const response = {
    writeHead() {},
    flushHeaders() {},
    write() {},
    end: (text) => (stream = text),
  };
  await gateway(request, response, signal);
  const events = stream.match(/(?<=^data: ).*/gm).map((json) => JSON.parse(json));
  const parts = events.flatMap(({ candidates }) => candidates[0].content.parts ?? []);
  return parts.filter(({ thought, text }) => !thought && text !== '');
}

async function converse(options, { messages, gateway }) {
  const { model = DEFAULT_MODEL, deadline } = options;
  const tools = toolsOf(options);
  const declared = [{ functionDeclarations: Object.keys(tools).map((name) => ({ name })) }];
  const contents = [...messages];
  const byName = [];
  for (;;) {
    const parts = await generate(gateway, model, { contents, tools: declared }, deadline.work);
    const calls = parts.flatMap(({ functionCall }) => functionCall ?? []);
    if (calls.length === 0) return { byName: deadline.work.aborted ? undefined : byName };
    const results = [];
    for (const call of calls) {
      const result = await resultOf(call, tools, model);
      const fail = Number('error' in result[0].functionResponse.response);
      const use = byName.find(({ name }) => name === call.name);
      if (use) Object.assign(use, { success: use.success + 1 - fail, fail: use.fail + fail });
      else byName.push({ name: call.name, success: 1 - fail, fail });
      results.push(...result);
    }
    contents.push({ role: 'model', parts }, { role: 'user', parts: results });
  }
}

/** An `InstallAgent`. */
export async function installFakeCli(setup) {
  const home = makeHome(path.join(setup.scratch.dir, 'home'));
  return async (materials) => {
    const policy = { access: setup.access, tools: await gatherTools(materials, setup) };
    const start = async (options) => (work) => converse(options, work);
    const { repository } = materials;
    return new GeminiAgent({
      ...setup,
      cli: { version: '0.72.0' },
      home,
      repository,
      policy,
      start,
    });
  };
}
