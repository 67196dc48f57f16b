import { Check, reportMissingReview } from '../../src/forge/check.js';
import { fakeForge } from '../support/fake-forge.js';

const result = (verdict: string, page = () => 'The page.') =>
  ({ report: { verdict, title: 'Title', reasons: [] }, page, annotations: [] }) as never;

const options = { runUrl: '' };

async function runCheck(checks, presentation) {
  const check = Check.open(checks, options);
  await check.complete(presentation, await check.conclusionOf(presentation.report.verdict, false));
}

test.each([
  [['passed'], 'success'],
  [['findings'], 'failure'],
  [['violation'], 'failure'],
  [['skipped'], 'skipped'],
  [['error', 'passed'], 'success'],
  [['passed', 'skipped'], 'skipped'],
  [['findings', 'skipped', 'skipped'], 'failure'],
])('after the verdicts %j, the check says %s', async (verdicts, conclusion) => {
  const { forge, runs } = fakeForge();
  for (const verdict of verdicts) {
    await runCheck(forge.checks('Review', 'head'), result(verdict));
  }
  expect(runs.at(-1)).toMatchObject({ conclusion });
});

test('a skip is red when the earlier runs cannot be read', async () => {
  const { forge, runs } = fakeForge();
  const checks = { ...forge.checks('Review', 'head'), list: () => Promise.reject(new Error()) };
  await runCheck(checks, result('skipped'));
  expect(runs).toMatchObject([{ conclusion: 'failure' }]);
});

test('a check ends even when its text cannot be made', async () => {
  const { forge, runs } = fakeForge();
  const broken = result('findings', () => JSON.parse('{'));
  await expect(runCheck(forge.checks('Review', 'head'), broken)).rejects.toThrow();
  expect(runs).toMatchObject([{ conclusion: 'failure' }]);
});

test('a missing review is reported once, and never in place of a result', async () => {
  const { forge, runs } = fakeForge();
  await runCheck(forge.checks('Review', 'reviewed'), result('passed'));
  for (const commit of ['reviewed', 'head', 'head']) {
    await reportMissingReview(forge.checks('Review', commit), result('skipped'), options);
  }
  expect(runs).toMatchObject([{ conclusion: 'success' }, { conclusion: 'action_required' }]);
});
