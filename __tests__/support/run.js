// Runs the built action, the built command and the plain CLI, each as a process.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { repository, tempFolder, writeFiles } from './files.js';
import { realCli, ROOT } from './gemini-cli.js';
import { say, startModel } from './model.js';

export const KEY = 'test-key_0123456789abcdefghijklmnopqrs';
export const ACTION = path.join(ROOT, 'dist', 'action', 'index.js');
export const COMMAND = path.join(ROOT, 'dist', 'cli', 'index.js');

/** Nothing of this machine's environment but the way to its programs, and no way to another host. */
export function bareEnvironment(home) {
  const { PATH, PATHEXT, SystemRoot, ComSpec } = process.env;
  return {
    ...{ PATH, PATHEXT, SystemRoot, ComSpec },
    HOME: home,
    USERPROFILE: home,
    METADATA_SERVER_DETECTION: 'none',
    npm_config_registry: 'http://127.0.0.1:1',
    GITHUB_API_URL: 'http://127.0.0.1:1',
    GITHUB_SERVER_URL: 'http://127.0.0.1:1',
  };
}

function runNode(args, { wrapper = [], ...options }) {
  const [program, ...rest] = [...wrapper, process.execPath, ...args];
  return runProgram(program, rest, options);
}

export async function runProgram(program, args, { input = '', onStart, ...options }) {
  const start = performance.now();
  const child = spawn(program, args, options);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  }
  // Null leaves standard input open.
  if (input !== null) child.stdin.on('error', () => undefined).end(input);
  onStart?.(child, output);
  const [code] = await once(child, 'close');
  return { code, ...output, log: output.stdout + output.stderr, ms: performance.now() - start };
}

async function withModel({ script = [say('The answer.')], chore }, work) {
  const model = await startModel(script, chore);
  try {
    return { ...(await work(model)), model };
  } finally {
    model.close();
  }
}

function parseOutputs(text) {
  const blocks = text.matchAll(/^(\w+)<<(\S+)\r?\n([^]*?)\r?\n\2/gm);
  return Object.fromEntries([...blocks].map(([, name, , value]) => [name, value]));
}

/** What the runner hands a step. An input or a variable set to undefined is left out. */
export function stepEnvironment(options, model) {
  const { inputs = {}, env = {}, event = {}, github } = options;
  const { workspace = repository(), runner = tempFolder() } = options;
  const folder = writeFiles(tempFolder(), {
    output: '',
    summary: '',
    event: JSON.stringify(event.payload ?? {}),
  });
  const temp = path.join(runner, 'temp');
  fs.mkdirSync(temp, { recursive: true });
  const allInputs = {
    prompt: event.name ? undefined : 'What is this project?',
    gemini_api_key: KEY,
    gemini_cli_path: realCli().entry,
    github_token: 'ghs_token0123456789',
    ...inputs,
  };

  const variables = {
    ...bareEnvironment(runner),
    ...Object.fromEntries(
      Object.entries(allInputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]),
    ),
    GITHUB_ACTIONS: 'true',
    GITHUB_WORKSPACE: workspace,
    GITHUB_REPOSITORY: 'acme/project',
    GITHUB_RUN_ID: '7',
    GITHUB_SHA: event.sha,
    GITHUB_EVENT_NAME: event.name ?? 'workflow_dispatch',
    GITHUB_EVENT_PATH: path.join(folder, 'event'),
    GITHUB_OUTPUT: path.join(folder, 'output'),
    GITHUB_STEP_SUMMARY: path.join(folder, 'summary'),
    RUNNER_TEMP: temp,
    RUNNER_TOOL_CACHE: path.join(runner, 'tools'),
    GOOGLE_GEMINI_BASE_URL: model.url,
    ...github?.env,
    ...(typeof env === 'function' ? env(model) : env),
  };
  return { workspace, runner, temp, folder, env: variables };
}

export function stepResult({ workspace, runner, temp, folder }, outputs) {
  return {
    ...{ workspace, runner, outputs },
    verdict: outputs.verdict,
    summary: fs.readFileSync(path.join(folder, 'summary'), 'utf8'),
    report: outputs.report_file && JSON.parse(fs.readFileSync(outputs.report_file, 'utf8')),
    leftovers: fs.readdirSync(temp).filter((name) => name.includes('scratch')),
  };
}

/** Runs the built action as the runner would. */
export function runAction(options = {}) {
  const { nodeFlags = [], action = ACTION, onStart, wrapper } = options;
  return withModel(options, async (model) => {
    const step = stepEnvironment(options, model);
    const result = await runNode([...nodeFlags, action], {
      cwd: step.workspace,
      env: step.env,
      onStart,
      wrapper,
    });
    const outputs = parseOutputs(fs.readFileSync(path.join(step.folder, 'output'), 'utf8'));
    return { ...result, ...stepResult(step, outputs) };
  });
}

export function runCommand(args, options = {}) {
  const { cwd = repository(), home = tempFolder() } = options;
  const {
    command = COMMAND,
    cli = ['--gemini-cli-path', realCli().entry],
    nodeFlags = [],
  } = options;
  return withModel(options, async (model) => {
    const temp = tempFolder();
    const env = {
      ...bareEnvironment(home),
      ...{ TMPDIR: temp, TEMP: temp, GEMINI_API_KEY: KEY, GOOGLE_GEMINI_BASE_URL: model.url },
      ...options.env,
    };
    const { input, onStart } = options;
    const result = await runNode([...nodeFlags, command, ...cli, ...args], {
      cwd,
      env,
      input,
      onStart,
    });
    return {
      ...result,
      cwd,
      leftovers: fs.readdirSync(temp).filter((name) => name.includes('scratch')),
    };
  });
}

/** The environment in which the stock CLI talks to `model` and to nobody else. */
export function stockEnvironment(model, home = tempFolder()) {
  const settings = {
    security: { auth: { selectedType: 'gemini-api-key' } },
    privacy: { usageStatisticsEnabled: false },
    general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
  };
  writeFiles(home, { '.gemini/settings.json': JSON.stringify(settings) });
  return {
    ...bareEnvironment(home),
    GEMINI_API_KEY: KEY,
    GOOGLE_GEMINI_BASE_URL: model.url,
    GEMINI_CLI_TRUST_WORKSPACE: 'true',
  };
}

/** `gemini --approval-mode plan` in a trusted folder, with no guard. */
export function runPlainCli(cwd, script) {
  const args = [
    realCli().entry,
    '--approval-mode',
    'plan',
    '-o',
    'json',
    '--prompt',
    'Plan a greeting.',
  ];
  return withModel({ script }, (model) => runNode(args, { cwd, env: stockEnvironment(model) }));
}

/** A CLI package whose script is `code`. In it, `real()` starts the real CLI. */
export function wrappedCli(code, version = '0.72.0') {
  const real = JSON.stringify(pathToFileURL(realCli().entry).href);
  const folder = writeFiles(tempFolder(), {
    'package.json': JSON.stringify({ name: '@google/gemini-cli', version, type: 'module' }),
    'gemini.js': `import fs from 'node:fs';\nconst real = () => import(${real});\nconst home = process.env.GEMINI_CLI_HOME;\n${code}`,
  });
  return path.join(folder, 'gemini.js');
}
