import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { ending } from '../support/ending.js';
import { repository, tempFolder } from '../support/files.js';
import { call, read, say, silence, write } from '../support/model.js';
import { runAction, wrappedCli } from '../support/run.js';
import { commandsIn } from '../support/runner-commands.js';

const posix = process.platform === 'win32' ? test.skip : test;

const cli = (code) => ({ gemini_cli_path: wrappedCli(code) });
const writeAttempt = write('hello.txt', 'x');

describe('the CLI', () => {
  const forEver = 'setInterval(() => {}, 1000);';

  test.each([
    ['crashes', "throw new TypeError('Broken');", /crashed with status 1 \(TypeError: Broken\)/],
    ['prints garbage', "console.log('<html>');", /printed no JSON result/],
    [
      'claims success with no evidence',
      `console.log('{"response": "Fine."}');`,
      /stopped before the model had answered/,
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
    ending('error', /timeout_minutes/, { inputs: { ...cli(code), timeout_minutes: '0.05' } }),
  );
});

describe('a write attempt is still a violation', () => {
  test('after a crash at the very next request', () => {
    const crash = `const { fetch } = globalThis; let calls = 0;
      globalThis.fetch = (...args) => (/generate/i.test(args[0]) && ++calls === 2 ? process.kill(process.pid, 'SIGKILL') : fetch(...args)); await real();`;
    return ending('violation', /write_file/, {
      script: [writeAttempt, silence],
      inputs: cli(crash),
    });
  });
});

posix(
  "SIGTERM writes the report and closes the check before the runner's next signal",
  async () => {
    let child;
    const cancel = () => {
      child.kill('SIGTERM');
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
