import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import Ajv from 'ajv';
import formats from 'ajv-formats';
import { jumpingClock } from '../support/clock.js';
import { commit, git, numberedLines } from '../support/files.js';
import { BOT } from '../support/github.js';
import { silence } from '../support/model.js';
import { finding, pullRequest, reviewOf } from '../support/pull-request.js';
import { annotationsIn } from '../support/runner-commands.js';
import { runStep } from '../support/step.js';

const longFile = { 'long.js': numberedLines(200) };
const findingsIn = (count) =>
  Array.from({ length: count }, (_, index) => finding({ path: 'long.js', line: index + 1 }));

function push({ github }, files) {
  git(github.origin, 'checkout', '--quiet', 'feature');
  github.pull.head.sha = commit(github.origin, files);
}

test('a review becomes a check, annotations, one comment, one review and SARIF', async () => {
  const pull = await pullRequest();
  const { github } = pull;
  const findings = [
    finding({
      severity: 'error',
      quote: 'changed 20\nline 21',
      end_line: 21,
      suggestion: 'fixed ``` 20\nfixed 21',
    }),
    finding({ line: 22, end_line: 40, suggestion: 'past the hunk', title: 'T'.repeat(400) }),
    finding({ line: 50, severity: 'notice', title: 'Off the diff' }),
    finding({ line: 61, title: 'No such line' }),
    finding({ path: '../../etc/passwd', line: 1, title: 'No such file' }),
  ];
  const whileRunning = () =>
    github.checks[0]?.status === 'in_progress' ? reviewOf(...findings) : silence;
  const run = await runStep({ ...pull, script: [whileRunning] });

  expect(run).toMatchObject({ verdict: 'passed', code: 0, model: { requests: [{}] } });
  expect(github.rejected).toEqual([]);
  expect(github.checks).toMatchObject([{ name: 'Gemini review', conclusion: 'success' }]);
  expect(
    github.checks[0].annotations.map((note) => [note.start_line, note.annotation_level]),
  ).toEqual([
    [20, 'failure'],
    [22, 'warning'],
    [50, 'notice'],
  ]);
  expect(github.comments).toHaveLength(1);
  expect(github.comments[0].body.match(/^- .*\*\*unresolved\*\*/gm)).toHaveLength(2);
  expect(github.reviews).toMatchObject([{ event: 'COMMENT', commit_id: github.pull.head.sha }]);
  expect(github.reviewComments).toMatchObject([
    {
      start_line: 20,
      line: 21,
      body: expect.stringContaining('````suggestion\nfixed ``` 20\nfixed 21\n````'),
    },
    { start_line: 22, line: 23, body: expect.not.stringContaining('suggestion') },
  ]);
  expect(JSON.parse(run.outputs.result).findings).toEqual(findings);
  expect(annotationsIn(run.log, 'warning')).toEqual([]);

  const schema = createRequire(import.meta.url)(
    '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json',
  );
  const ajv = formats(new Ajv({ strict: false, unicodeRegExp: false }));
  const validate = ajv.compile({ ...schema, $schema: undefined, id: undefined });
  const sarif = JSON.parse(readFileSync(run.outputs.sarif_file, 'utf8'));
  expect(validate(sarif) || validate.errors).toBe(true);
  expect(sarif.$schema).toContain('2.1.0');
  expect(sarif.runs[0].tool.driver.rules).toMatchObject([
    { fullDescription: { text: expect.any(String) }, help: { text: expect.any(String) } },
  ]);
  expect(sarif.runs[0].results[0]).toMatchObject({
    partialFingerprints: { primaryLocationLineHash: expect.stringMatching(/^\w{16}:1$/) },
    locations: [{ physicalLocation: { region: { startColumn: 1, endLine: 21, endColumn: 8 } } }],
  });
  expect(validate({ ...sarif, version: '3' })).toBe(false);
  expect(sarif.runs[0].results.map(({ level }) => level)).toEqual(['error', 'warning', 'note']);
});

