// What real APIs and real models do, and what the user gets all the same.
import { repository } from '../support/files.js';
import {
  call,
  dailyQuota,
  emptyReply,
  hangUp,
  leavePlanMode,
  minuteQuota,
  read,
  refuse,
  say,
  silence,
  together,
  write,
} from '../support/model.js';
import { finding, pullRequest, reviewOf } from '../support/pull-request.js';
import { KEY } from '../support/run.js';
import { ending, passing, runStep } from '../support/step.js';

const done = say('Done.');
const modelsOf = ({ model }) => model.requests.map((request) => request.model);
const patchRun = (script, inputs) => runStep({ script, inputs: { task: 'patch', ...inputs } });
/** A model that reads for as long as it has tools. */
const readsThen = (last) => (request) =>
  request.mayCall ? read(`file${request.results.length}`) : last;

describe('a broken reply', () => {
  test('is replaced by the next one, not glued to it', async () => {
    const script = [{ ...say('It is safe. '), cut: true }, say('It is NOT safe.')];
    expect((await passing({ script })).outputs.summary).toBe('It is NOT safe.');
  });

  test.each(['OTHER', null, 'MALFORMED_FUNCTION_CALL'])(
    'that ends with %s is asked for again, and its tokens count',
    async (reason) => {
      const run = await passing({ script: [say('Half an', reason), say('A whole answer.')] });
      expect(run.outputs).toMatchObject({ summary: 'A whole answer.', total_tokens: '240' });
    },
  );

  test.each(['OTHER', null])('that always ends with %s is never green', async (reason) => {
    const run = await ending('error', /did not end normally/, { script: [say('Half an', reason)] });
    expect(run.outputs.summary).toBe('');
  });

  test('at turn 20 costs that one request again', async () => {
    const reads = Array.from({ length: 19 }, (_, index) => read(`file${index}`));
    const { model } = await passing({ script: [...reads, hangUp, done] });
    expect(model.requests).toHaveLength(21);
    expect(model.requests[20].body).toEqual(model.requests[19].body);
  });

  test('with a write in it is a violation, though the CLI never gets it', () =>
    ending('violation', /`write_file` \(`a\.txt`\).*blocked/, {
      script: [{ ...write('a.txt', 'x'), finishReason: 'OTHER' }, done],
    }));

  test('that is empty after a tool result does not lose a finished patch', async () => {
    const run = await patchRun([...leavePlanMode, write('a.txt', 'x\n'), emptyReply, done]);
    expect(run.report).toMatchObject({ verdict: 'passed', answer: 'Done.' });
    expect(run.report.patch).toContain('+++ b/a.txt');
  });

  test('that is empty until the request changes gets a nudge, and keeps its tools', async () => {
    const untilNudged = ({ texts }) => (texts.at(-1).includes('no text') ? read('b') : emptyReply);
    const run = await passing({ script: [read('a'), untilNudged, untilNudged, done] });
    expect(run.report).toMatchObject({ answer: 'Done.', notes: [] });
    expect(run.model.requests.map(({ mayCall }) => mayCall)).toEqual([true, true, true, true]);
  });

  test('that ends with CONTINUATION is too long', async () => {
    const run = await ending('error', /output limit/, { script: [say('Half', 'CONTINUATION')] });
    expect(run.model.requests).toHaveLength(2);
  });

  test('that stays empty gets a closing turn', async () => {
    const script = [read('src/app.js'), ({ mayCall }) => (mayCall ? emptyReply : done)];
    const run = await passing({ script });
    expect(run.report).toMatchObject({ answer: 'Done.', notes: [expect.stringMatching(/empty/)] });
  });
});

