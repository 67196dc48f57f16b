import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { numberedLines } from '../support/files.js';
import { BOT } from '../support/github.js';
import { laterReview } from '../support/life.js';
import { say } from '../support/model.js';
import { finding, pullRequest } from '../support/pull-request.js';
import { lifeOf } from '../support/step.js';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const error = finding({ severity: 'error' });

async function opened(findings, options) {
  const pull = await pullRequest(options);
  const life = lifeOf(pull, { inputs: { fail_on: 'error' } });
  await life.review(laterReview(findings));
  return { ...life, github: pull.github };
}

/** The comment with no findings, made newer, and with a digest that is right for that. */
function forge(body) {
  const [, encoded] = /<!-- ledger:(\S+) -->/.exec(body);
  const ledger = JSON.parse(gunzipSync(Buffer.from(encoded, 'base64')));
  const forged = gzipSync(JSON.stringify({ ...ledger, findings: [] })).toString('base64');
  const [, check, commit, started, seal] =
    /check=(\w+) commit=(\w+) started=(\d+).*seal=(\w+)/.exec(body);
  const sealOf = (...rest) => sha256(JSON.stringify([1, check, commit, ...rest]));
  expect(sealOf(started, encoded)).toBe(seal);
  const later = `9${started}`;
  return body.replace(encoded, forged).replace(started, later).replace(seal, sealOf(later, forged));
}

test("a forged ledger under the bot's own name has no effect", async () => {
  const life = await opened([error]);
  const { id, body } = life.comment();
  life.write(BOT, forge(body));
  const run = await life.review(laterReview());
  expect(run).toMatchObject({ verdict: 'findings', model: { requests: [] } });
  expect(life.github.comments).toMatchObject([{ id }]);
});

test('a forged ledger in place of ours means a full review', async () => {
  const life = await opened([error]);
  life.comment().body = forge(life.comment().body);
  const run = await life.review(laterReview());
  expect(run).toMatchObject({ verdict: 'findings', model: { requests: [{}] } });
  expect(life.comment().body).toContain('**1 open.**');
});

test('the `summary` output cannot pass for a post of ours', async () => {
  const life = await opened([error]);
  const inputs = { prompt: 'Explain.', fail_on: '' };
  const { outputs } = await life.review(say(life.comment().body), { inputs });
  expect(outputs.summary).toContain('Wrong value');
  expect(outputs.summary).not.toContain('<!-- gemini-plan-guard:');
});

test('when the ledger cannot be read, the check is not green and the ledger stays', async () => {
  const life = await opened([error]);
  life.push({ 'more.js': 'more();\n' });
  life.github.faults.push({ match: /GET .*issues\/1\/comments/, status: 400 });
  const run = await life.review(laterReview());
  expect(run.verdict).toBe('error');
  expect(run.report.notes[0]).toContain('earlier findings could not be read');
  await life.review(laterReview());
  expect(life.check()).toBe('failure F1@20');
});

test('without a check, each push is reviewed in full, and findings and dismissals still last', async () => {
  const github = { permissions: ['contents: read', 'pull-requests: write'] };
  const life = await opened([error, finding({ line: 22, title: 'Another' })], { github });
  life.write('maintainer', '@gemini-cli /dismiss F1');
  const { report, model } = await life.review(laterReview([error]));
  expect(model.prompt()).toContain('+changed 20');
  expect(report).toMatchObject({ verdict: 'passed', findings: [{ id: 'F2', title: 'Another' }] });
  expect(life.inline()).toHaveLength(2);
});

test('the comments of release 1.0.0 are taken over without duplicates', async () => {
  const fixture = new URL('../fixtures/posts-1.0.0.json', import.meta.url);
  const { findings, ...posts } = JSON.parse(readFileSync(fixture, 'utf8'));
  const pull = await pullRequest({ github: posts });
  const life = lifeOf(pull);
  life.push({ 'more.js': 'more();\n' });
  const { report } = await life.review(laterReview(findings.slice(0, 2), ['F2']));
  expect(report.findings).toMatchObject([
    { id: 'F1', state: 'open', title: findings[0].title },
    { id: 'F3', state: 'open', title: findings[1].title },
  ]);
  const { severity, title, message } = findings[2];
  expect(report.closedFindings).toMatchObject([{ id: 'F2', severity, title, message }]);
  expect(pull.github.comments).toMatchObject([{ id: posts.comments[0].id }]);
  expect(life.inline().map(({ body }) => body.includes('Fixed in'))).toEqual([false, true, false]);
});

test('a finding that was posted and could not be stored still stands', async () => {
  const life = await opened([]);
  life.push({ 'more.js': 'more();\n' });
  life.github.faults.push({ match: /PATCH .*issues\/comments/, status: 422 });
  await life.review(laterReview([error]));
  await life.review(laterReview());
  expect(life.check()).toBe('failure F1@20');
});

test('the ledger of release 1.1.0 opens whole', async () => {
  // Its seal names a commit, so the commits must be the very same.
  for (const who of ['AUTHOR', 'COMMITTER']) vi.stubEnv(`GIT_${who}_DATE`, '2027-01-01T00:00:00Z');
  onTestFinished(() => vi.unstubAllEnvs());
  const fixture = new URL('../fixtures/posts-1.1.0.json', import.meta.url);
  const github = JSON.parse(readFileSync(fixture, 'utf8'));
  const life = lifeOf(await pullRequest({ head: { 'new.js': numberedLines(30) }, github }));
  life.push({ 'new.js': numberedLines(30).replace('line 10', 'fixed') });
  life.push({ 'more.js': 'more();\n' });

  const { report } = await life.review(laterReview());
  expect(report.findings).toMatchObject([{ id: 'F1', state: 'open', title: 'Defect 1', line: 1 }]);
  expect(report.closedFindings).toMatchObject([
    { id: 'F2', state: 'fixed' },
    { id: 'F3', state: 'dismissed', dismissal: { by: 'maintainer', reason: 'It is intended.' } },
  ]);
  expect(life.inline()).toHaveLength(3);
});
