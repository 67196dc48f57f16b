// The command where developers run it: in a git hook, in GitLab and in a terminal.
import fs from 'node:fs';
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
import { realCli } from '../support/gemini-cli.js';
import { addCommits } from '../support/history.js';
import { read, refuse, startModel } from '../support/model.js';
import { finding, reviewOf, shallowCheckout } from '../support/pull-request.js';
import { bareEnvironment, COMMAND, KEY, runCommand, runProgram } from '../support/run.js';

const APP = numberedLines(30);
const edited = (text) => ({ 'src/app.js': APP.replace('line 20', text) });

test('--staged reviews exactly what is staged', async () => {
  const cwd = repository({ 'src/app.js': APP, 'other.js': 'old\n' });
  writeFiles(cwd, { ...edited('staged'), id_rsa: 'LEAK' });
  git(cwd, 'add', '--all');
  writeFiles(cwd, { ...edited('LEAK'), 'other.js': 'LEAK\n', 'notes.md': 'LEAK' });
  const before = readFiles(cwd);
  const script = [...['src/app.js', 'other.js', 'notes.md', 'id_rsa'].map(read), reviewOf()];
  const { model, code } = await runCommand(['--staged'], { cwd, script });
  expect(model.prompt()).toContain('20 +staged');
  expect(model.results()[1]).toContain('old');
  expect(model.seen()).not.toContain('LEAK');
  expect([code, readFiles(cwd)]).toEqual([0, before]);
});

test('--staged works before the first commit, and skips when nothing is staged', async () => {
  const cwd = writeFiles(tempFolder(), { 'a.js': 'first\n' });
  git(cwd, 'init', '--quiet');
  git(cwd, 'add', '--all');
  const first = await runCommand(['--staged'], { cwd, script: [reviewOf()] });
  expect(first.model.prompt()).toContain('1 +first');
  commit(cwd, {});
  const none = await runCommand(['--staged'], { cwd: writeFiles(cwd, { 'a.js': 'second\n' }) });
  expect(none).toMatchObject({ code: 0, stderr: expect.stringContaining('Verdict: skipped') });
});

test('a hook sees what `git commit --all` is about to commit, and can stop it', async () => {
  const cwd = repository({ 'src/app.js': APP });
  const line = `exec node "${COMMAND}" --gemini-cli-path "${realCli().entry}" --staged --fail-on warning`;
  writeFiles(cwd, {
    ...edited('wrong'),
    '.git/hooks/pre-commit': { executable: `#!/bin/sh\n${line}\n` },
  });
  const model = await startModel([reviewOf(finding())]);
  const env = {
    ...bareEnvironment(tempFolder()),
    GEMINI_API_KEY: KEY,
    GOOGLE_GEMINI_BASE_URL: model.url,
  };
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  const run = await runProgram('git', [...identity, 'commit', '--all', '--message=x'], {
    cwd,
    env,
  });
  model.close();
  expect(run.log).toContain('src/app.js:20: warning: Wrong value\n    20 | wrong\n');
  expect([run.code, git(cwd, 'rev-list', '--count', 'HEAD')]).toEqual([1, '1']);
});

test("findings read like a linter's, from the current folder, and the model cannot steer the terminal", async () => {
  const root = writeFiles(repository({ 'src/app.js': APP }), edited('wrong \x1b[2J'));
  git(root, 'add', '--all');
  const told = {
    path: 'app.js',
    severity: 'error',
    title: 'Bad\x1b]0;x\x07',
    message: 'One.\n::error::Two.',
    suggestion: 'right',
  };
  const options = { cwd: path.join(root, 'src'), script: [reviewOf(finding(told))] };
  const plain = await runCommand(['--staged'], options);
  expect(plain.stdout).toContain(
    'app.js:20: error: Bad ]0;x\n    20 | wrong [2J\n  One.\n  \\::error::Two.\n  Suggested code:\n       | right\n',
  );
  const coloured = await runCommand(['--staged'], { ...options, env: { FORCE_COLOR: '1' } });
  expect(coloured.stdout).toContain('\x1b[31merror:\x1b[39m');
});

