// Repositories and runners with habits of their own.
import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  commit,
  git,
  numberedLines,
  readFiles,
  repository,
  tempFolder,
  writeFiles,
} from '../support/files.js';
import { call, read, say } from '../support/model.js';
import { pullRequest, reviewOf } from '../support/pull-request.js';
import { startRegistry } from '../support/registry.js';
import { runAction, runCommand, wrappedCli } from '../support/run.js';

const posix = process.platform === 'win32' ? test.skip : test;
const MIB = 2 ** 20;
const review = async (options, inputs) =>
  runAction({ ...(await pullRequest(options)), inputs, script: [reviewOf()] });

function clone(origin, ...flags) {
  const folder = tempFolder();
  git(origin, 'config', 'uploadpack.allowFilter', 'true');
  git(folder, 'clone', '--quiet', ...flags, pathToFileURL(origin).href, '.');
  return folder;
}

describe('a change', () => {
  test('with over 64 MiB of excluded diff is reviewed without it', async () => {
    const data = Array.from({ length: 10 }, (_, n) => [`data/${n}.csv`, `${n}`.repeat(7 * MIB)]);
    const head = { ...Object.fromEntries(data), 'a.js': 'real();\n' };
    const run = await review({ head }, { exclude: 'data' });
    expect(run.model.prompt()).toContain('+real();');
    expect(run.report).toMatchObject({
      verdict: 'passed',
      notes: [expect.stringContaining('70 MiB in 10 excluded files')],
    });
  });

  test('with a 70 MB bundle.js is reviewed without it', async () => {
    const run = await review({ head: { 'bundle.js': 'x'.repeat(70e6), 'a.js': 'real();\n' } });
    expect(run.model.prompt()).toContain('+real();');
    expect(run.report).toMatchObject({
      verdict: 'passed',
      notes: [expect.stringContaining('no diff of `bundle.js`')],
    });
  });

  test('that moves a file into an excluded folder names the removal, without its text', async () => {
    const code = numberedLines(20, 'check');
    const options = {
      base: { 'src/auth.js': code },
      head: { 'src/auth.js': null, 'old/auth.js': code, 'a.js': 'a();\n' },
    };
    const run = await review(options, { exclude: 'old' });
    expect(run.model.prompt()).toContain('deleted "src/auth.js" (no diff');
    expect(run.model.seen()).not.toMatch(/old\/auth.js|check 20/);
  });

  test.each([
    ['a.txt', Buffer.from('caf\xe9\n', 'latin1'), /every character of `a.txt`/],
    ['a.ps1', Buffer.from('\uFEFFWrite-Host\n', 'utf16le'), /every character of `a.ps1`/],
    [
      'a.bin',
      `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 9\n`,
      /only the Git LFS pointer of `a.bin`/,
    ],
  ])('to %s has a note on what was not seen', async (file, content, note) => {
    const run = await review({ head: { [file]: content, 'fine.txt': '日本語\n' } });
    expect(run.report.notes).toEqual([expect.stringMatching(note)]);
  });
});

test("a file too large for the CLI's search is left out, and the search still works", async () => {
  const workspace = repository({ 'data.csv': 'a,b\n'.repeat(6 * MIB), 'a.js': 'a,b' });
  const script = [call('grep_search', { pattern: 'a,b' }), say('Done.')];
  for (const include of ['', 'data.csv']) {
    const run = await runAction({ workspace, script, inputs: { include } });
    expect(run.model.results()[0]).toMatch(/^Found 1 match[^]*a\.js/);
    expect(run.report.leftOut).toContainEqual({
      path: 'data.csv',
      reason: expect.stringMatching(/20 MiB/),
    });
  }
});

test('--base works in a blobless clone, and adds nothing to it', async () => {
  const origin = repository({ 'a.js': 'old\n' });
  git(origin, 'checkout', '--quiet', '-b', 'work');
  commit(origin, { 'a.js': 'new\n' });
  const cwd = clone(origin, '--filter=blob:none');
  const before = readFiles(cwd);
  const run = await runCommand(['--base', 'origin/main'], { cwd, script: [reviewOf()] });
  expect(run.model.prompt()).toContain('-old\n1 +new');
  expect(readFiles(cwd)).toEqual(before);
});

test.each([[[]], [['--filter=blob:none']]])(
  'a sparse clone %j shows what it has',
  async (flags) => {
    const origin = repository({ 'a.js': 'top', 'other/b.js': 'ELSEWHERE' });
    const script = [read('a.js'), read('other/b.js'), say('Done.')];
    const run = await runAction({ workspace: clone(origin, '--sparse', ...flags), script });
    expect(run.report).toMatchObject({ verdict: 'passed', leftOut: [] });
    expect(run.model.results()).toEqual(['top', expect.stringContaining('not found')]);
  },
);

describe('a container job', () => {
  test('whose checkout has another owner runs, with no `safe.directory`', async () => {
    const env = { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' };
    const pull = await pullRequest();
    const status = () =>
      execFileSync('git', ['status'], {
        cwd: pull.workspace,
        env: { ...env, PATH: process.env.PATH },
        stdio: 'pipe',
      });
    expect(status).toThrow(/dubious ownership|unsafe repository/);
    const run = await runAction({ ...pull, env, inputs: { include: 'src' }, script: [reviewOf()] });
    expect(run.outputs).toMatchObject({ verdict: 'passed', error: '' });
  });

  async function coldRun(env) {
    const registry = await startRegistry();
    const options = {
      inputs: { gemini_cli_path: '' },
      env: { npm_config_registry: registry.url, ...env },
    };
    return runAction(options).finally(registry.close);
  }

  posix('with no npm on its PATH installs the CLI', async () => {
    const bin = tempFolder();
    for (const name of ['git', 'tar']) {
      const program = execFileSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' });
      symlinkSync(program.trim(), path.join(bin, name));
    }
    expect((await coldRun({ PATH: bin })).outputs).toMatchObject({ verdict: 'passed', error: '' });
  });

  test('with a tool cache that it cannot write installs the CLI for this run', async () => {
    const RUNNER_TOOL_CACHE = path.join(writeFiles(tempFolder(), { file: '' }), 'file', 'cache');
    const run = await coldRun({ RUNNER_TOOL_CACHE });
    expect(run).toMatchObject({ verdict: 'passed', leftovers: [] });
  });
});

test('on an Intel Mac the CLI loads, and is still confined', async () => {
  const cli =
    wrappedCli(`Object.defineProperties(process, { platform: { value: 'darwin' }, arch: { value: 'x64' } });
    const { execFileSync } = (await import('node:child_process')).default;
    try { execFileSync('sysctl', ['-a']); } catch (error) { console.error('OTHER CALL', error.code); }
    await real();`);
  const run = await runAction({ inputs: { gemini_cli_path: cli, gemini_debug: 'true' } });
  expect(run.outputs).toMatchObject({ verdict: 'passed', error: '' });
  expect(run.log).toContain('OTHER CALL ERR_ACCESS_DENIED');
});
