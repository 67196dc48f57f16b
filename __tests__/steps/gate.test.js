// What a team that requires the review sees.
import { commit, git, numberedLines, repository } from '../support/files.js';
import { laterReview } from '../support/life.js';
import { read, refuse, write } from '../support/model.js';
import { finding, pullRequest } from '../support/pull-request.js';
import { annotationsIn } from '../support/runner-commands.js';
import { lifeOf, runStep } from '../support/step.js';

const inputs = { fail_on: 'error' };
const error = finding({ severity: 'error' });
const statesOf = ({ github }) => github.statuses.map(({ state }) => state);

async function opened(findings, options) {
  const pull = await pullRequest(options);
  const life = lifeOf(pull, { inputs });
  const run = await life.review(laterReview(findings));
  return { ...life, run, github: pull.github };
}

describe('the commit status', () => {
  test('is pending during a review, and then says what the check says', async () => {
    const life = await opened([error]);
    expect(life.github.statuses).toMatchObject([
      { context: 'Gemini review / gate', state: 'pending', sha: life.github.pull.head.sha },
      { context: 'Gemini review / gate', state: 'failure', description: '1 error' },
    ]);
    await life.command('maintainer', '@gemini-cli /dismiss F1');
    expect(life.github.statuses.at(-1)).toMatchObject({
      state: 'success',
      description: '1 error dismissed by maintainer',
    });
    expect(life.github.rejected).toEqual([]);
  });

  test.each([
    ['no `fail_on`', {}, { inputs: {} }, []],
    ['a failure of the model', {}, { script: [refuse(400, 'No.')] }, ['pending', 'failure']],
    ['a violation', {}, { script: [write('a', 'b'), laterReview()] }, ['pending', 'failure']],
    ['bad inputs', {}, { inputs: { ...inputs, max_turns: 'x' } }, ['pending', 'failure']],
    [
      'a sender who may not start a review',
      { name: 'pull_request_target', sender: 'visitor', fork: true },
      {},
      ['failure'],
    ],
    ['only a lockfile', { head: { 'yarn.lock': 'x\n' } }, {}, ['pending', 'success']],
    ['a personal token', { github: { personalToken: true } }, {}, ['pending', 'success']],
  ])('after %s', async (_, about, options, states) => {
    const pull = await pullRequest(about);
    await runStep({ ...pull, inputs, script: [laterReview()], ...options });
    expect(statesOf(pull)).toEqual(states);
  });

  test('gets one warning without its permission, and the rest is published', async () => {
    const permissions = ['contents: read', 'checks: write', 'pull-requests: write', 'issues: read'];
    const life = await opened([error], { github: { permissions } });
    expect(annotationsIn(life.run.log, 'warning')).toMatchObject([
      { data: expect.stringContaining('`statuses: write`') },
    ]);
    expect(life.check()).toBe('failure F1@20');
  });

  test('is decided by the review that ends after a dismissal', async () => {
    const life = await opened([error]);
    const other = finding({
      severity: 'error',
      line: 40,
      title: 'A leak',
      message: 'It stays open.',
    });
    const afterDismissal = async () => {
      await life.command('maintainer', '@gemini-cli /dismiss F1');
      return laterReview([other]);
    };
    await life.command('maintainer', '@gemini-cli /review', { script: [afterDismissal] });
    expect(statesOf(life).slice(-2)).toEqual(['success', 'failure']);
  });
});

test('a dismissal with no stored review does not pass an unread commit', async () => {
  const pull = await pullRequest();
  const life = lifeOf(pull, { inputs: { ...inputs, comment: 'false' } });
  await life.command('maintainer', '@gemini-cli /dismiss F1');
  expect(pull.github).toMatchObject({ checks: [], statuses: [] });
});