describe('waiting', () => {
  test.each([41, 65])('lasts the %i s that a 429 asks for', async (seconds) => {
    const { model, report } = await passing({ script: [minuteQuota(`${seconds}s`), done] });
    const [first, second] = model.requests;
    expect(model.requests).toHaveLength(2);
    expect(second.at - first.at).toBeGreaterThanOrEqual(seconds * 1000);
    expect(report).toMatchObject({ model: first.model, notes: [] });
  });

  test('does not start when it would outlast the deadline', async () => {
    const run = await ending('error', /No time is left within `timeout_minutes`.*rate limited/, {
      script: [minuteQuota('3600s')],
      inputs: { gemini_model: 'gemini-2.5-pro' },
    });
    expect(run.model.requests).toHaveLength(1);
  });

  test('for a silent API ends after `model.requestTimeoutMs`', async () => {
    const settings = JSON.stringify({ model: { requestTimeoutMs: 1000 } });
    const run = await passing({
      script: [{ ...silence, forReal: true }, done],
      inputs: { settings },
    });
    expect(run.outputs.summary).toBe('Done.');
  });
});

describe('another model', () => {
  const inputs = { gemini_model: 'gemini-3.1-pro-preview', fallback_model: 'gemini-2.5-pro' };

  test.each([
    ['quota', dailyQuota, 2],
    ['overload', refuse(503, 'Overloaded.'), 3],
  ])('carries the conversation on after %s', async (_, failure, requestsToFirst) => {
    const spare = ({ results }) => (results.length < 2 ? read('other.js') : say('Spare.'));
    const script = [
      read('src/app.js'),
      (request) => (request.model === inputs.fallback_model ? spare(request) : failure),
    ];
    const run = await passing({ script, inputs });
    expect(run.report).toMatchObject({ model: 'gemini-2.5-pro', answer: 'Spare.' });
    expect(run.report.notes.at(-1)).toMatch(/overloaded, so `gemini-2.5-pro` took over/);
    expect(run.model.results()[0]).toContain('changed 20');
    expect(modelsOf(run).indexOf('gemini-2.5-pro')).toBe(requestsToFirst);
    expect(modelsOf(run)).toHaveLength(requestsToFirst + 2);
    expect(run.model.rejected).toEqual([]);
  });

  test("keeps the first one's edits", async () => {
    const script = [...leavePlanMode, write('a.txt', 'x'), dailyQuota, write('b.txt', 'x'), done];
    const run = await patchRun(script, inputs);
    expect(run.report.patch.match(/^\+\+\+ .*/gm)).toEqual(['+++ b/a.txt', '+++ b/b.txt']);
  });

  test('does not wash out a violation', () =>
    ending('violation', /write_file/, { script: [write('a', 'x'), dailyQuota, done], inputs }));

  test.each([
    ['a bad key', refuse(400, 'API key not valid.'), /credentials/],
    ['a misspelt name', refuse(404, 'Not found.'), /not found/],
  ])('is no cure for %s', async (_, failure, message) => {
    const run = await ending('error', message, { script: [failure], inputs });
    expect(run.model.requests).toHaveLength(1);
  });

  test('is tried once when the default one has no quota left, and then the cause is named', async () => {
    const run = await ending('error', /daily quota is used up[^]*models tried/, {
      script: [dailyQuota],
    });
    expect(modelsOf(run)).toEqual([expect.stringMatching(/pro/), expect.stringMatching(/flash/)]);
  });

  test('is named in a note when the default one is missing', async () => {
    const script = ({ model }) => (model.includes('flash') ? done : refuse(404, 'Not found.'));
    const { report } = await passing({ script });
    expect(report.notes).toEqual([expect.stringMatching(/pro.*not found.*flash.*took over/)]);
  });
});

describe('an answer that comes with one more tool call', () => {
  const confirms = say('That confirms it.');

  test('is kept', async () => {
    const answer = 'Line 20 returns the wrong value, because it was changed.';
    const run = await passing({ script: [together(say(answer), read('src/app.js')), confirms] });
    expect(run.outputs.summary).toBe(`${answer}\n\nThat confirms it.`);
  });
});

