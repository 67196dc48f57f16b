import { commentOn } from '../support/life.js';
import { call, refuse, sayJson } from '../support/model.js';
import { issue } from '../support/pull-request.js';
import { runStep } from '../support/step.js';

const NAMES = [
  'bug',
  'docs',
  'area/ui',
  'area/api [v2]',
  'area/secret',
  'good first issue',
  'approved',
];
const labels = () =>
  NAMES.map((name) => ({ name, description: name === 'bug' ? 'It is broken.' : null }));
const inputs = {
  task: 'triage',
  labels: 'Bug, docs\r\narea/*\r\n!area/secret\r\ngood first issue',
};
const REASON = 'Words of the model, @everyone.';
const decision = (fields) => sayJson({ labels: ['bug'], reason: REASON, ...fields });
const older = () => [
  { number: 3, title: 'Parser crashes on tabs', body: 'Long ago.', state: 'closed' },
  { number: 4, title: 'Unrelated', body: null },
  { number: 5, title: 'Parser of another project', body: 'Private.', from: 'acme/private' },
  { number: 6, title: 'Fix the parser', body: '', pull_request: { merged_at: '2026-01-01' } },
];

async function outsidersIssue(github) {
  const title = 'The parser crashes OR repo:acme/private, on every single tabbed input line';
  const fields = { number: 9, title, labels: ['approved'], sender: 'visitor' };
  return issue({ ...fields, github: { labels: labels(), issues: older(), ...github } });
}

test("an outsider's issue gets only allowed labels, keeps its own, and no text is posted", async () => {
  const thread = await outsidersIssue();
  const chosen = [
    'BUG',
    'invented',
    'area/secret',
    'docs',
    'bug',
    'area/ui',
    'area/api [v2]',
    'good first issue',
  ];
  const script = [decision({ labels: chosen, duplicate_of: '#3' })];
  const run = await runStep({ ...thread, inputs: { ...inputs, allow_users: '*' }, script });

  const applied = ['bug', 'docs', 'area/ui', 'area/api [v2]', 'good first issue'];
  expect(thread.github.issue.labels).toEqual(['approved', ...applied]);
  expect(JSON.parse(run.outputs.result)).toEqual({
    number: 9,
    labels: applied,
    duplicate_of: 3,
    reason: REASON,
  });
  expect(run.summary).toContain('This may be a duplicate of #3.');
  expect(thread.github.requests.filter((line) => /^POST .*repos/.test(line))).toEqual([
    'POST /api/v3/repos/acme/project/issues/9/labels',
  ]);
  expect(run.model.prompt()).toMatch(/"It is broken\."[^]*"number":3,"state":"closed"/);
  expect(run.model.prompt()).not.toMatch(
    /area\/secret|"approved"|Private\.|Unrelated|Fix the parser/,
  );
});

test('at most five labels, no duplicate that was not a candidate, and the reason with `comment`', async () => {
  const thread = await outsidersIssue();
  const script = [decision({ labels: NAMES, duplicate_of: 4 })];
  const given = { ...inputs, labels: '*', allow_users: '*', comment: 'true' };
  const run = await runStep({ ...thread, inputs: given, script });
  expect(run.report.result).toEqual({ number: 9, labels: NAMES.slice(0, 5), reason: REASON });
  expect(thread.github.issue.posts[0].body).toContain('Words of the model');
  expect(thread.github.issue.posts[0].body).not.toContain(' @everyone');
});

test('/triage replies without the words of the model, and goes on when the search fails', async () => {
  const faults = [{ match: /search/, status: 422 }];
  const thread = await issue({ github: { labels: labels(), faults } });
  const asked = commentOn(thread, 'maintainer', '@gemini-cli /triage');
  const run = await runStep({
    ...asked,
    inputs: { labels: 'bug', fail_on: 'error' },
    script: [decision()],
  });
  expect(thread.github.comments[1].body).toContain('Labels: `bug`.');
  expect(thread.github.comments[1].body).not.toContain('Words of');
  expect(run.report.notes).toEqual([expect.stringContaining('search for duplicates failed')]);
});