test('a dismissed notice does not cover an error of the same title', async () => {
  const injection = (severity) => finding({ severity, title: 'SQL injection' });
  const life = await opened([injection('notice')]);
  await life.command('maintainer', '@gemini-cli /dismiss F1 It is a constant.');
  life.push({ 'input.js': 'takeInput();\n' });
  await life.review(laterReview([injection('error')]));
  expect([life.check(), life.gate()]).toEqual(['failure F2@20', 'failure']);
  expect(life.comment().body).toContain('## ❌ 1 error; 1 notice dismissed by maintainer');
});

test('resolved threads are no "No findings"', async () => {
  const life = await opened([
    error,
    finding({ severity: 'error', line: 21, title: 'A leak', message: 'It stays open.' }),
  ]);
  for (const id of ['F1', 'F2']) life.github.resolvedBy[life.thread(id).id] = 'maintainer';
  await life.review(laterReview());
  expect(life.comment().body).toContain('## 🔕 2 errors dismissed by maintainer');
  expect(life.gate()).toBe('success');
});

test('once retention has deleted the checks, a note says what is lost', async () => {
  const life = await opened([error]);
  Object.assign(life.github, { checks: [], statuses: [] });
  const { report, model } = await life.review(laterReview());
  expect(model.prompt()).toContain('+changed 20');
  expect(report.notes).toEqual([expect.stringMatching(/could not be verified.*forgotten/)]);
  expect([life.check(), life.gate()]).toEqual(['failure F1@20', 'failure']);
  expect((await life.review(laterReview())).report.notes).toEqual([]);
});

test("the guards' evidence is in the comment only when one has failed", async () => {
  const life = await opened([]);
  expect(life.comment().body).not.toContain('Evidence');
  for (const page of [life.run.summary, life.github.checks[0].output.summary]) {
    expect(page).toContain('Evidence: 4 of 4 guards clear');
  }
  const pull = await pullRequest();
  await runStep({ ...pull, script: [write('a', 'b'), laterReview()] });
  expect(pull.github.comments[0].body).toContain('Evidence: 3 of 4 guards clear');
});

test('what an incomplete review found is judged again when its push is reverted', async () => {
  const life = await opened([]);
  life.push({ 'bad.js': 'bad();\n' });
  const bad = laterReview([finding({ severity: 'error', path: 'bad.js', line: 1 })]);
  await life.review([read('bad.js'), bad], { inputs: { max_turns: '2' } });
  expect(life.gate()).toBe('failure');
  life.push({ 'bad.js': null });
  await life.review(laterReview([], ['F1']));
  expect([life.check(), life.gate()]).toEqual(['success', 'success']);
});

test("a dismissal does not pass the code that a stacked pull request's new base brings in", async () => {
  const origin = repository({ 'src/app.js': numberedLines(60) });
  const root = git(origin, 'rev-parse', 'HEAD');
  commit(origin, { 'parent.js': 'unread();\n' });
  const life = await opened([error], { origin });
  git(origin, 'branch', '--force', 'main', root);
  life.github.pull.base.sha = root;

  await life.command('maintainer', '@gemini-cli /dismiss F1');
  expect(life.gate()).toBe('failure');
  const { model } = await life.review(laterReview());
  expect(model.prompt()).toContain('+unread();');
  expect(life.gate()).toBe('success');
});

test('a fix does not count for a later push that undid it while the fix was being reviewed', async () => {
  const life = await opened([error]);
  const app = (line) => ({ 'src/app.js': numberedLines(60).replace('line 20\n', `${line}\n`) });
  life.push(app('fixed 20'));
  let reviewOfUndo;
  const reviewOfFix = life.review(async () => {
    life.push({ ...app('changed 20'), 'more.js': 'more();\n' });
    await new Promise((isAsked) => {
      reviewOfUndo = life.review(async () => {
        isAsked();
        await reviewOfFix;
        return laterReview();
      });
    });
    return laterReview([], ['F1']);
  });
  await reviewOfFix;
  await reviewOfUndo;
  expect([life.check(), life.gate()]).toEqual(['failure F1@20', 'failure']);
});
