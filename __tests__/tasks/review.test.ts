import { changed, reviewOf, runReview } from '../support/fake-review.js';
import type { FakeOptions } from '../support/fakes.js';
import { numberedLines, repository } from '../support/files.js';
import { finding } from '../support/pull-request.js';

const reviewWith = (findings: object[], options: FakeOptions = {}) =>
  runReview({ ...options, replies: [reviewOf(...findings)] });

test('findings are sorted by severity, and only those in the diff get an inline comment', async () => {
  const findings = [finding({ severity: 'notice' }), finding({ severity: 'error', line: 61 })];
  const change = changed({}, { 'src/app.js': numberedLines(60) });
  const patches = new Map([['src/app.js', '@@ -19,0 +20 @@\n+line 20']]);
  const { report, posts } = await reviewWith(findings, { ...change, patches });
  expect(report.findings).toMatchObject([
    { severity: 'error', resolved: false },
    { severity: 'notice', resolved: true },
  ]);
  expect(posts.map(({ kind }) => kind)).toEqual(['comment', 'review', 'inline']);
});

test.each(['a.js', './a.js', 'api/a.js', 'b/a.js'])(
  '%s is found from a subfolder',
  async (path) => {
    const workspace = repository({ 'api/a.js': numberedLines(30) });
    const inputs = { working_directory: 'api' };
    const { report } = await reviewWith([finding({ path })], { workspace, inputs });
    expect(report.findings).toMatchObject([{ path: 'api/a.js', resolved: true }]);
  },
);

test('the style guide is part of the request', async () => {
  const workspace = repository({ a: 'a', '.gemini/styleguide.md': 'No tabs.' });
  expect((await reviewWith([], { workspace })).requests[0]).toContain('No tabs.');
});

test('an empty change is skipped with no model call', async () => {
  const run = await reviewWith([], { source: { kind: 'folder', base: 'main' } });
  expect(run).toMatchObject({ report: { verdict: 'skipped' }, requests: [] });
});

test.each([
  [
    'prose around the JSON',
    `Here is {my} review:\n${JSON.stringify(reviewOf(finding()))}\nThanks!`,
  ],
  ['a severity in capitals', reviewOf(finding({ severity: 'Warning' }))],
  ['a line as text', reviewOf(finding({ line: '20' }))],
  [
    'nulls for what is absent',
    reviewOf(finding({ end_line: null, suggestion: null, quote: null })),
  ],
])('an answer with %s is read at once', async (_, reply) => {
  const { report, requests } = await runReview({ replies: [reply] });
  expect(requests).toHaveLength(1);
  expect(report.findings).toMatchObject([{ line: 20, severity: 'warning', resolved: true }]);
});

test('"Critical" is an error, and a word that means nothing is asked about', async () => {
  const replies = ['purple', 'Critical'].map((severity) => reviewOf(finding({ severity })));
  const { report, requests } = await runReview({ replies });
  expect(requests).toHaveLength(2);
  expect(report.findings).toMatchObject([{ severity: 'error' }]);
});

test.each([
  [[], '✅ No findings'],
  [['notice'], '🔵 1 notice'],
  [['warning', 'error', 'warning'], '🔴 1 error and 2 warnings'],
  [['notice', 'warning', 'error'], '🔴 1 error, 1 warning and 1 notice'],
])('the findings %j are titled %s', async (severities, title) => {
  const { report } = await reviewWith(severities.map((severity) => finding({ severity })));
  expect(report).toMatchObject({ verdict: 'passed', title });
});
