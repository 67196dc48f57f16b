import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ending } from '../support/ending.js';
import { repository, tempFolder } from '../support/files.js';
import { call, dailyQuota, read, refuse, say, silence, write } from '../support/model.js';
import { pullRequest } from '../support/pull-request.js';
import { KEY, runAction, wrappedCli } from '../support/run.js';
import { commandsIn } from '../support/runner-commands.js';

const posix = process.platform === 'win32' ? test.skip : test;

const cli = (code) => ({ gemini_cli_path: wrappedCli(code) });
const writeAttempt = write('hello.txt', 'x');

describe('the model', () => {
  // These mostly wait between requests, so they run side by side.
  test.concurrent.each([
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

  test.concurrent('recovers from a 503', async () => {
    const run = await ending('passed', /^$/, {
      script: [refuse(503, 'Overloaded.'), say('The answer.')],
    });
    expect(run.outputs.summary).toBe('The answer.');
  });

  test.concurrent('is slow, and the log shows each call and a heartbeat meanwhile', async () => {
    let output;
    const afterHeartbeat = async () => {
      while (!/Tool read_file src\/app\.js: ran[^]*Still working/.test(output.stdout))
        await sleep(100);
      return say('Done.');
    };
    const run = await ending('passed', /^$/, {
      script: [read('src/app.js'), afterHeartbeat],
      onStart: (_, live) => (output = live),
    });
    expect(run.log).toMatch(/Snapshot of[^]*Running Gemini CLI[^]*Verdict: passed/);
    expect(run.log).not.toMatch(/Policy file warning|256-color/);
  });
});

describe('the CLI', () => {
  const forEver = 'setInterval(() => {}, 1000);';

  test.each([
    ['crashes', "throw new TypeError('Broken');", /crashed with status 1 \(TypeError: Broken\)/],
    ['prints garbage', "console.log('<html>');", /printed no JSON result/],
    [
      'claims success with no evidence',
      `console.log('{"response": "Fine."}');`,
      /No request from Gemini CLI reached the gateway/,
    ],
    [
      'floods its output',
      "for (;;) await new Promise((done) => process.stdout.write('x'.repeat(1e6), done));",
      /flooded/,
    ],
    [
      'floods its errors',
      "for (;;) await new Promise((done) => process.stderr.write('x'.repeat(1e6), done));",
      /flooded/,
    ],
  ])('%s', (_, code, message) => ending('error', message, { inputs: cli(code) }));

  test.each([
    ['ignores SIGTERM', `process.on('SIGTERM', () => {}); ${forEver}`],
    ['leaves its output open', `console.log('{"response": "Fine."}'); ${forEver}`],
  ])('%s', (_, code) =>
    ending('error', /timeout_minutes/, { inputs: { ...cli(code), timeout_minutes: '0.2' } }),
  );
});

describe('a write attempt is still a violation', () => {
  test('after a timeout', () =>
    ending('violation', /`write_file`.*blocked/, {
      script: [writeAttempt, silence],
      inputs: { timeout_minutes: '0.3' },
    }));

  test('after an API error', () =>
    ending('violation', /write_file/, { script: [writeAttempt, refuse(400, 'Bad.')] }));

  test('after a crash at the very next request', () => {
    const crash = `const { fetch } = globalThis; let calls = 0;
      globalThis.fetch = (...args) => (/generate/i.test(args[0]) && ++calls === 2 ? process.kill(process.pid, 'SIGKILL') : fetch(...args)); await real();`;
    return ending('violation', /write_file/, {
      script: [writeAttempt, silence],
      inputs: cli(crash),
    });
  });
});

posix.each(['SIGINT', 'SIGTERM'])(
  "%s writes the report and closes the check before the runner's next signal",
  async (name) => {
    let child;
    const cancel = () => {
      child.kill(name);
      // What the runner does next, in the end.
      setTimeout(() => child.kill('SIGKILL'), 7500).unref();
      return silence;
    };
    const inputs = cli("process.on('SIGTERM', () => {}); process.exit = () => {}; await real();");
    const run = await ending('error', /cancelled/, {
      script: [cancel],
      inputs,
      onStart: (started) => (child = started),
    });
    expect(run.check.conclusion).toBe('cancelled');
  },
);

const canMount =
  spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'none', tempFolder()]).status === 0;

(canMount ? test : test.skip)('a full disk is an error that says so', async () => {
  const runner = tempFolder();
  const temp = path.join(runner, 'temp');
  mkdirSync(temp);
  // The small disk exists only for this process, so what is on it is copied out at the end.
  const script =
    'd=$0; mkdir $d.small; mount -t tmpfs -o size=1m none $d; "$@"; s=$?; cp -r $d/. $d.small; umount $d; cp -r $d.small/. $d; exit $s';
  await ending('error', /disk is full/, {
    runner,
    base: { 'big.txt': 'x'.repeat(3e6) },
    wrapper: ['unshare', '-rm', 'sh', '-c', script, temp],
  });
});

describe('nothing leaks', () => {
  test('a credential, plain or in base64, reaches no output, file, summary, check or comment', async () => {
    const encoded = ['', 'a', 'key='].map((lead) =>
      Buffer.from(`${lead}${KEY}!`).toString('base64'),
    );
    const pull = await pullRequest();
    const inputs = { prompt: 'Explain.', comment: 'true', gemini_debug: 'true' };
    const run = await runAction({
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

  posix('no text from the model, the CLI or a file name acts as a workflow command', async () => {
    const attack =
      '\n::set-env name=A::planted\r  ::add-path::planted\nx ##[set-output name=a;]planted';
    const workspace = repository({ 'a.txt': 'a', [attack]: { link: '/nowhere' } });
    const inputs = cli(`console.error(${JSON.stringify(attack)}); await real();`);
    const run = await runAction({
      workspace,
      inputs,
      env: { RUNNER_DEBUG: '1' },
      script: [call(attack), read(attack), say(attack)],
    });
    expect(run.verdict).toBe('passed');
    expect(run.log.match(/planted/g).length).toBeGreaterThan(8);
    expect([...new Set(commandsIn(run.log).map(({ name }) => name))]).toEqual([
      'add-mask',
      'group',
      'endgroup',
    ]);
  });
});
