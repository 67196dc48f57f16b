import fs from 'node:fs';
import path from 'node:path';
import { commit, git, readFiles, repository, tempFolder, writeFiles } from '../support/files.js';
import { runLocal } from '../support/local.js';
import { escapePlanMode, read, refuse, say, sayJson } from '../support/model.js';
import { finding, PLAN, reviewOf } from '../support/pull-request.js';
import { commandsIn } from '../support/runner-commands.js';

test('adds piped input to the prompt', async () => {
  const piped = await runLocal(['Explain.'], { input: 'A log.' });
  expect(piped.model.prompt()).toMatch(/Explain\.\n\nA log\.$/);
});

test('--transcript-file keeps the exchange, also of a run that fails', async () => {
  const file = path.join(tempFolder(), 'transcript.md');
  const script = [read('README.md'), refuse(400, 'Bad.')];
  const run = await runLocal(['Hi.', '--transcript-file', file], { script });
  expect(run.code).toBe(2);
  expect(fs.readFileSync(file, 'utf8')).toMatch(/Hi\.[^]*A project\.[^]*HTTP 400: Bad\./);
});

test('prints no workflow command inside a GitHub job', async () => {
  const answer = '::error::planted\n##[error]planted';
  for (const args of [['Hi.'], ['Hi.', '--json']]) {
    const run = await runLocal(args, { script: [say(answer)], env: { GITHUB_ACTIONS: 'true' } });
    expect(run.stdout).toContain('planted');
    expect(commandsIn(run.log)).toEqual([]);
    if (args[1]) expect(JSON.parse(run.stdout).answer).toBe(answer);
  }
});

test('--base reviews committed, unstaged and untracked changes, and touches nothing', async () => {
  const cwd = repository({ 'a.js': 'one\n', 'b.js': 'one\n' });
  git(cwd, 'checkout', '--quiet', '-b', 'work');
  commit(cwd, { 'a.js': 'committed\n' });
  writeFiles(cwd, { 'b.js': 'unstaged\n', 'c.js': 'untracked\n', '.env': 'LEAKED' });
  writeFiles(cwd, { '.git/hooks/post-index-change': { executable: '#!/bin/sh\ntouch hooked' } });
  const before = readFiles(cwd);
  const script = [reviewOf(finding({ path: 'c.js', line: 1 }))];
  const run = await runLocal(['--task', 'review', '--base', 'main', '--fail-on', 'warning'], {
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
  const plan = await runLocal(['--task', 'plan', 'Greet.'], { script: [sayJson(PLAN)] });
  expect(plan.stdout).toContain('### 1. Write it');
});

test('--output-schema prints JSON', async () => {
  const args = ['--output-schema', '{"type": "array"}', 'List.'];
  const shaped = await runLocal(args, { script: [say('[1]')] });
  expect(JSON.parse(shaped.stdout)).toEqual([1]);
});

test('a patch from a subfolder applies at the root', async () => {
  const root = repository({ 'app/a.js': 'x' });
  const cwd = path.join(root, 'app');
  const patch = await runLocal(['--task', 'patch', 'Greet.'], { cwd, script: escapePlanMode });
  git(root, 'apply', /Patch saved in (.*)/.exec(patch.stderr)[1]);
  expect(readFiles(cwd)['hello.txt']).toBe('hello\n');
});

test("a model's failure names the option that cures it", async () => {
  const run = await runLocal(['Hi.'], { script: [refuse(404, 'Gone.')] });
  expect(run).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('`--gemini-model`'),
  });
});