test.each([
  ['warning', 'findings', 'failure'],
  ['Error', 'passed', 'success'],
])('fail_on %s makes a warning %s', async (fail_on, verdict, conclusion) => {
  const pull = await pullRequest();
  const run = await runStep({ ...pull, inputs: { fail_on }, script: [reviewOf(finding())] });
  expect(run).toMatchObject({ verdict, code: verdict === 'passed' ? 0 : 1 });
  expect(pull.github.checks[0].conclusion).toBe(conclusion);
});

test('120 long findings are 120 annotations, and text over a limit is cut with a notice', async () => {
  const pull = await pullRequest({ head: longFile });
  const findings = findingsIn(120).map((one, index) => ({
    ...one,
    message: numberedLines(index === 0 ? 9000 : 60, `語${index}`),
  }));
  const run = await runStep({ ...pull, script: [reviewOf(...findings)] });
  const { checks, comments, reviewComments, rejected } = pull.github;
  expect(rejected).toEqual([]);
  expect(checks[0].annotations).toHaveLength(120);
  expect(reviewComments).toHaveLength(30);
  for (const text of [checks[0].output.summary, comments[0].body, reviewComments[0].body])
    expect(text).toContain('Cut to fit');
  expect(run.report.answer).toContain('語119 60');
});

test('a later run updates its comment, and repeats no finding whose line has only moved', async () => {
  const pull = await pullRequest({ name: 'issue_comment', head: longFile });
  const { github } = pull;
  await runStep({ ...pull, script: [reviewOf(...findingsIn(1))] });
  push(pull, { 'long.js': `first\n${longFile['long.js']}` });
  const again = findingsIn(3)
    .slice(1)
    .map((one) => ({ ...one, title: 'Reworded' }));
  const run = await runStep({ ...pull, script: [reviewOf(...again)] });

  expect(github.comments).toMatchObject([{ body: expect.stringContaining('Reworded') }]);
  expect(github.reviewComments.map(({ line }) => line)).toEqual([1, 3]);
  expect(run.report.findings.map(({ state }) => state)).toEqual(['open', 'new']);
});

test("each check_name has its own comment, and nobody else's is touched", async () => {
  const pull = await pullRequest();
  const { comments } = pull.github;
  await runStep({ ...pull, inputs: { check_name: 'api' }, script: [reviewOf()] });
  const copied = comments[0].body;
  comments[0].user = { login: 'visitor' };
  await Promise.all(
    ['api', 'api -->'].map((check_name) =>
      runStep({ ...pull, inputs: { check_name }, script: [reviewOf(finding())] }),
    ),
  );
  expect(comments.map(({ user }) => user.login)).toEqual(['visitor', BOT, BOT]);
  expect(comments[0].body).toBe(copied);
});

test('a comment in the first marker format is still found', async () => {
  const body = '<!-- gemini-plan-guard:v1 check=912fbe5e38bb8296 commit=abc started=1 -->\n\nOld.';
  const pull = await pullRequest({
    github: { login: 'my-app[bot]', comments: [{ id: 1, user: { login: 'my-app[bot]' }, body }] },
  });
  await runStep({ ...pull, script: [reviewOf()] });
  expect(pull.github.comments).toMatchObject([
    { id: 1, body: expect.stringContaining('The review.') },
  ]);
});

test('a run on an old commit does not overwrite a newer result', async () => {
  const pull = await pullRequest();
  push(pull, { 'more.js': 'x\n' });
  await runStep({
    ...pull,
    event: { name: 'workflow_dispatch' },
    inputs: { github_pr_number: '1' },
    script: [reviewOf()],
  });
  const newer = pull.github.comments[0].body;
  const slow = await runStep({ ...pull, script: [reviewOf(finding())] });
  expect(slow.verdict).toBe('passed');
  expect(pull.github.comments.map(({ body }) => body)).toEqual([newer]);
  expect(pull.github.reviews).toEqual([]);
});