/** GitLab's runner fetches the last 20 commits of one ref, and keeps `origin`. */
function mergeRequest() {
  const origin = repository({ 'src/app.js': APP });
  const base = git(origin, 'rev-parse', 'HEAD');
  addCommits(origin, 120, (index) => (index === 0 ? edited('changed') : { count: `${index}\n` }));
  git(origin, 'branch', '--move', 'feature');
  git(origin, 'checkout', '--quiet', '-b', 'main', base);
  commit(origin, { 'later.js': 'of the base\n' });
  const cwd = shallowCheckout(origin, git(origin, 'rev-parse', 'feature'));
  git(cwd, 'remote', 'add', 'origin', pathToFileURL(origin).href);
  git(cwd, 'fetch', '--quiet', '--depth=20', 'origin', '+refs/heads/feature:refs/pipelines/1');
  return { cwd, base };
}

test("--base works in GitLab's shallow checkout, and leaves it as it was", async () => {
  const { cwd, base } = mergeRequest();
  const before = readFiles(cwd);
  for (const ref of ['origin/main', base]) {
    const { model, code } = await runCommand(['--base', ref], { cwd, script: [reviewOf()] });
    expect([code, model.prompt().match(/^\w+ ".*"$/gm)]).toEqual([
      0,
      ['added "count"', 'modified "src/app.js"'],
    ]);
  }
  expect(readFiles(cwd)).toEqual(before);
});

test('--sarif-file and --code-quality-file hold the findings, and never those of an earlier run', async () => {
  const cwd = writeFiles(repository({ 'src/app.js': APP }), edited('changed'));
  const [sarif, quality] = ['a.sarif', 'b.json'].map((name) => path.join(tempFolder(), name));
  const args = [
    '--base',
    'main',
    '--sarif-file',
    sarif,
    '--code-quality-file',
    quality,
    '--fail-on',
    'error',
  ];
  const script = [reviewOf(finding({ severity: 'error' }), finding({ title: 'Other' }))];
  expect((await runCommand(args, { cwd, script })).code).toBe(1);

  expect(JSON.parse(fs.readFileSync(sarif)).runs[0].results).toHaveLength(2);
  const issues = JSON.parse(fs.readFileSync(quality));
  expect(issues[0]).toEqual({
    description: 'Wrong value: This returns the wrong value.',
    check_name: 'gemini-review',
    fingerprint: expect.any(String),
    severity: 'critical',
    location: { path: 'src/app.js', lines: { begin: 20 } },
  });
  expect(issues[1].fingerprint).not.toBe(issues[0].fingerprint);

  const misuse = await runCommand(['Hi.', '--sarif-file', sarif], { cwd });
  expect([misuse.stderr, fs.existsSync(sarif)]).toEqual([
    expect.stringContaining('`--task review`'),
    true,
  ]);
  await runCommand(args, { cwd, script: [refuse(400, 'Bad.')] });
  expect([sarif, quality].map(fs.existsSync)).toEqual([false, false]);
});

test('a shallow clone with a commit of its own is deepened, and none of its hooks runs', async () => {
  const { cwd } = mergeRequest();
  commit(cwd, { 'local.js': 'new\n' });
  const mark = path.join(tempFolder(), 'ran');
  const hooks = writeFiles(tempFolder(), {
    'reference-transaction': { executable: `#!/bin/sh\ntouch "${mark}"\n` },
  });
  git(cwd, 'config', 'core.hooksPath', hooks);
  const { model } = await runCommand(['--base', 'origin/main'], { cwd, script: [reviewOf()] });
  expect(model.prompt()).toMatch(/added "local\.js"\nmodified "src\/app\.js"/);
  expect(fs.existsSync(mark)).toBe(false);
});
