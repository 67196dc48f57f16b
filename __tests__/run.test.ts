import { renderPage } from '../src/report/page.js';
import { ask } from '../src/tasks/ask.js';
import { Failure, Skip } from '../src/util/failure.js';
import { runFake, SECRET } from './support/fakes.js';
import { finding } from './support/pull-request.js';

const review = { inputs: { task: 'review' }, replies: [{ summary: 'Hm.', findings: [finding()] }] };
const fails = (error: Error) => () => Promise.reject(error);

test('a question passes, and its check is green', async () => {
  const { report, runs } = await runFake();
  expect(report).toMatchObject({ verdict: 'passed', task: 'ask', answer: 'The answer.' });
  expect(runs).toMatchObject([{ conclusion: 'success' }]);
});

test('bad inputs fail the check, with no model call and nothing to post', async () => {
  const run = await runFake({ inputs: { task: 'review', max_turns: 'x' } });
  expect(run).toMatchObject({ report: { verdict: 'error' }, requests: [], posts: [] });
  expect(run.runs).toMatchObject([{ conclusion: 'failure' }]);
});

test('a skip posts nothing', async () => {
  const run = await runFake({ ...review, host: { locate: fails(new Skip('Nothing here.')) } });
  expect(run).toMatchObject({ report: { verdict: 'skipped' }, posts: [] });
});

test('a failure of the model is posted in place of the answer', async () => {
  const { report, posts, files } = await runFake({ ...review, replies: [new Failure('Down.')] });
  expect(report).toMatchObject({ verdict: 'error', reasons: ['Down.'] });
  expect(posts).toMatchObject([{ body: expect.stringContaining('Down.') }]);
  expect(files).toEqual({ transcript_file: 'Talk.' });
});

test('a bug is an error that asks for a report', async () => {
  const { report } = await runFake({ replies: [new TypeError('Oops')] });
  expect(report.reasons).toEqual([expect.stringMatching(/^Unexpected error \(Oops\)/)]);
});

test.each([
  [{ violations: ['Wrote.'] }, 'violation'],
  [{ violations: ['Tried.'], wasBlocked: true }, 'violation'],
  [{ gaps: ['No proof.'] }, 'error'],
])('after an audit of %j, no part of the result is saved or posted', async (audit, verdict) => {
  const { report, posts, runs, files } = await runFake({ ...review, audit });
  expect(report).toMatchObject({ verdict, answer: '' });
  expect(report).not.toHaveProperty('findings');
  expect(JSON.stringify([posts, runs, files])).not.toContain('Wrong value');
  expect(report.withheldAnswer !== undefined).toBe('wasBlocked' in audit);
});

test('a violation wins over a failure', async () => {
  const run = await runFake({ replies: [new Failure('Down.')], audit: { violations: ['Wrote.'] } });
  expect(run.report).toMatchObject({ verdict: 'violation', reasons: ['Wrote.'] });
});

test('a result that cannot be saved is an error', async () => {
  const { report } = await runFake({ host: { save: fails(new Error('ENOSPC')) } });
  expect(report).toMatchObject({ verdict: 'error', reasons: [expect.stringMatching(/disk/)] });
});

test('secrets are redacted in the report, and so in what is posted', async () => {
  const run = await runFake({ inputs: { comment: 'true' }, replies: [`It is ${SECRET}.`] });
  expect(run.report.answer).toBe('It is [redacted].');
  expect(run.posts).toMatchObject([{ body: expect.stringContaining('redacted') }]);
});

test.each([
  ['never', undefined, 'passed'],
  ['error', undefined, 'passed'],
  ['warning', undefined, 'findings'],
  ['notice', undefined, 'findings'],
  ['never', 'Cut.', 'passed'],
  ['error', 'Cut.', 'error'],
  ['warning', 'Cut.', 'findings'],
])('a warning under fail_on %s, cut short: %s, is %s', async (fail_on, cutShort, verdict) => {
  const { report } = await runFake({ ...review, cutShort, inputs: { task: 'review', fail_on } });
  expect(report).toMatchObject({ verdict, findings: [{ line: 20 }] });
});

test('a result that cannot be rendered is still published, as an error', async () => {
  const nested = `${'['.repeat(100_000)}${']'.repeat(100_000)}`;
  const run = async (context) => ({
    ...(await ask.run(context)),
    fields: { result: JSON.parse(nested) },
  });
  const { report, posts, runs } = await runFake({
    inputs: { comment: 'true' },
    tasks: [{ ...ask, run }],
  });
  expect(report.verdict).toBe('error');
  expect(posts).toHaveLength(1);
  expect(runs).toMatchObject([{ conclusion: 'failure' }]);
});

test('an answer is made safe, also beside a `result`', async () => {
  const { report } = await runFake({ replies: ['Ask @octocat <img src=x>'] });
  expect(renderPage({ ...report, result: {} }, 10_000)).not.toMatch(/@octocat|[^\\]<img/);
});
