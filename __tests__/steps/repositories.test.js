// Repositories and runners with habits of their own.
import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { commit, git, numberedLines, readFiles, repository, tempFolder } from '../support/files.js';
import { runLocal } from '../support/local.js';
import { read, say } from '../support/model.js';
import { pullRequest, reviewOf } from '../support/pull-request.js';
import { runStep } from '../support/step.js';
const review = async (options, inputs) =>
  runStep({ ...(await pullRequest(options)), inputs, script: [reviewOf()] });

function clone(origin, ...flags) {
  const folder = tempFolder();
  git(origin, 'config', 'uploadpack.allowFilter', 'true');
  git(folder, 'clone', '--quiet', ...flags, pathToFileURL(origin).href, '.');
  return folder;
}

describe('a change', () => {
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

test('--base works in a blobless clone, and adds nothing to it', async () => {
  const origin = repository({ 'a.js': 'old\n' });
  git(origin, 'checkout', '--quiet', '-b', 'work');
  commit(origin, { 'a.js': 'new\n' });
  const cwd = clone(origin, '--filter=blob:none');
  const before = readFiles(cwd);
  const run = await runLocal(['--base', 'origin/main'], { cwd, script: [reviewOf()] });
  expect(run.model.prompt()).toContain('-old\n1 +new');
  expect(readFiles(cwd)).toEqual(before);
});

test.each([[[]], [['--filter=blob:none']]])(
  'a sparse clone %j shows what it has',
  async (flags) => {
    const origin = repository({ 'a.js': 'top', 'other/b.js': 'ELSEWHERE' });
    const script = [read('a.js'), read('other/b.js'), say('Done.')];
    const run = await runStep({ workspace: clone(origin, '--sparse', ...flags), script });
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
    const run = await runStep({ ...pull, env, inputs: { include: 'src' }, script: [reviewOf()] });
    expect(run.outputs).toMatchObject({ verdict: 'passed', error: '' });
  });
});
