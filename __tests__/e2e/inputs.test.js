import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { commit, git, manyFiles, repository, tempFolder, writeFiles } from '../support/files.js';
import { call, read, say, sayJson } from '../support/model.js';
import { runAction, wrappedCli } from '../support/run.js';

/** The files that the model can find, from its working directory. */
async function visibleFiles(options) {
  const run = await runAction({
    ...options,
    script: [call('grep_search', { pattern: '.', names_only: true }), say('Done.')],
  });
  expect(run.outputs.error).toBe('');
  return run.model
    .results()[0]
    .split('\n')
    .slice(1)
    .map((file) => file.replaceAll('\\', '/'))
    .sort();
}

test('all bad inputs are reported together, by name, before anything is installed', async () => {
  const inputs = {
    task: 'reveiw',
    max_turns: 'ten',
    timeout_minutes: '0',
    comment: 'maybe',
    gemini_cli_version: '0.51.9',
    prompt_file: 'missing.md',
    working_directory: 'nowhere',
    settings: '{"hooks": {}}',
    output_schema: '{"typ": "object"}',
    exlude: 'secrets/',
    gemini_api_key: '',
  };
  const run = await runAction({ inputs: { ...inputs, prompt: '', gemini_cli_path: '' } });
  expect(run).toMatchObject({ verdict: 'error', code: 1 });
  const errors = run.outputs.error.split('\n');
  expect(
    Object.keys(inputs).filter((name) => !errors.some((error) => error.includes(`\`${name}\``))),
  ).toEqual([]);
  expect(errors).toHaveLength(Object.keys(inputs).length);
  expect(existsSync(path.join(run.runner, 'tools'))).toBe(false);
  expect(run.summary).toMatch(/^## ⚠️ Error[^]*max_turns/);
});

test.each([
  ['no checkout step', () => ({ workspace: tempFolder() }), /actions\/checkout/],
  [
    'a prompt over the limit',
    () => ({
      workspace: repository({ p: 'x'.repeat(2 ** 21 + 1) }),
      inputs: { prompt: '', prompt_file: 'p' },
    }),
    /larger than 2 MiB/,
  ],
  [
    'a UTF-16 prompt file',
    () => ({
      workspace: repository({ p: Buffer.from('\uFEFFHi', 'utf16le') }),
      inputs: { prompt: '', prompt_file: 'p' },
    }),
    /save it as UTF-8/,
  ],
  [
    'a folder outside the workspace',
    () => ({
      workspace: repository({ out: { link: tempFolder() } }),
      inputs: { working_directory: 'out' },
    }),
    /leads out of the workspace/,
  ],
  [
    'an old CLI',
    () => ({ inputs: { gemini_cli_path: wrappedCli('', '0.40.0') } }),
    /0\.52\.0 or newer/,
  ],
  [
    'a path that is no CLI',
    () => ({ inputs: { gemini_cli_path: 'README.md' } }),
    /`gemini_cli_path`.*not a script/,
  ],
  ['nothing to do', () => ({ event: { name: 'schedule' } }), /nothing to review or plan/],
])('%s is an error that says what to change', async (_, options, message) => {
  const run = await runAction(options());
  expect(run).toMatchObject({ verdict: 'error', leftovers: [] });
  expect(run.outputs.error).toMatch(message);
  expect(run.model.requests).toEqual([]);
});

test('input as people type and save it works', async () => {
  const workspace = repository({ 'ask.md': '\uFEFFFirst.\r\nSecond.\r\n' });
  const inputs = {
    prompt: '',
    prompt_file: 'ask.md',
    task: ' Ask ',
    gemini_debug: 'True',
    max_turns: ' 5\n',
    gemini_model: 'gemini-2.5-pro',
  };
  const run = await runAction({ workspace, inputs });
  expect(run.verdict).toBe('passed');
  expect(run.model.prompt()).toContain('\n\nFirst.\r\nSecond.\r\n');
  expect(run.model.requests[0].model).toBe('gemini-2.5-pro');
});

describe('the snapshot', () => {
  test('holds committed and included files, and no others', async () => {
    const workspace = repository({
      '.gitignore': '*.log\nout/\n.env\n',
      '.geminiignore': '\uFEFFprivate/\r\n',
      'kept.js': 'x',
      'deleted.js': 'x',
      'private/a.txt': 'x',
      'docs/a.md': 'x',
      'a.snap': 'x',
      'alias.js': { link: 'kept.js' },
    });
    git(
      workspace,
      'submodule',
      '--quiet',
      'add',
      repository({ 'lib.js': 'x', '.env': 'x' }),
      'vendor',
    );
    commit(workspace, {});
    writeFiles(workspace, {
      'deleted.js': null,
      '新規.js': 'x',
      'run.log': 'x',
      'untracked.js': 'x',
      'out/report.txt': 'x',
      '.env': 'x',
    });
    const inputs = { include: 'out/**, .env, 新規.js', exclude: './docs\r\n*.{snap,lock}' };
    expect(await visibleFiles({ workspace, inputs })).toEqual([
      '.geminiignore',
      '.gitignore',
      '.gitmodules',
      'deleted.js',
      'kept.js',
      'out/report.txt',
      'vendor/lib.js',
      '新規.js',
    ]);
  });

  test('works in a folder that is no repository', async () => {
    const workspace = writeFiles(tempFolder(), {
      'a.js': 'x',
      '.gitignore': 'b.js',
      'b.js': 'x',
      '.env': 'x',
    });
    expect(await visibleFiles({ workspace })).toEqual(['.gitignore', 'a.js']);
  });

  test('follows no tracked folder that has become a link', async () => {
    const workspace = repository({ 'a.js': 'x', 'conf/key': 'x' });
    writeFiles(workspace, { conf: { link: writeFiles(tempFolder(), { key: 'secret' }) } });
    expect(await visibleFiles({ workspace, inputs: { include: 'conf' } })).toEqual(['a.js']);
  });

  test('is only the working directory, with the instructions above it', async () => {
    const workspace = repository({
      'GEMINI.md': 'Root rules.',
      'api/a.js': 'inside',
      'web/b.js': 'OUTSIDE',
    });
    const run = await runAction({
      workspace,
      inputs: { working_directory: 'api/' },
      script: [read('a.js'), read('../web/b.js'), say('Done.')],
    });
    expect(run.model.results()[0]).toBe('inside');
    expect(run.model.seen()).toContain('Root rules.');
    expect(run.model.seen()).not.toContain('OUTSIDE');
  });
});

describe('output_schema', () => {
  const schema = JSON.stringify({
    type: 'object',
    required: ['ok'],
    properties: { ok: { type: 'boolean' } },
  });

  test('from a file, takes a fenced answer after a repair turn', async () => {
    const workspace = repository({ 'schema.json': `\uFEFF${schema}\r\n` });
    const script = [sayJson({ ok: 'yes' }), say('```json\n{"ok": true}\n```')];
    const run = await runAction({ workspace, script, inputs: { output_schema: 'schema.json' } });
    expect(run.outputs).toMatchObject({
      verdict: 'passed',
      result: '{"ok":true}',
      total_tokens: '240',
    });
    expect(run.model.requests[1].texts.join('\n')).toMatch(
      /What is this project[^]*"yes"[^]*\/ok must be boolean/,
    );
  });

  test('a repair turn is audited like the first', async () => {
    const script = [say('No.'), call('write_file'), sayJson({ ok: true })];
    expect((await runAction({ script, inputs: { output_schema: schema } })).verdict).toBe(
      'violation',
    );
  });
});

test('harmless settings reach the model request', async () => {
  const settings = JSON.stringify({
    model: { name: 'gemini-2.5-pro' },
    context: { fileName: 'RULES.md' },
    modelConfigs: {
      customOverrides: [
        {
          match: { model: 'gemini-2.5-pro' },
          modelConfig: { generateContentConfig: { temperature: 0.25 } },
        },
      ],
    },
  });
  const run = await runAction({
    workspace: repository({ 'RULES.md': 'Own rules.' }),
    inputs: { settings },
  });
  expect(run.model.requests[0]).toMatchObject({
    model: 'gemini-2.5-pro',
    body: { generationConfig: { temperature: 0.25 } },
  });
  expect(run.model.seen()).toContain('Own rules.');
});

describe('search in a large repository', () => {
  let workspace;
  beforeAll(() => {
    workspace = repository({
      ...manyFiles(2100),
      '.env': 'value77 = LEAKED',
      '.gitattributes': '* -diff',
      'long.txt': `${'é'.repeat(9000)} needle ${'x'.repeat(9000)}\n`.repeat(5),
    });
  });
  const search = (args) => call('grep_search', args);

  test('is served by the action, from the snapshot alone, and past any proxy', async () => {
    const script = [
      search({ pattern: 'VALUE77\\s' }),
      search({ pattern: 'value77', include_pattern: 'src/part70/*.{js,ts}' }),
      search({ pattern: 'const' }),
      search({ pattern: '.', include_pattern: '../../**' }),
      search({ pattern: 'const', include_pattern: '*.rs' }),
      search({ pattern: 'needle', max_matches_per_file: 4 }),
      search({ pattern: 'value7\\d\\b', exclude_pattern: '7[1-9]', names_only: true }),
      say('Done.'),
    ];
    const env = (model) => ({
      HTTP_PROXY: 'http://127.0.0.1:1',
      NO_PROXY: `127.0.0.1:${model.port}`,
    });
    const run = await runAction({ workspace, script, env });
    expect(run.verdict).toBe('passed');
    const [exact, narrowed, many, outside, none, long, excluding] = run.model.results();
    expect(exact).toMatch(/^Found 1 match[^]*src.part77.file77.js\nL1: export const value77 = 77;/);
    expect(narrowed.match(/^File: .*/gm)).toEqual(['File: src/part70/file770.js']);
    expect(many).toContain('limited to 100 matches');
    expect(outside).toContain('must be a relative path');
    expect(none).toContain('nothing was searched');
    expect(long.match(/cut …\]é+ needle x+\[…/g)).toHaveLength(4);
    expect(excluding.split('\n').slice(1)).toEqual(['src/part70/file70.js']);
  });

  test('answers nobody without the token', async () => {
    const cli =
      wrappedCli(`const { httpUrl } = JSON.parse(fs.readFileSync(home + '/.gemini/settings.json')).mcpServers.repo;
      console.error('STATUS', (await fetch(httpUrl, { method: 'POST', body: '{}' })).status); await real();`);
    const run = await runAction({
      workspace,
      inputs: { gemini_cli_path: cli, gemini_debug: 'true' },
    });
    expect(run.log).toContain('STATUS 401');
  });
});

test('an answer too long for an output is cut there, and whole in the report', async () => {
  const answer = Array.from({ length: 30_000 }, (_, index) => `Point ${index * 7919}.`).join('\n');
  const run = await runAction({ script: [say(answer)] });
  expect(run.outputs.error).toBe('');
  expect(run.outputs.summary).toMatch(/^Point 0[^]*Cut to fit/);
  expect(JSON.parse(readFileSync(run.outputs.report_file, 'utf8')).answer).toBe(answer);
});
