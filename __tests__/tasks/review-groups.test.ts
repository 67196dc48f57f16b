import { Failure } from '../../src/util/failure.js';
import { changed, reviewOf, runReview } from '../support/fake-review.js';
import { numberedLines } from '../support/files.js';
import { finding } from '../support/pull-request.js';

/** About 40 KiB of diff each, so two fill a group. */
const large = (name: string) => numberedLines(1500, `a line of ${name}`);
const filesNamed = (...names: string[]) =>
  Object.fromEntries(names.map((name) => [name, large(name)]));
const shownIn = (request: string) =>
  [...request.matchAll(/^\+\+\+ b\/(\S+)/gm)].map(([, name]) => name);
const SIX = filesNamed('a.js', 'b.js', 'c.js', 'd.js', 'e.js', 'f.js');

/** One finding in each file that the request shows. */
const findInEach = (request: string) =>
  reviewOf(...shownIn(request).map((path) => finding({ path })));

test('a large change is split, each file is shown once, and the findings are merged', async () => {
  const { requests, report } = await runReview({ ...changed({}, SIX), replies: [findInEach] });
  expect(requests).toHaveLength(3);
  expect(requests.flatMap(shownIn)).toEqual(Object.keys(SIX));
  expect(report.findings).toHaveLength(6);
  expect(report.answer.match(/The review\./g)).toHaveLength(1);
  expect(report.answer).toContain('Reviewed 6 of 6 changed files.');
});

test('a file and its test are in one group', async () => {
  const head = filesNamed('src/a.js', 'src/b.js', 'test/a.test.js', 'test/b.test.js');
  const { requests } = await runReview(changed({}, head));
  expect(requests.map(shownIn)).toEqual([
    ['src/a.js', 'test/a.test.js'],
    ['src/b.js', 'test/b.test.js'],
  ]);
});

test('a file that is larger than a group is shown whole, over several', async () => {
  const { requests, report } = await runReview(changed({}, { 'big.js': numberedLines(20_000) }));
  expect(requests.length).toBeGreaterThan(2);
  expect(requests.join('').match(/^(\d+) \+line \1$/gm)).toHaveLength(20_000);
  expect(report.coverage).toEqual({ changed: 1, reviewed: 1, unreviewed: [] });
});

const failOnC = (request: string) => {
  if (shownIn(request).includes('c.js')) throw new Failure('The quota is used up.');
  return findInEach(request);
};

test.each([
  ['never', 'passed'],
  ['error', 'error'],
  ['warning', 'findings'],
])('with a failed group and fail_on %s, the verdict is %s', async (fail_on, verdict) => {
  const run = await runReview({ ...changed({}, SIX), inputs: { fail_on }, replies: [failOnC] });
  expect(run.report).toMatchObject({
    verdict,
    title: '🟡 4 warnings, in an incomplete review',
    coverage: { changed: 6, reviewed: 4, unreviewed: ['c.js', 'd.js'] },
  });
  expect(run.report.notes[0]).toMatch(/2 files not reviewed: `c.js`.*`d.js`.*quota is used up/);
  expect(run.posts).toMatchObject([{ body: expect.stringContaining('4 warnings') }]);
});

test('when every group fails, the run is an error with the cause', async () => {
  const replies = [new Failure('The key is wrong.')];
  const { report } = await runReview({ ...changed({}, SIX), replies });
  expect(report).toMatchObject({ verdict: 'error', reasons: ['The key is wrong.'] });
});

describe('effort: thorough', () => {
  const change = () => changed({}, { 'src/app.js': numberedLines(60) });
  const inputs = { effort: 'Thorough' };
  const overflow = { title: 'The sum overflows', message: 'A large sum overflows the counter.' };
  const passes = [
    reviewOf(finding(overflow)),
    reviewOf(
      finding({ title: 'Sum overflows here', message: overflow.message, severity: 'error' }),
      finding({ title: 'Unchecked input', message: 'Anyone can pass a path.' }),
    ),
    reviewOf(finding({ line: 30, title: 'A leak' })),
  ];
  const titlesAfter = async (check: object | Error) => {
    const run = await runReview({ ...change(), inputs, replies: [...passes, check] });
    return { ...run, titles: run.report.findings?.map(({ title }) => title) };
  };

  test('merges tellings of one defect, and keeps two defects of one line', async () => {
    const { titles, requests } = await titlesAfter({ disproved: [] });
    expect(titles).toEqual(['Sum overflows here', 'Unchecked input', 'A leak']);
    expect(new Set(requests).size).toBe(4);
  });

  test('removes a finding only when the disproof quotes real code', async () => {
    const disproof = { path: 'src/app.js', reason: 'It is checked.' };
    const disproved = [
      { ...disproof, id: 2, quote: 'line 19' },
      { ...disproof, id: 3, quote: 'imagined();' },
    ];
    expect((await titlesAfter({ disproved })).titles).toEqual(['Sum overflows here', 'A leak']);
  });

  test('keeps every finding when the check fails', async () => {
    const { titles, report } = await titlesAfter(new Failure('No quota.'));
    expect(titles).toHaveLength(3);
    expect(report.notes).toEqual(['Some findings were not checked. No quota.']);
  });

  test('needs no check when nothing was found', async () => {
    expect((await runReview({ ...change(), inputs })).requests).toHaveLength(3);
  });
});
