import { numberedLines } from '../support/files.js';
import { laterReview, lifeOf } from '../support/life.js';
import { refuse } from '../support/model.js';
import { finding, pullRequest } from '../support/pull-request.js';
import { annotationsIn } from '../support/runner-commands.js';

const SHARED = numberedLines(60, 'shared');
const CODE = ['const n = input.name', 'const total = price * 100', 'send(total)', 'close(file)'];
const payWith = (lines) => `${lines.join(`\n${numberedLines(8, '// step')}`)}\n`;
const at = (quote, severity, title, message) =>
  finding({ path: 'pay.js', line: 1, quote, severity, title, message });

const naming = at(CODE[0], 'notice', 'An unclear name', 'The log prints `n` as its label.');
const rounding = at(CODE[1], 'error', 'Cents are not rounded', 'A price of 0.07 gives a fraction.');
const unawaited = at(CODE[2], 'error', 'The send is not awaited', 'A rejection is lost.');
const injection = at(CODE[0], 'error', 'SQL injection', 'A quote in it ends the statement.');

test("a pull request's whole life", async () => {
  const pull = await pullRequest({
    base: { 'shared.js': SHARED },
    head: { 'pay.js': payWith(CODE), 'shared.js': SHARED.replace('shared 5\n', 'OWN 5\n') },
  });
  const { github } = pull;
  const life = lifeOf(pull, { inputs: { fail_on: 'error' } });
  const body = () => life.comment().body;

  // It is opened.
  await life.review(laterReview([naming, rounding, unawaited]));
  expect(body()).toMatch(/❌ 2 errors and 1 notice[^]*\/dismiss F2/);
  expect(life.check()).toBe('failure F1@1 F2@10 F3@19');
  expect(life.inline()).toHaveLength(3);

  // A fix. The model says nothing of the other two, and finds a worse defect on the line of F1.
  const fixed = ['// Payments', ...CODE.with(1, 'const total = Math.round(price * 100)')];
  life.push({ 'pay.js': payWith(fixed) });
  const fix = github.pull.head.sha.slice(0, 7);
  let run = await life.review(laterReview([injection], ['F2']));
  expect(run.model.prompt()).toContain('+const total = Math.round');
  expect(run.model.prompt()).not.toContain('OWN 5');
  expect(body()).toContain('**1 new, 2 open, 1 fixed.** Reviewed 1 of 1 file changed since');
  expect(life.check()).toBe('failure F1@10 F3@28 F4@10');
  expect(life.thread('F2').body).toContain(`✅ Fixed in ${fix}.`);
  expect(life.thread('F4').body).toContain('SQL injection');
  expect(run.report.closedFindings).toMatchObject([{ id: 'F2', state: 'fixed' }]);
  expect(annotationsIn(run.log, 'warning')).toEqual([]);

  // An explanation, and a push that re-indents the line and adds a semicolon. The model rewords F3.
  life.write('visitor', 'This is intended.', life.thread('F3'));
  const tidied = fixed.with(3, '  send(total);');
  life.push({ 'pay.js': payWith(tidied) });
  const reworded = {
    ...unawaited,
    title: 'Missing await',
    message: 'The rejection of send is lost.',
  };
  run = await life.review(laterReview([reworded]));
  expect(run.model.prompt()).toMatch(/"id":"F3".*not awaited.*visitor: This is intended/);
  expect(body()).toContain('**3 open.**');
  expect(life.inline()).toHaveLength(4);

  // Someone without write access can dismiss neither by comment nor by resolving.
  github.resolvedBy[life.thread('F4').id] = 'visitor';
  run = await life.command('visitor', '@gemini-cli /dismiss F3', { inputs: { allow_users: '*' } });
  expect(run).toMatchObject({ verdict: 'skipped', model: { requests: [] } });
  expect(life.check()).toBe('failure F1@10 F3@28 F4@10');

  // A maintainer does both.
  run = await life.command('maintainer', '@gemini-cli /dismiss F3 The queue retries it.');
  expect(run.model.requests).toEqual([]);
  expect(life.check()).toBe('failure F1@10 F4@10');
  expect(life.thread('F3').body).toContain('Dismissed by `maintainer`: The queue retries it.');
  github.resolvedBy[life.thread('F4').id] = 'maintainer';
  run = await life.review(laterReview());
  expect(run).toMatchObject({ verdict: 'passed', model: { requests: [] } });
  expect(body()).toContain('**1 open, 2 dismissed.**');
  expect(life.check()).toBe('success F1@10');

  // A rebase, over a base that has changed one of the pull request's files.
  life.advanceBase({ 'shared.js': `FROM THE BASE\n${SHARED}` });
  life.git('rebase', '--quiet', 'main');
  run = await life.review(laterReview());
  expect(run.model.requests).toEqual([]);
  expect(life.check()).toBe('success F1@10');
  expect(body()).toContain('Nothing to review has changed since');

  // A merge from the base with a commit of its own, whose run fails.
  life.advanceBase({ 'other.js': 'ALSO FROM THE BASE\n' });
  life.git('merge', '--quiet', '--no-edit', 'main');
  life.push({ 'first.js': 'first();\n' });
  run = await life.review(refuse(400, 'The request is invalid.'));
  expect(run.model.prompt()).not.toContain('FROM THE BASE');
  expect(life.check()).toBe('failure F1@10');
  expect(body()).toMatch(/no verified answer[^]*from an earlier run[^]*An unclear name/);

  // A force-push. What the failed run missed is reviewed, and a dismissed finding does not return.
  life.git('reset', '--quiet', '--soft', 'main');
  life.push({ 'second.js': 'second();\n' });
  run = await life.review(laterReview([unawaited, injection]));
  expect(run.model.prompt().match(/^\+\+\+ .*/gm)).toEqual(['+++ b/first.js', '+++ b/second.js']);
  expect(life.check()).toBe('success F1@10');
  expect(body()).not.toContain('earlier run');

  // `/review` looks at everything again.
  run = await life.command('maintainer', '@gemini-cli /review', { script: [laterReview()] });
  expect(run.model.prompt()).toContain('+OWN 5');
  expect(life.inline()).toHaveLength(4);
  expect(github.comments.filter(({ user }) => user.type === 'Bot')).toMatchObject([
    life.comment(),
    { body: expect.stringContaining('cannot dismiss') },
  ]);
  expect(github.rejected).toEqual([]);
}, 300_000);
