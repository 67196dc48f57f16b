import { Check, reportMissingReview } from '../../src/forge/check.js';
import { fakeForge } from '../support/fake-forge.js';

const result = (verdict: string, page = () => 'The page.') =>
  ({ report: { verdict, title: 'Title', reasons: [] }, page, annotations: [] }) as never;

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
    await new Check(forge.checks('Review', 'head'), '').complete(result(verdict), false);
  }
  expect(runs.at(-1)).toMatchObject({ conclusion });
});

test('a skip is red when the earlier runs cannot be read', async () => {
  const { forge, runs } = fakeForge();
  const checks = { ...forge.checks('Review', 'head'), list: () => Promise.reject(new Error()) };
  await new Check(checks, '').complete(result('skipped'), false);
  expect(runs).toMatchObject([{ conclusion: 'failure' }]);
});

test('a check ends even when its text cannot be made', async () => {
  const { forge, runs } = fakeForge();
  const broken = result('findings', () => JSON.parse('{'));
  await expect(
    new Check(forge.checks('Review', 'head'), '').complete(broken, false),
  ).rejects.toThrow();
  expect(runs).toMatchObject([{ conclusion: 'failure' }]);
});

test('a missing review is reported once, and never in place of a result', async () => {
  const { forge, runs } = fakeForge();
  await new Check(forge.checks('Review', 'reviewed'), '').complete(result('passed'), false);
  for (const commit of ['reviewed', 'head', 'head']) {
    await reportMissingReview(forge.checks('Review', commit), result('skipped'), '');
  }
  expect(runs).toMatchObject([{ conclusion: 'success' }, { conclusion: 'action_required' }]);
});
