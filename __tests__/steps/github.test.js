// What real GitHub does to a run: races, deletions, refusals and required checks.
import { payloadOf } from '../support/events.js';
import { commit, git, numberedLines } from '../support/files.js';
import { answerGraphql } from '../support/github-graphql.js';
import { BOT } from '../support/github.js';
import { refuse, write } from '../support/model.js';
import { finding, pullRequest, reviewOf } from '../support/pull-request.js';
import { annotationsIn } from '../support/runner-commands.js';
import { lifeOf, runStep } from '../support/step.js';

const script = [reviewOf(finding())];
const failing = [refuse(400, 'API key not valid.')];
const warningsOf = ({ log }) => annotationsIn(log, 'warning').map(({ data }) => data);
const conclusionsOf = ({ github }) => github.checks.map(({ conclusion }) => conclusion);

test('the stand-in refuses a query that the schema does not allow', async () => {
  const { errors } = await answerGraphql({}, { query: '{ viewer { nickname } }' });
  expect(errors[0].message).toContain('Cannot query field');
});

describe('a run that fails after a good review', () => {
  test('leaves the findings, under one line about the latest failure', async () => {
    const pull = await pullRequest();
    const life = lifeOf(pull);
    await life.review(script);
    life.push({ 'more.js': 'more();\n' });
    await life.review([write('a', 'x'), ...failing]);
    await life.review(failing);
    const [{ body }, second] = pull.github.comments;
    expect(second).toBeUndefined();
    expect(body).toMatch(/-->\n\n> \*\*⚠️ .*refused the credentials.*\n\n## [^]*Wrong value/);
    expect(body).not.toContain('Violation');
  });

  test('has its line removed by the next good one', async () => {
    const pull = await pullRequest();
    const life = lifeOf(pull);
    await life.review(script);
    life.push({ 'more.js': 'more();\n' });
    await life.review(failing);
    expect(pull.github.comments[0].body).toContain('credentials');
    await life.review(script);
    expect(pull.github.comments[0].body).not.toContain('credentials');
  });

  test('leaves the findings that release 1.0.0 posted', async () => {
    const body =
      '<!-- gemini-plan-guard:v1 check=912fbe5e38bb8296 commit=abc started=1 -->\n\n## ❌ Failed: 1 finding\n\nOld finding.';
    const pull = await pullRequest({
      github: { comments: [{ id: 1, user: { login: BOT }, body }] },
    });
    await runStep({ ...pull, script: failing });
    expect(pull.github.comments[0].body).toMatch(/credentials[^]*## ❌ Failed: 1 finding\n\nOld/);
  });
});

test.each([
  ['issue_comment', 'comment'],
  ['pull_request_review', 'review'],
  ['pull_request_review_comment', 'comment'],
])('%s for our own post, under a personal token, is skipped', async (name, field) => {
  const body = '<!-- gemini-plan-guard:v1 check=0 -->\n\nA review.';
  const pull = await pullRequest({ name, payload: { [field]: { body } } });
  const run = await runStep(pull);
  expect(run).toMatchObject({ verdict: 'skipped', model: { requests: [] } });
  expect(pull.github.requests).toEqual([]);
});

/** Holds each of the two requests that match until the other has come too. */
function meetAt(pattern) {
  const waiting = [];
  return (line) =>
    pattern.test(line) &&
    new Promise((go) => waiting.push(go) === 2 && waiting.forEach((release) => release()));
}

test('two runs that post at the same moment leave one comment', async () => {
  const pull = await pullRequest({ github: { before: meetAt(/POST .*issues/) } });
  await Promise.all([runStep({ ...pull, script }), runStep({ ...pull, script })]);
  expect(pull.github).toMatchObject({ comments: [{}], reviewComments: [{}] });
});

test('a finding that another run posts meanwhile keeps one inline comment', async () => {
  const pull = await pullRequest();
  await runStep({ ...pull, script });
  const { github } = pull;
  const [earlier] = github.reviewComments.splice(0);
  github.before = (line) => /POST .*reviews/.test(line) && github.reviewComments.push(earlier);
  await runStep({ ...pull, script });
  expect(github.reviewComments).toEqual([earlier]);
});

test('a comment that is deleted mid-run is posted anew, with the inline review', async () => {
  const pull = await pullRequest();
  const { github } = pull;
  await runStep({ ...pull, script: [reviewOf()] });
  github.before = (line) => /PATCH .*comments/.test(line) && github.comments.shift();
  await lifeOf(pull).command('maintainer', '/review', { script });
  expect(github).toMatchObject({
    comments: [{ body: '/review' }, { body: expect.stringContaining('Wrong value') }],
    reviewComments: [{}],
  });
});

test('a discussion that gives 502 is left out, with a note', async () => {
  const faults = Array(5).fill({ match: /GET .*reviews/, status: 502 });
  const run = await runStep({ ...(await pullRequest({ github: { faults } })), script });
  expect(run.report).toMatchObject({
    verdict: 'passed',
    notes: expect.arrayContaining([expect.stringContaining('did not get the discussion')]),
  });
});

test('at most 30 findings get an inline comment, the most severe first', async () => {
  const pull = await pullRequest({ head: { 'long.js': numberedLines(200) } });
  const findings = Array.from({ length: 200 }, (_, index) =>
    finding({ path: 'long.js', line: index + 1, severity: index < 199 ? 'notice' : 'error' }),
  );
  await runStep({ ...pull, script: [reviewOf(...findings)] });
  expect(pull.github.reviewComments).toHaveLength(30);
  expect(pull.github.reviewComments[0].line).toBe(200);
});

describe('the real cause is named, and no permission is blamed', () => {
  test.each([
    ['a locked pull request', { locked: true }, /is locked/],
    ['a personal token on checks', { personalToken: true }, /Only a GitHub App/],
  ])('for %s', async (_, github, cause) => {
    const run = await runStep({ ...(await pullRequest({ github })), script: [reviewOf()] });
    expect(warningsOf(run)).toEqual([expect.stringMatching(cause)]);
    expect(run.log).not.toContain('lacks');
  });

  test('for unrelated histories', async () => {
    const pull = await pullRequest({ name: 'push' });
    git(pull.github.origin, 'checkout', '--quiet', '--orphan', 'other');
    pull.event.payload.before = commit(pull.github.origin, { a: 'a' });
    expect((await runStep(pull)).outputs.error).toMatch(/^The two commits have unrelated/);
  });

  test('for a git server that gives 502', async () => {
    const faults = Array(9).fill({ match: /info\/refs/, status: 502 });
    const { outputs } = await runStep(await pullRequest({ github: { faults } }));
    expect(outputs.error).toMatch(/502.*run again/);
    expect(outputs.error).not.toContain('contents: read');
  });
});

test('GITHUB_GRAPHQL_URL is honoured', async () => {
  const pull = await pullRequest({ github: { graphqlPath: '/elsewhere/query' } });
  await runStep({ ...pull, script });
  expect(pull.github.comments).toHaveLength(1);
});

test('a push of an annotated tag gets its check on the commit', async () => {
  const pull = await pullRequest({ name: 'push' });
  const {
    origin,
    pull: { head },
  } = pull.github;
  git(origin, 'tag', '--annotate', '--message', 'One', 'v1', head.sha);
  pull.event.payload = payloadOf('push', {
    ref: 'refs/tags/v1',
    after: git(origin, 'rev-parse', 'v1'),
    head_commit: { id: head.sha },
  });
  await runStep({ ...pull, script });
  expect(pull.github.checks).toMatchObject([{ head_sha: head.sha, conclusion: 'success' }]);
});

describe('a required check', () => {
  const outsider = { name: 'issue_comment', sender: 'visitor' };
  const withSender = ({ event }, login) => ({
    ...event,
    payload: { ...event.payload, sender: { login } },
  });

  test('links to its run', async () => {
    const pull = await pullRequest();
    await runStep({ ...pull, script });
    expect(pull.github.checks[0].output.summary).toMatch(/\[View the run]\(.*\/runs\/7\)$/);
  });

  test.each(['pull_request', 'issue_comment', 'merge_group'])(
    'fails on bad inputs, on %s',
    async (name) => {
      const pull = await pullRequest({ name });
      await runStep({ ...pull, inputs: { task: 'reveiw', prompt: 'Be brief.' } });
      expect(pull.github.checks).toMatchObject([
        { name: 'Gemini review', head_sha: pull.github.pull.head.sha, conclusion: 'failure' },
      ]);
    },
  );

  test.each([
    ['a refused sender', outsider, {}],
    ['Dependabot with no key', { sender: 'dependabot[bot]' }, { gemini_api_key: '' }],
  ])('is completed, and not green, for %s', async (_, options, inputs) => {
    const pull = await pullRequest(options);
    expect((await runStep({ ...pull, inputs })).verdict).toBe('skipped');
    expect(conclusionsOf(pull)).toEqual(['action_required']);
  });

  test.each([
    ['error', 'success'],
    ['warning', 'failure'],
  ])('under fail_on %s stays a %s after a refused sender', async (fail_on, conclusion) => {
    const pull = await pullRequest(outsider);
    await runStep({
      ...pull,
      event: withSender(pull, 'maintainer'),
      inputs: { fail_on },
      script,
    });
    await runStep(pull);
    await runStep({ ...pull, inputs: { max_turns: 'x' } });
    expect(conclusionsOf(pull)).toEqual([conclusion]);
  });

  test('stays red when a later run on the commit finds nothing to review', async () => {
    const pull = await pullRequest({ base: { 'README.md': 'x' } });
    await runStep({ ...pull, inputs: { fail_on: 'warning' }, script });
    expect((await runStep({ ...pull, inputs: { exclude: 'src' } })).verdict).toBe('skipped');
    expect(conclusionsOf(pull)).toEqual(['failure', 'failure']);
  });

  test("gives no warning where a fork's token cannot write it", async () => {
    const pull = await pullRequest({ fork: true, github: { permissions: ['contents: read'] } });
    const run = await runStep({ ...pull, inputs: { gemini_api_key: '' } });
    expect([run.verdict, warningsOf(run)]).toEqual(['skipped', []]);
  });
});
