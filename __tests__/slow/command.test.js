import { execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { repository, tempFolder, writeFiles } from '../support/files.js';
import { PINNED, ROOT } from '../support/gemini-cli.js';
import { escapePlanMode, read, refuse, say, silence } from '../support/model.js';
import { finding, reviewOf } from '../support/pull-request.js';
import { startRegistry } from '../support/registry.js';
import { bareEnvironment, runCommand, runPlainCli } from '../support/run.js';

test('takes the prompt on standard input, and prints the report with --json', async () => {
  const run = await runCommand(['--json'], { input: '\uFEFF/init @README.md\n' });
  expect(run.model.requests[0].texts).toContain('/init @README.md\n');
  expect(JSON.parse(run.stdout)).toMatchObject({
    version: 1,
    verdict: 'passed',
    answer: 'The answer.',
  });
});

test.each([
  [['Plan it.'], escapePlanMode, 1, /`write_file`[^]*Verdict: violation/],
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

test('--help and --version need no key', async () => {
  const options = { env: { GEMINI_API_KEY: undefined } };
  const { version } = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
  expect((await runCommand(['--version'], options)).stdout).toBe(`${version}\n`);
  expect((await runCommand(['-h'], options)).stdout).toMatch(/--fail-on[^]*Exit codes/);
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

describe('audit', () => {
  const audit = (file, options) =>
    runCommand(['audit', file], {
      cwd: tempFolder(),
      cli: [],
      env: { GEMINI_API_KEY: undefined },
      ...options,
    });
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
    const run = await audit('-', { input });
    expect([run.code, run.stderr]).toEqual([code, expect.stringMatching(message)]);
  });

  test('a file', async () => {
    const cwd = writeFiles(tempFolder(), { 'run.json': saved.wrote.stdout });
    expect(await audit('run.json', { cwd })).toMatchObject({ code: 1 });
  });
});

describe('installed outside the checkout', () => {
  const npm = (args, cwd) =>
    execSync(`npm ${args}`, { cwd, env: bareEnvironment(cwd), encoding: 'utf8' }).trim();

  function install(source) {
    const prefix = tempFolder();
    npm(`install --no-audit --prefix . "${source}"`, prefix);
    const isWindows = process.platform === 'win32';
    const entry = isWindows ? 'gemini-plan-guard/dist/cli/index.js' : '.bin/gemini-plan-guard';
    return path.join(prefix, 'node_modules', entry);
  }

  // `npm run recipes` installs from a git URL.
  test("it reviews a change, and keeps the CLI in the user's cache", async () => {
    const [home, registry] = [tempFolder(), await startRegistry()];
    const tarball = path.join(home, npm(`pack --silent "${ROOT}"`, home));
    const run = await runCommand(['--base', 'main'], {
      cwd: writeFiles(repository(), { 'src/app.js': 'added();\n' }),
      command: install(tarball),
      home,
      env: { npm_config_registry: registry.url, XDG_CACHE_HOME: path.join(home, 'cache') },
      cli: [],
      script: [reviewOf(finding({ line: 1 }))],
    });
    registry.close();
    expect(run).toMatchObject({ code: 0, stdout: expect.stringContaining('`src/app.js:1`') });
    expect(fs.readdirSync(path.join(home, 'cache', 'gemini-plan-guard'))).toEqual([PINNED]);
  });
});