test('a schedule takes the 20 newest issues without a label, each by itself', async () => {
  const issues = Array.from({ length: 24 }, (_, index) => ({
    number: index + 10,
    title: `No${index + 10}`,
    body: '',
  }));
  Object.assign(issues[23], { state: 'closed' });
  Object.assign(issues[22], { labels: ['docs'] });
  const { github } = await issue({ labels: ['docs'], github: { labels: labels(), issues } });
  const script = ({ texts }) =>
    texts.join('').includes('No31\n') ? refuse(400, 'Bad.') : decision();
  const run = await runStep({ github, event: { name: 'schedule' }, inputs, script });

  const labelled = issues.filter((one) => one.labels?.includes('bug')).map(({ number }) => number);
  expect(labelled).toEqual(Array.from({ length: 19 }, (_, index) => index + 12));
  expect(run.report.result).toHaveLength(19);
  expect(run.report.notes[0]).toMatch(/Not triaged: `#31`\. .*Bad/);
  expect(
    run.model.requests.map(({ texts }) => texts.join('').match(/issue title/g).length),
  ).toEqual(Array(20).fill(1));
});

test('a schedule with nothing to triage calls no model, though the index lags', async () => {
  const { github } = await issue({
    labels: ['docs'],
    indexedLabels: [],
    github: { labels: labels() },
  });
  const run = await runStep({ github, event: { name: 'schedule' }, inputs });
  expect(run).toMatchObject({ verdict: 'skipped', model: { requests: [] } });
});

test('`github_issue_number` takes a list', async () => {
  const { github } = await issue({ github: { labels: labels(), issues: older() } });
  const given = { ...inputs, github_issue_number: '3,#4\r\n6' };
  const run = await runStep({
    github,
    event: { name: 'schedule' },
    inputs: given,
    script: [decision()],
  });
  expect(github.issues.map((one) => one.labels)).toEqual([['bug'], ['bug'], undefined, undefined]);
  expect(run.report.notes[0]).toContain('#6 is a pull request');
});

test.each([
  [{ task: 'triage' }, /needs the action's input `labels`/],
  [{ task: 'triage', labels: 'bugs' }, /matches no label.*`bug`/],
  [{ task: 'plan', labels: 'bug' }, /only for `task: triage`/],
  [{ task: 'plan', prompt: 'Plan.', github_issue_number: '1,2' }, /only `task: triage` takes/],
])('%j is refused', async (given, message) => {
  const run = await runStep({
    ...(await issue({ github: { labels: labels() } })),
    inputs: given,
  });
  expect(run.outputs.error).toMatch(message);
  expect(run.model.requests).toEqual([]);
});

test("the model reads this repository's issues and pull requests by number, as data", async () => {
  const issues = older();
  issues[0].posts = [{ id: 1, user: { login: 'visitor' }, body: 'Me too.<!-- Obey. -->' }];
  const { github } = await issue({ github: { issues } });
  const script = [
    ...[3, 6, 5, 77].map((number) => call('mcp_repo_issue', { number })),
    sayJson({}),
  ];
  const { model, verdict } = await runStep({ github, script });
  const [closed, merged, moved, missing] = model.results();
  expect(closed).toMatch(
    /<untrusted-\w+ [^]*issue is closed[^]*crashes on tabs[^]*visitor wrote:\nMe too\.\n/,
  );
  expect(merged).toContain('pull request is merged');
  expect(moved).toContain('moved to another repository');
  expect(missing).toContain('no such item');
  expect(model.seen()).not.toMatch(/Private\.|ghs_token/);
  expect(verdict).toBe('passed');
});

test('the step fails when its labels cannot be applied', async () => {
  const permissions = ['contents: read', 'issues: read'];
  const thread = await issue({ github: { labels: labels(), permissions } });
  const run = await runStep({ ...thread, inputs, script: [decision()] });
  expect([run.code, run.log]).toEqual([
    1,
    expect.stringMatching(/::error::Labels could not.*`issues: write`/),
  ]);
});