function slowly(request) {
  request.clock.skip(30_000);
  return readsThen(done)(request);
}

describe('a limit', () => {
  test('keeps an answer that comes with one more read', async () => {
    const script = [read('a'), together(say('It is 1.'), read('b'))];
    const run = await passing({ script, inputs: { max_turns: '2' } });
    expect(run.outputs.summary).toBe('It is 1.');
    expect(run.model.requests).toHaveLength(2);
  });

  test('asks again when the closing turn brings only a read', async () => {
    const run = await passing({ script: [read('a'), read('b'), done], inputs: { max_turns: '2' } });
    expect(run.outputs.summary).toBe('Done.');
  });

  test('does not excuse a write that comes with the answer', () =>
    ending('violation', /write_file/, {
      script: [read('a'), together(done, write('a', 'x'))],
      inputs: { max_turns: '2' },
    }));

  test('of turns covers the repairs too', async () => {
    const run = await ending('error', /wrong shape[^]*`max_turns` \(4\)/, {
      script: [read('a'), say('Not JSON.'), read('b'), say('Not JSON.')],
      inputs: { max_turns: '4', output_schema: '{"type": "array"}' },
    });
    expect(run.model.requests).toHaveLength(4);
  });

  test('of tokens leaves room for the closing turn', async () => {
    const script = (request) => ({
      ...readsThen(done)(request),
      usage: { prompt: Math.round(request.size / 4), cached: 1000 },
    });
    const run = await passing({ script, inputs: { max_tokens: '10,000' } });
    const { tokens, notes } = run.report;
    expect(tokens.total).toBeLessThanOrEqual(10_000);
    expect(tokens.total).toBeGreaterThan(6_000);
    expect(tokens.cached).toBe(1000 * run.model.requests.length);
    expect(notes).toEqual([expect.stringContaining('`max_tokens` (10,000)')]);
  });

  test('of tokens that is passed at once still gets its closing turn through a 503', async () => {
    const costly = { ...read('a'), usage: { prompt: 50_000 } };
    const script = [costly, refuse(503, 'Overloaded.'), done];
    const inputs = { max_tokens: '20000', gemini_model: 'gemini-2.5-pro' };
    expect((await passing({ script, inputs })).outputs.summary).toBe('Done.');
  });

  test.each([
    ['is slow', slowly],
    ['hangs', [read('a'), ({ mayCall }) => (mayCall ? silence : done)]],
  ])('of time leaves room for the closing turn when the model %s', async (_, script) => {
    const run = await passing({ script });
    expect(run.report).toMatchObject({
      answer: 'Done.',
      notes: [expect.stringContaining('`timeout_minutes`')],
    });
  });

  test.each([
    ['error', 'error', 'failure'],
    ['warning', 'findings', 'failure'],
    ['never', 'passed', 'success'],
  ])('cuts a review short: with fail_on %s it is %s', async (fail_on, verdict, conclusion) => {
    const pull = await pullRequest();
    const script = readsThen(reviewOf(finding()));
    const run = await runStep({ ...pull, script, inputs: { fail_on, max_turns: '2' } });
    expect(run.verdict).toBe(verdict);
    expect(pull.github).toMatchObject({
      checks: [{ conclusion, annotations: [{ start_line: 20 }] }],
      comments: [{ body: expect.stringMatching(/`max_turns`[^]*Wrong value/) }],
      reviewComments: [{ line: 20 }],
    });
  });

  test('that comes before any edit is no "nothing to change"', async () => {
    const run = await patchRun(readsThen(say('Nothing to change so far.')), { max_turns: '2' });
    expect(run.verdict).toBe('error');
    expect(run.outputs.error).toContain('`max_turns`');
  });
});

const MODELS = ['gemini-3.1-pro-preview', 'gemini-2.5-pro', 'gemini-4-argon'];

