// How the benchmark runs each side, and takes its time and memory.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import {
  git,
  manyFiles,
  numberedLines,
  repository,
  tempFolder,
  writeFiles,
} from '../../__tests__/support/files.js';
import { PINNED } from '../../__tests__/support/gemini-cli.js';
import { say, startModel } from '../../__tests__/support/model.js';
import { inOneEvent } from '../../__tests__/support/release.js';
import {
  runAction,
  runCommand,
  runProgram,
  stockEnvironment,
} from '../../__tests__/support/run.js';

export const ROUNDS = Number(process.env.ROUNDS ?? 5);
export const answer = say('The answer.');
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;
export const spread = (times) =>
  `${seconds(median(times))} (${seconds(Math.min(...times))} to ${seconds(Math.max(...times))})`;
export const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
export const sourceFiles = (count) =>
  manyFiles(count, (index) => numberedLines(40, `export const value${index} =`));

/** Otherwise a run pays for writing out, or removing, the files of the one before. */
export const settle = () => execSync('sleep 1 && sync');

/** A checkout has its objects in a pack, since it came from a fetch. */
export function packed(root) {
  git(root, 'repack', '-a', '-d', '--quiet');
  return root;
}

/** Both sides install from this machine's own registry. */
const network = {
  npm_config_registry: execSync('npm config get registry', { encoding: 'utf8' }).trim(),
  NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS,
};

/** The commands that google-github-actions/run-gemini-cli runs. `home` holds its caches. */
export async function baseline(workspace, home, script) {
  const model = await startModel(script);
  const prefix = path.join(home, 'global');
  const env = {
    ...stockEnvironment(model, home),
    ...network,
    npm_config_prefix: prefix,
    PATH: `${prefix}/bin:${process.env.PATH}`,
  };
  const step = `npm install --silent --no-audit --prefer-offline --global @google/gemini-cli@${PINNED} &&
    gemini --version && gemini --yolo --prompt 'What is this project?' --output-format json`;
  const run = await runProgram('bash', ['-c', step], { cwd: workspace, env });
  model.close();
  if (!run.stdout.includes('The answer.')) throw new Error(`The baseline failed:\n${run.log}`);
  return { ...run, model };
}

function passing(run) {
  if (run.code !== 0) throw new Error(`The run failed:\n${run.log}`);
  return run;
}

export async function action(workspace, runner, script, build) {
  return passing(
    await runAction({
      workspace,
      runner,
      script,
      action: build,
      env: network,
      inputs: { gemini_cli_path: '' },
    }),
  );
}

/** The times of the baseline and of the action, which take turns. */
export async function race(workspace, script, warm) {
  const kept = [tempFolder(), tempFolder()];
  const times = [[], []];
  for (let round = warm ? -2 : 0; round < ROUNDS; round++) {
    for (const [side, run] of [baseline, action].entries()) {
      settle();
      const { ms } = await run(workspace, warm ? kept[side] : tempFolder(), script);
      if (round >= 0) times[side].push(ms);
    }
  }
  return times;
}

/** One run, with the peak memory of our own process and the time until its first model request. */
export async function probed(run) {
  const folder = tempFolder();
  const [probe, peak] = [path.join(folder, 'probe.cjs'), path.join(folder, 'peak')];
  writeFiles(folder, {
    'probe.cjs': `process.on('exit', () => require('fs').writeFileSync(${JSON.stringify(peak)}, String(process.resourceUsage().maxRSS)));`,
  });
  settle();
  const { ms, model } = passing(await run(['--require', probe]));
  const firstRequestMs = model.requests[0]?.at - (performance.now() - ms);
  const megabytes = Math.round(readFileSync(peak, 'utf8') / 1024);
  return { ms, firstRequestMs, megabytes, requests: model.requests.length };
}

/** Prints the median time and the highest memory of three runs. */
export async function measure(label, run) {
  const runs = [];
  for (let round = 0; round < 3; round++) runs.push(await probed(run));
  const megabytes = Math.max(...runs.map((one) => one.megabytes));
  const time = seconds(median(runs.map(({ ms }) => ms)));
  row(label, time, `${megabytes} MB`, `${runs[0].requests} model request(s)`);
}

/** `build` is another release's action. */
export async function warmRunner(build) {
  const runner = tempFolder();
  for (let round = 0; round < 2; round++)
    await action(repository(), runner, [inOneEvent(answer)], build);
  return {
    viaAction:
      (options, run = runAction) =>
      (nodeFlags) =>
        run({
          ...options,
          runner,
          nodeFlags,
          inputs: { gemini_cli_path: '', ...options.inputs },
        }),
    viaCommand: (args, options) => (nodeFlags) =>
      runCommand(args, {
        ...options,
        nodeFlags,
        cli: [],
        env: { XDG_CACHE_HOME: path.join(runner, 'tools') },
      }),
  };
}

/** Each round starts with nothing posted, since an unchanged pull request is not reviewed twice. */
export const firstReview = (viaAction, pull, script, more) => (nodeFlags) => {
  Object.assign(pull.github, { comments: [], reviews: [], reviewComments: [] });
  return viaAction({ ...pull, script, ...more })(nodeFlags);
};
