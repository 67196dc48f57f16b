// The command where developers run it: in a git hook, in GitLab and in a terminal.
import fs from 'node:fs';
import path from 'node:path';
import { git, numberedLines, repository, tempFolder, writeFiles } from '../support/files.js';
import { runLocal } from '../support/local.js';
import { refuse } from '../support/model.js';
import { finding, reviewOf } from '../support/pull-request.js';

const APP = numberedLines(30);
const edited = (text) => ({ 'src/app.js': APP.replace('line 20', text) });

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
  const plain = await runLocal(['--staged'], options);
  expect(plain.stdout).toContain(
    'app.js:20: error: Bad ]0;x\n    20 | wrong [2J\n  One.\n  \\::error::Two.\n  Suggested code:\n       | right\n',
  );
  const coloured = await runLocal(['--staged'], { ...options, env: { FORCE_COLOR: '1' } });
  expect(coloured.stdout).toContain('\x1b[31merror:\x1b[39m');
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
  expect((await runLocal(args, { cwd, script })).code).toBe(1);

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

  const misuse = await runLocal(['Hi.', '--sarif-file', sarif], { cwd });
  expect([misuse.log, fs.existsSync(sarif)]).toEqual([
    expect.stringContaining('`--task review`'),
    true,
  ]);
  await runLocal(args, { cwd, script: [refuse(400, 'Bad.')] });
  expect([sarif, quality].map(fs.existsSync)).toEqual([false, false]);
});
