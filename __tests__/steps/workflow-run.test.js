import { say } from '../support/model.js';
import { runStep } from '../support/step.js';
import { jobLog, step, workflowRun } from '../support/workflow-run.js';

const inputs = { prompt: 'Why did it fail?', comment: 'true', allow_users: '*' };
const passes = (count) =>
  Array.from({ length: count }, (_, index) => `ok  \tpackage${index}\t0.84s`);
const output = [
  ...passes(3000),
  '--- FAIL: TestRounding (0.31s)',
  '    got 54, want 55',
  ...passes(3000),
];
const jobs = [
  { name: 'lint', conclusion: 'success', log: jobLog(step('lint', ['All clean.'])) },
  {
    name: 'test (20)',
    conclusion: 'failure',
    log: jobLog(step('npm ci', ['Installed.']), step('go test', output, { fails: true })),
  },
  { name: 'expired', conclusion: 'timed_out' },
];

test("a fork's failed build is explained on its pull request, from the change and the log", async () => {
  const ended = await workflowRun(jobs, { fork: true, sender: 'visitor' });
  const run = await runStep({ ...ended, inputs, script: [say('It rounds down.')] });
  const prompt = run.model.prompt();
  expect(prompt).toMatch(/Change line twenty[^]*"name":"test \(20\)","failedSteps":\["Test"\]/);
  expect(prompt).toMatch(
    /Run go test\n.* lines cut …\]\n--- FAIL: TestRounding.*\n {4}got 54[^]*exit code 1/,
  );
  expect(prompt).toContain('20 +changed 20');
  expect(prompt).not.toMatch(/All clean|Installed|package1500|orphan|T09:17/);
  expect(run.report.notes).toEqual([expect.stringContaining('the log of `expired`')]);
  expect(ended.github).toMatchObject({
    checks: [],
    comments: [{ body: expect.stringContaining('It rounds down.') }],
  });
  expect(ended.storage.tokens).toEqual([undefined, undefined]);
});

test('a run of no pull request gets its logs, and `comment` says that it has no place', async () => {
  const ended = await workflowRun(jobs, { branch: 'main' });
  const run = await runStep({ ...ended, inputs });
  expect(run.model.prompt()).toContain('TestRounding');
  expect(run.log).toMatch(/::warning::.*no pull request or issue to post on/);
  expect(await runStep(ended)).toMatchObject({ verdict: 'skipped' });
});

test('without `actions: read`, a note names the permission', async () => {
  const github = { permissions: ['contents: read', 'pull-requests: write', 'issues: read'] };
  const run = await runStep({ ...(await workflowRun(jobs, { github })), inputs });
  expect(run.report.notes).toEqual([expect.stringContaining('lacks `actions: read`')]);
});

test("an outsider's run needs `allow_users`", async () => {
  const ended = await workflowRun(jobs, { fork: true, sender: 'visitor' });
  const run = await runStep({ ...ended, inputs: { prompt: 'Why?' } });
  expect(run).toMatchObject({ verdict: 'skipped', model: { requests: [] } });
});

test("a build of the default branch is no pull request's", async () => {
  const ended = await workflowRun(jobs);
  ended.event.payload.workflow_run.event = 'push';
  ended.event.payload.repository.default_branch = 'feature';
  await runStep({ ...ended, inputs });
  expect(ended.github.comments).toEqual([]);
});