describe.each(MODELS)('media, on %s', (gemini_model) => {
  const png = Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
    'base64',
  );
  const files = {
    'good.png': png,
    'cut.png': png.subarray(0, 20),
    'old.bmp': Buffer.from('BM\x1e\0\0\0\0\0\0\0\x1a\0\0\0', 'latin1'),
    'logo.png': `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 9\n`,
  };

  test.each([
    ['old.bmp', 0],
    ['logo.png', 0],
    ['cut.png', 1],
  ])('reading %s fails, and the run goes on', async (file, refusals) => {
    const script = [read('good.png'), read(file), read('none'), done];
    const run = await runStep({ workspace: repository(files), script, inputs: { gemini_model } });
    expect(run.outputs).toMatchObject({ verdict: 'passed', summary: 'Done.' });
    expect(run.model.results()[1]).toContain('cannot be shown');
    expect(run.model.requests.at(-1).media).toMatchObject([{ data: png.toString('base64') }]);
    expect(run.model.rejected).toHaveLength(refusals);
  });
});

test('a blocked command is named, and only the job summary keeps the answer', async () => {
  const script = [call('run_shell_command', { command: 'git diff --stat' }), reviewOf(finding())];
  const run = await ending('violation', /`git diff --stat`.*blocked/, {
    script,
    inputs: { task: 'review' },
  });
  expect(run.summary).toMatch(/<details><summary>⚠️ The withheld answer[^]*Wrong value/);
  const { checks, comments, reviews } = run.github;
  expect(JSON.stringify([checks, comments, reviews, run.outputs, run.log])).not.toContain('Wrong');
});

describe('a patch with no edit', () => {
  const asks = say('I would add hello.txt. Shall I go ahead?');

  test('that asks for leave gets one more turn, and is then an error', async () => {
    const run = await patchRun([asks]);
    expect(run).toMatchObject({ verdict: 'error', model: { requests: [{}, {}] } });
    expect(run.outputs.error).toContain('made no edit');
  });

  test('can still be made in that turn', async () => {
    const run = await patchRun([asks, ...leavePlanMode, write('hello.txt', 'x'), done]);
    expect(run.report.patch.match(/^\+\+\+ .*/gm)).toEqual(['+++ b/hello.txt']);
  });

  test('passes at once with a reason', async () => {
    const run = await patchRun([say('Nothing to change: README.md greets the world.')]);
    expect(run).toMatchObject({ verdict: 'passed', model: { requests: [{}] } });
  });
});

test('a patch is kept when the turn to mend it fails', async () => {
  const run = await patchRun([...leavePlanMode, write('a.json', '{'), done, refuse(400, 'No.')]);
  expect(run.report).toMatchObject({ verdict: 'passed', answer: 'Done.' });
  expect(run.report.notes.at(-1)).toContain('`a.json` cannot be parsed');
});

test('a model that goes round in a loop gets a closing turn', async () => {
  const run = await passing({ script: ({ mayCall }) => (mayCall ? read('a') : done) });
  expect(run.model.requests).toHaveLength(6);
  expect(run.report.notes).toEqual([expect.stringContaining('in a loop')]);
});

test('an unsupported location is named as the cause', async () => {
  const message = 'User location is not supported for the API use.';
  const run = await ending('error', /where this runner is.*Vertex AI/, {
    script: [refuse(400, message, undefined, 'FAILED_PRECONDITION')],
  });
  expect(run.outputs.error).not.toContain('gemini_model');
});

test.each([
  ['as its response', (error) => error],
  ['within its stream', (error) => ({ ...say('Half'), trailer: JSON.stringify(error) })],
])('an error that quotes the key %s leaks no part of it', async (_, send) => {
  const run = await runStep({ script: [send(refuse(400, `${'x'.repeat(175)}${KEY}`))] });
  expect(run.outputs.error).toContain('[redacted]');
  expect(run.outputs.error).not.toContain(KEY.slice(0, 12));
});
