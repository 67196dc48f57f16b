import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { changed, runReview } from '../support/fake-review.js';
import { runFake } from '../support/fakes.js';
import { git, repository, writeFiles } from '../support/files.js';

test('the rules of the changed folders come up front, with their imports', async () => {
  const base = {
    'pay/GEMINI.md': 'Count in cents. @./more.md',
    'pay/more.md': 'Round down.',
    'other/GEMINI.md': 'UNRELATED',
  };
  const head = { 'pay/card/charge.js': 'charge();\n' };
  const [request = ''] = (await runReview(changed(base, head))).requests;
  expect(request).toContain('under "pay/":\nCount in cents. Round down.');
  expect(request).not.toContain('UNRELATED');
});

test.each(['docs/a.md, docs/b.md', 'docs/a.md\r\ndocs/b.md\r\n', 'docs/*.md', 'docs', './docs/'])(
  '`rules: %j` adds the files to any task',
  async (rules) => {
    const workspace = repository({ 'docs/a.md': '\uFEFFRule A.', 'docs/b.md': 'Rule B.' });
    const { requests } = await runFake({ workspace, inputs: { rules } });
    expect(requests[0]).toMatch(/"docs\/a.md":\nRule A\.[^]*"docs\/b.md":\nRule B\./);
  },
);

test('`rules` reads a second checkout', async () => {
  const change = changed({}, { 'a.js': 'a();\n' });
  git(change.workspace, 'clone', '--quiet', repository({ 'rules.md': 'No globals.' }), 'org');
  const { requests } = await runReview({ ...change, inputs: { rules: 'org/*.md' } });
  expect(requests[0]).toContain('"org/rules.md":\nNo globals.');
});

test('`rules` sends no credential file', async () => {
  const workspace = writeFiles(repository({ 'conf/a.md': 'Rule A.' }), { 'conf/.env': 'KEY=1' });
  const { requests } = await runFake({ workspace, inputs: { rules: 'conf' } });
  expect(requests[0]).toContain('Rule A.');
  expect(requests[0]).not.toContain('KEY=1');
});

test.each([
  ['missing.md', /`rules` `missing.md` matches no file/],
  ['large.md', /256 KiB/],
])('`rules: %s` is an error before any request', async (rules, message) => {
  const workspace = repository();
  writeFileSync(path.join(workspace, 'large.md'), 'x'.repeat(300_000));
  const { report, requests } = await runFake({ workspace, inputs: { rules } });
  expect(report).toMatchObject({ verdict: 'error', reasons: [expect.stringMatching(message)] });
  expect(requests).toEqual([]);
});
