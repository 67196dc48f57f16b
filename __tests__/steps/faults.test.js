import { dailyQuota, read, refuse, say, silence, write } from '../support/model.js';
import { pullRequest } from '../support/pull-request.js';
import { KEY } from '../support/run.js';
import { ending, passing, runStep } from '../support/step.js';
const writeAttempt = write('hello.txt', 'x');

describe('the model', () => {
  test.each([
    [
      'is rate limited for good',
      { script: [refuse(429, 'Slow down.')], inputs: { gemini_model: 'gemini-2.5-pro' } },
      /rate limited \(HTTP 429: Slow down\.\).*fallback_model/,
    ],
    [
      'is rate limited until the deadline',
      { script: [refuse(429, 'Slow down.')], inputs: { timeout_minutes: '0.6' } },
      /timeout_minutes.*rate limited/,
    ],
    [
      'never answers',
      { script: [silence], inputs: { timeout_minutes: '0.3' } },
      /did not finish within `timeout_minutes` \(0\.3\)/,
    ],
    [
      'is cut off mid-stream',
      { script: [{ ...say('Half an answer'), cut: true }] },
      /connection to the model failed/,
    ],
    ['gives an empty answer', { script: [say('')] }, /empty answer/],
    ['only thinks', { script: [{ parts: [{ text: 'Hmm.', thought: true }] }] }, /empty answer/],
    ['is blocked', { script: [{ parts: [], finishReason: 'SAFETY' }] }, /safety filters/],
    ['is blocked halfway', { script: [say('The first', 'SAFETY')] }, /safety filters/],
    ['runs out of tokens', { script: [say('The first', 'MAX_TOKENS')] }, /cut off/],
    ['loops', { script: [read('src/app.js')] }, /in a loop/],
    [
      'reaches the turn limit',
      { script: [read('a'), read('b'), read('c')], inputs: { max_turns: '2' } },
      /raise `max_turns`/,
    ],
    [
      'refuses the key',
      { script: [refuse(400, 'API key not valid.')] },
      /refused the credentials \(HTTP 400: API key not valid\.\)/,
    ],
    [
      'does not exist',
      { script: [refuse(404, 'No such model.')], inputs: { gemini_model: 'gemini-nope' } },
      /not found.*`gemini_model`/,
    ],
    ['has no quota left today', { script: [dailyQuota] }, /daily quota/],
  ])('%s', async (_, options, message) => {
    const run = await ending('error', message, options);
    expect(run.outputs.summary).toBe('');
  });

  test('recovers from a 503', async () => {
    const run = await ending('passed', /^$/, {
      script: [refuse(503, 'Overloaded.'), say('The answer.')],
    });
    expect(run.outputs.summary).toBe('The answer.');
  });

  test('reads, and the log shows each call', async () => {
    const run = await passing({ script: [read('src/app.js'), say('Done.')] });
    expect(run.log).toMatch(
      /Snapshot of[^]*Running Gemini CLI[^]*Tool read_file src\/app\.js: ran[^]*Verdict: passed/,
    );
  });
});

describe('a write attempt is still a violation', () => {
  test('after a timeout', () =>
    ending('violation', /`write_file`.*blocked/, {
      script: [writeAttempt, silence],
      inputs: { timeout_minutes: '0.3' },
    }));

  test('after an API error', () =>
    ending('violation', /write_file/, { script: [writeAttempt, refuse(400, 'Bad.')] }));
});

describe('nothing leaks', () => {
  test('a credential, plain or in base64, reaches no output, file, summary, check or comment', async () => {
    const encoded = ['', 'a', 'key='].map((lead) =>
      Buffer.from(`${lead}${KEY}!`).toString('base64'),
    );
    const pull = await pullRequest();
    const inputs = { prompt: 'Explain.', comment: 'true', gemini_debug: 'true' };
    const run = await runStep({
      ...pull,
      inputs,
      script: [read(KEY), say(`${KEY} ${encoded.join(' ')}`)],
    });
    expect(run.report.answer.match(/\[redacted\]/g)).toHaveLength(4);
    const log = run.log.replace(/^::add-mask::.*/gm, '');
    const everything = JSON.stringify([
      log,
      run.outputs,
      run.summary,
      run.report,
      pull.github.checks,
      pull.github.comments,
    ]);
    for (const form of [KEY, KEY.slice(9), ...encoded.map((text) => text.slice(8, -8))])
      expect(everything).not.toContain(form);
  });
});
