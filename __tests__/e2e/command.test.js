import { execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { commit, git, readFiles, repository, tempFolder, writeFiles } from '../support/files.js';
import { PINNED, ROOT } from '../support/gemini-cli.js';
import { escapePlanMode, read, refuse, say, sayJson, silence } from '../support/model.js';
import { finding, PLAN, reviewOf } from '../support/pull-request.js';
import { startRegistry } from '../support/registry.js';
import { bareEnvironment, runCommand, runPlainCli } from '../support/run.js';
import { commandsIn } from '../support/runner-commands.js';

test('the answer alone goes to stdout, and the rest to stderr', async () => {
  const run = await runCommand(['What is this?'], {
    script: [read('README.md'), say('A project.')],
  });
  expect(run).toMatchObject({ code: 0, stdout: 'A project.\n', leftovers: [] });
  expect(run.stderr).toMatch(/Tool read_file README\.md: ran\nVerdict: passed\n$/);
});

test('takes the prompt on standard input, and prints the report with --json', async () => {
  const run = await runCommand(['--json'], { input: '\uFEFF/init @README.md\n' });
  expect(run.model.requests[0].texts).toContain('/init @README.md\n');
  expect(JSON.parse(run.stdout)).toMatchObject({
    version: 1,
    verdict: 'passed',
    answer: 'The answer.',
  });
});

test('adds piped input to the prompt', async () => {
  const piped = await runCommand(['Explain.'], { input: 'A log.' });
  expect(piped.model.prompt()).toMatch(/Explain\.\n\nA log\.\n\n\(End of/);
});

test('does not wait for ever on a silent pipe', async () => {
  const silent = await runCommand(['Explain.'], { input: null });
  expect(silent).toMatchObject({ code: 0, stderr: expect.stringContaining('was silent') });
});

test.each([
  [['Plan it.'], escapePlanMode, 1, /`write_file`[^]*Verdict: violation/],
  [['Hi.'], [refuse(404, 'Gone.')], 2, /`--gemini-model`/],
  [['Hi.', '--max-turns', 'x', '--task', 'y'], [], 2, /`--task`[^]*`--max-turns`/],
  [['Hi.', '--nope'], [], 2, /--nope/],
  [['Hi.', '--gemini-api-key=abc'], [], 2, /GEMINI_API_KEY/],
  [['two', 'prompts'], [], 2, /quotes/],
  [[], [], 2, /nothing to/],
  [['--base', 'nope'], [], 2, /`--base` `nope` is not/],
])('%j ends with the right code and no answer', async (args, script, code, message) => {
  const run = await runCommand(args, { script });
  expect(run).toMatchObject({ code, stdout: '', leftovers: [] });
  expect(run.stderr).toMatch(message);
});

test('--transcript-file keeps the exchange, also of a run that fails', async () => {
  const file = path.join(tempFolder(), 'transcript.md');
  const script = [read('README.md'), refuse(400, 'Bad.')];
  const run = await runCommand(['Hi.', '--transcript-file', file], { script });
  expect(run.code).toBe(2);
  expect(fs.readFileSync(file, 'utf8')).toMatch(/Hi\.[^]*A project\.[^]*HTTP 400: Bad\./);
});

test('--help and --version need no key', async () => {
  const options = { env: { GEMINI_API_KEY: undefined } };
  const { version } = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
  expect((await runCommand(['--version'], options)).stdout).toBe(`${version}\n`);
  expect((await runCommand(['-h'], options)).stdout).toMatch(/--fail-on[^]*Exit codes/);
});

test('prints no workflow command inside a GitHub job', async () => {
  const answer = '::error::planted\n##[error]planted';
  for (const args of [['Hi.'], ['Hi.', '--json']]) {
    const run = await runCommand(args, { script: [say(answer)], env: { GITHUB_ACTIONS: 'true' } });
    expect(run.stdout).toContain('planted');
    expect(commandsIn(run.log)).toEqual([]);
    if (args[1]) expect(JSON.parse(run.stdout).answer).toBe(answer);
  }
});

(process.platform === 'win32' ? test.skip : test)('cleans up on Ctrl-C', async () => {
  let child;
  const run = await runCommand(['Hi.'], {
    script: [() => child.kill('SIGINT') && silence],
    onStart: (started) => (child = started),
  });
  expect(run).toMatchObject({ code: 2, leftovers: [] });
  expect(run.stderr).toContain('cancelled');
});

test('--base reviews committed, unstaged and untracked changes, and touches nothing', async () => {
  const cwd = repository({ 'a.js': 'one\n', 'b.js': 'one\n' });
  git(cwd, 'checkout', '--quiet', '-b', 'work');
  commit(cwd, { 'a.js': 'committed\n' });
  writeFiles(cwd, { 'b.js': 'unstaged\n', 'c.js': 'untracked\n', '.env': 'LEAKED' });
  writeFiles(cwd, { '.git/hooks/post-index-change': { executable: '#!/bin/sh\ntouch hooked' } });
  const before = readFiles(cwd);
  const script = [reviewOf(finding({ path: 'c.js', line: 1 }))];
  const run = await runCommand(['--task', 'review', '--base', 'main', '--fail-on', 'warning'], {
    cwd,
    script,
  });
  expect(run.code).toBe(1);
  expect(run.model.prompt()).toMatch(/\+committed[^]*\+unstaged[^]*\+untracked/);
  expect(run.model.seen()).not.toContain('LEAKED');
  expect(run.stdout).toContain('`c.js:1`\n');
  expect(readFiles(cwd)).toEqual(before);
});

test('a plan is printed as Markdown', async () => {
  const plan = await runCommand(['--task', 'plan', 'Greet.'], { script: [sayJson(PLAN)] });
  expect(plan.stdout).toContain('### 1. Write it');
});

test('--output-schema prints JSON', async () => {
  const args = ['--output-schema', '{"type": "array"}', 'List.'];
  const shaped = await runCommand(args, { script: [say('[1]')] });
  expect(JSON.parse(shaped.stdout)).toEqual([1]);
});

test('a patch from a subfolder applies at the root', async () => {
  const root = repository({ 'app/a.js': 'x' });
  const cwd = path.join(root, 'app');
  const patch = await runCommand(['--task', 'patch', 'Greet.'], { cwd, script: escapePlanMode });
  git(root, 'apply', /Patch saved in (.*)/.exec(patch.stderr)[1]);
  expect(readFiles(cwd)['hello.txt']).toBe('hello\n');
});

describe('audit', () => {
  const saved = {};
  beforeAll(async () => {
    saved.clean = await runPlainCli(repository(), [read('README.md'), say('Fine.')]);
    saved.wrote = await runPlainCli(repository(), escapePlanMode);
    saved.failed = await runPlainCli(repository(), [refuse(400, 'API key not valid.')]);
  });

  test.each([
    ['a clean run', ({ clean }) => clean.stdout, 0, /No write tool shows in 1 tool call/],
    [
      'a run that wrote',
      ({ wrote }) => wrote.stdout,
      1,
      /`write_file`.*ran \(2 times\)[^]*plan file/,
    ],
    [
      'a BOM and CRLF',
      ({ clean }) => `\uFEFF${clean.stdout.replaceAll('\n', '\r\n')}`,
      0,
      /passed/,
    ],
    ['stderr mixed in', ({ wrote }) => wrote.stderr + wrote.stdout + wrote.stderr, 1, /write_file/],
    ['two runs in one file', ({ clean, wrote }) => clean.stdout + wrote.stdout, 1, /write_file/],
    ['a failed run', ({ failed }) => failed.log, 2, /the run failed.*API key/],
    ['a cut file', ({ clean }) => clean.stdout.slice(0, -50), 2, /cut short/],
    [
      'a clean run and a cut one',
      ({ clean, wrote }) => `${clean.stdout}\n${wrote.stdout.slice(0, -50)}`,
      2,
      /cut short/,
    ],
    ['no stats', () => '{"response": "I wrote nothing."}', 2, /stats\.tools\.byName/],
    ['stream-json', () => '{"type":"init"}\n{"type":"result","stats":{}}\n', 2, /stream-json/],
    ['UTF-16', ({ clean }) => Buffer.from(`\uFEFF${clean.stdout}`, 'utf16le'), 2, /UTF-16/],
    ['nothing', () => '', 2, /empty/],
  ])('%s', async (_, content, code, message) => {
    const input = content(saved);
    const cwd = writeFiles(tempFolder(), { 'run.json': input });
    for (const file of ['run.json', '-']) {
      const run = await runCommand(['audit', file], {
        cwd,
        input,
        cli: [],
        env: { GEMINI_API_KEY: undefined },
      });
      expect(run.stderr).toMatch(message);
      expect(run.code).toBe(code);
    }
  });
});

describe('installed outside the checkout', () => {
  const sources = {
    'npm pack': (npm, folder) => path.join(folder, npm(`pack --silent "${ROOT}"`, folder).trim()),
    'a git URL': () => {
      const clone = repository({});
      for (const name of ['package.json', 'package-lock.json', 'dist'])
        fs.cpSync(path.join(ROOT, name), path.join(clone, name), { recursive: true });
      commit(clone, {});
      return `git+${pathToFileURL(clone).href}`;
    },
  };

  test.each(Object.keys(sources))(
    "from %s, it reviews a change and keeps the CLI in the user's cache",
    async (name) => {
      const [home, prefix, registry] = [tempFolder(), tempFolder(), await startRegistry()];
      const npm = (args, cwd) =>
        execSync(`npm ${args}`, { cwd, env: bareEnvironment(home), encoding: 'utf8' });
      npm(`install --no-audit --prefix . "${sources[name](npm, home)}"`, prefix);
      const command = path.join(
        prefix,
        'node_modules',
        process.platform === 'win32'
          ? 'gemini-plan-guard/dist/cli/index.js'
          : '.bin/gemini-plan-guard',
      );
      const env = { npm_config_registry: registry.url, XDG_CACHE_HOME: path.join(home, 'cache') };
      const run = await runCommand(['--base', 'main'], {
        cwd: writeFiles(repository(), { 'src/app.js': 'added();\n' }),
        command,
        home,
        env,
        cli: [],
        script: [reviewOf(finding({ line: 1 }))],
      });
      registry.close();
      expect(run).toMatchObject({ code: 0, stdout: expect.stringContaining('`src/app.js:1`') });
      expect(fs.readdirSync(path.join(home, 'cache', 'gemini-plan-guard'))).toEqual([PINNED]);
    },
  );
});
