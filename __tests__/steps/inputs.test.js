import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { commit, git, repository, tempFolder, writeFiles } from '../support/files.js';
import { call, say, sayJson } from '../support/model.js';
import { wrappedCli } from '../support/run.js';
import { runStep } from '../support/step.js';

/** The files that the model can find, from its working directory. */
async function visibleFiles(options) {
  const run = await runStep({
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
  const run = await runStep({ inputs: { ...inputs, prompt: '', gemini_cli_path: '' } });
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
  const run = await runStep(options());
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
  const run = await runStep({ workspace, inputs });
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
    const run = await runStep({ workspace, script, inputs: { output_schema: 'schema.json' } });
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
    expect((await runStep({ script, inputs: { output_schema: schema } })).verdict).toBe(
      'violation',
    );
  });
});

test('an answer too long for an output is cut there, and whole in the report', async () => {
  const answer = Array.from({ length: 30_000 }, (_, index) => `Point ${index * 7919}.`).join('\n');
  const run = await runStep({ script: [say(answer)] });
  expect(run.outputs.error).toBe('');
  expect(run.outputs.summary).toMatch(/^Point 0[^]*Cut to fit/);
  expect(JSON.parse(readFileSync(run.outputs.report_file, 'utf8')).answer).toBe(answer);
});