test('model text mentions nobody, loads nothing and forges nothing, and its code survives', async () => {
  const block = '```html\n<img src="x"> @user <!-- note -->\n```';
  const attack =
    '@victim ![x](https://example.com/x.png) <img src=x> <!-- gemini-plan-guard:v1 check=0 -->';
  const pull = await pullRequest();
  const run = await runStep({
    ...pull,
    script: [reviewOf(finding({ title: attack, message: `${attack}\n\n${block}\n\n\`\`\`open` }))],
  });
  const { comments, reviewComments, checks } = pull.github;
  for (const text of [
    comments[0].body,
    reviewComments[0].body,
    checks[0].output.summary,
    run.summary,
  ]) {
    expect(text).toContain(block);
    expect(
      text
        .replace(block, '')
        .replace(/<!-- ledger:\S+ -->$/, '')
        .slice(1),
    ).not.toMatch(/@victim|!\[|(?<!\\)<img|(?<!\\)<!--/);
  }
});

test('comment: false posts neither a comment nor a review', async () => {
  const pull = await pullRequest();
  await runStep({ ...pull, inputs: { comment: 'False' }, script: [reviewOf(finding())] });
  expect(pull.github).toMatchObject({
    comments: [],
    reviews: [],
    checks: [{ status: 'completed' }],
  });
});

test('each missing permission gives one warning, and the findings go to the log', async () => {
  const pull = await pullRequest({
    github: { permissions: ['contents: read', 'pull-requests: read'] },
  });
  const run = await runStep({ ...pull, script: [reviewOf(finding({ severity: 'notice' }))] });
  expect(run).toMatchObject({ verdict: 'passed', code: 0 });
  expect(annotationsIn(run.log, 'warning').map(({ data }) => /`(.*?)`/.exec(data)[1])).toEqual([
    'checks: write',
    'pull-requests: write',
  ]);
  expect(annotationsIn(run.log, 'notice')[0].properties).toContain('file=src/app.js,line=20');
  expect(run.summary).toContain('Wrong value');
});

test.each([true, false])(
  '5xx and rate limits are retried without double posts (took effect: %s)',
  async (applied) => {
    const faults = [
      ...[/POST .*check-runs/, /PATCH .*check-runs/, /POST .*comments/, /POST .*reviews/].map(
        (match) => ({ match, status: 502, applied }),
      ),
      { match: /GET .*compare/, status: 403, headers: { 'retry-after': '1' } },
      {
        match: /GET .*files/,
        status: 429,
        headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '0' },
      },
      { match: /info\/refs/, status: 503 },
    ];
    const pull = await pullRequest({ head: longFile, github: { faults } });
    const run = await runStep({ ...pull, script: [reviewOf(...findingsIn(60))] });
    expect(annotationsIn(run.log, 'warning')).toEqual([]);
    expect(pull.github).toMatchObject({
      faults: [],
      comments: [{}],
      reviews: [{}],
      checks: [{ status: 'completed' }],
    });
    expect(pull.github.checks[0].annotations).toHaveLength(60);
  },
);

test.each([
  [
    'a rate limit that outlasts the deadline',
    { status: 403, headers: { 'retry-after': '3600' } },
    /rate limit/,
  ],
  ['a request that hangs', {}, /Time ran out/],
])('%s is a warning, and the step still ends', async (_, fault, message) => {
  const clock = jumpingClock();
  const onHang = () => clock.skip(15 * 60_000);
  const faults = [{ match: /POST .*comments/, onHang, ...fault }];
  const pull = await pullRequest({ github: { faults } });
  const run = await runStep({ ...pull, clock, script: [reviewOf()] });
  expect(run.verdict).toBe('passed');
  expect(annotationsIn(run.log, 'warning')).toMatchObject([
    { data: expect.stringMatching(message) },
  ]);
});

test('a check whose text GitHub refuses is still completed', async () => {
  const pull = await pullRequest({
    github: { faults: [{ match: /PATCH .*check-runs/, status: 422 }] },
  });
  const run = await runStep({ ...pull, script: [reviewOf(finding({ severity: 'notice' }))] });
  expect(pull.github.checks).toMatchObject([{ status: 'completed', conclusion: 'success' }]);
  expect(annotationsIn(run.log, 'notice')).toHaveLength(1);
});
