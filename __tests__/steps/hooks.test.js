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
import { addCommits } from '../support/history.js';
import { runLocal } from '../support/local.js';
import { read } from '../support/model.js';
import { reviewOf, shallowCheckout } from '../support/pull-request.js';

const APP = numberedLines(30);
const edited = (text) => ({ 'src/app.js': APP.replace('line 20', text) });

test('--staged reviews exactly what is staged', async () => {
  const cwd = repository({ 'src/app.js': APP, 'other.js': 'old\n' });
  writeFiles(cwd, { ...edited('staged'), id_rsa: 'LEAK' });
  git(cwd, 'add', '--all');
  writeFiles(cwd, { ...edited('LEAK'), 'other.js': 'LEAK\n', 'notes.md': 'LEAK' });
  const before = readFiles(cwd);
  const script = [...['src/app.js', 'other.js', 'notes.md', 'id_rsa'].map(read), reviewOf()];
  const { model, code } = await runLocal(['--staged'], { cwd, script });
  expect(model.prompt()).toContain('20 +staged');
  expect(model.results()[1]).toContain('old');
  expect(model.seen()).not.toContain('LEAK');
  expect([code, readFiles(cwd)]).toEqual([0, before]);
});

test('--staged works before the first commit, and skips when nothing is staged', async () => {
  const cwd = writeFiles(tempFolder(), { 'a.js': 'first\n' });
  git(cwd, 'init', '--quiet');
  git(cwd, 'add', '--all');
  const first = await runLocal(['--staged'], { cwd, script: [reviewOf()] });
  expect(first.model.prompt()).toContain('1 +first');
  commit(cwd, {});
  const none = await runLocal(['--staged'], { cwd: writeFiles(cwd, { 'a.js': 'second\n' }) });
  expect(none).toMatchObject({ code: 0, report: { verdict: 'skipped' } });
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
    const { model, code } = await runLocal(['--base', ref], { cwd, script: [reviewOf()] });
    expect([code, model.prompt().match(/^\w+ ".*"$/gm)]).toEqual([
      0,
      ['added "count"', 'modified "src/app.js"'],
    ]);
  }
  expect(readFiles(cwd)).toEqual(before);
});

test('a shallow clone with a commit of its own is deepened, and none of its hooks runs', async () => {
  const { cwd } = mergeRequest();
  commit(cwd, { 'local.js': 'new\n' });
  const mark = path.join(tempFolder(), 'ran');
  const hooks = writeFiles(tempFolder(), {
    'reference-transaction': { executable: `#!/bin/sh\ntouch "${mark}"\n` },
  });
  git(cwd, 'config', 'core.hooksPath', hooks);
  const { model } = await runLocal(['--base', 'origin/main'], { cwd, script: [reviewOf()] });
  expect(model.prompt()).toMatch(/added "local\.js"\nmodified "src\/app\.js"/);
  expect(fs.existsSync(mark)).toBe(false);
});
