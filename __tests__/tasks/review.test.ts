import { runFake, type FakeOptions } from '../support/fakes.js';
import { numberedLines, repository } from '../support/files.js';
import { finding } from '../support/pull-request.js';

const reviewWith = (findings: object[], options: FakeOptions = {}) =>
  runFake({
    ...options,
    inputs: { task: 'review', ...options.inputs },
    replies: [{ summary: 'The review.', findings }],
  });

test('findings are sorted by severity, and only those with a real place get an inline comment', async () => {
  const { report, effects } = await reviewWith([
    finding({ severity: 'notice' }),
    finding({ severity: 'error', line: 61 }),
  ]);
  expect(report.findings).toMatchObject([
    { severity: 'error', resolved: false },
    { severity: 'notice', resolved: true },
  ]);
  expect(effects).toMatchObject([
    { kind: 'comment' },
    { kind: 'review', comments: [{ line: 20 }] },
  ]);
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
  const run = await reviewWith([], { context: { source: { kind: 'folder', base: 'main' } } });
  expect(run).toMatchObject({ report: { verdict: 'skipped' }, requests: [] });
});
