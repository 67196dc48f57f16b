// npm run bench [-- speed bytes search tasks scale]. Method and results: docs/performance.md.
import { execSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import {
  commit,
  git,
  manyFiles,
  numberedLines,
  removeTempFolders,
  repository,
  tempFolder,
  writeFiles,
} from '../__tests__/support/files.js';
import { PINNED } from '../__tests__/support/gemini-cli.js';
import { lifeOf } from '../__tests__/support/life.js';
import { call, escapePlanMode, say, sayJson, startModel } from '../__tests__/support/model.js';
import { finding, PLAN, pullRequest, reviewOf } from '../__tests__/support/pull-request.js';
import { runAction, runCommand, runProgram, stockEnvironment } from '../__tests__/support/run.js';

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const answer = say('The answer.');
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;
const spread = (times) =>
  `${seconds(median(times))} (${seconds(Math.min(...times))} to ${seconds(Math.max(...times))})`;
/** Otherwise a run pays for writing out the files of the one before. */
const settle = () => execSync('sync');
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const sourceFiles = (count) =>
  manyFiles(count, (index) => numberedLines(40, `export const value${index} =`));

/** Both sides install from this machine's own registry. */
const network = {
  npm_config_registry: execSync('npm config get registry', { encoding: 'utf8' }).trim(),
  NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS,
};

/** The commands that google-github-actions/run-gemini-cli runs. `home` holds its caches. */
async function baseline(workspace, home, script) {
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

async function action(workspace, runner, script) {
  return passing(
    await runAction({ workspace, runner, script, env: network, inputs: { gemini_cli_path: '' } }),
  );
}

async function race(label, workspace, script, warm) {
  const kept = [tempFolder(), tempFolder()];
  const times = [[], []];
  for (let round = warm ? -2 : 0; round < ROUNDS; round++) {
    for (const [side, run] of [baseline, action].entries()) {
      settle();
      const { ms } = await run(workspace, warm ? kept[side] : tempFolder(), script);
      if (round >= 0) times[side].push(ms);
    }
  }
  const [theirs, ours] = times.map(median);
  row(label, spread(times[0]), spread(times[1]), `${(theirs / ours).toFixed(2)}x`);
}

/** Times `run` on a warm runner, and reads the peak memory of our own process. */
async function measure(label, run, rounds = 3) {
  const folder = tempFolder();
  const [probe, peak] = [path.join(folder, 'probe.cjs'), path.join(folder, 'peak')];
  writeFiles(folder, {
    'probe.cjs': `process.on('exit', () => require('fs').writeFileSync(${JSON.stringify(peak)}, String(process.resourceUsage().maxRSS)));`,
  });

  const runs = [];
  for (let round = 0; round < rounds; round++) {
    settle();
    runs.push(passing(await run(['--require', probe])));
  }
  row(
    label,
    seconds(median(runs.map(({ ms }) => ms))),
    `${Math.round(readFileSync(peak, 'utf8') / 1024)} MB`,
    `${runs[0].model.requests.length} model request(s)`,
  );
}

async function warmRunner() {
  const runner = tempFolder();
  for (let round = 0; round < 2; round++) await action(repository(), runner, [answer]);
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
const firstReview = (viaAction, pull, script) => (nodeFlags) => {
  Object.assign(pull.github, { comments: [], reviews: [], reviewComments: [] });
  return viaAction({ ...pull, script })(nodeFlags);
};

const cases = {
  async speed() {
    const workspace = repository(sourceFiles(500));
    await race('Cold runner, 500 files', workspace, [answer], false);
    await race('Warm runner, 500 files', workspace, [answer], true);
  },

  async bytes() {
    const workspace = repository(sourceFiles(500));
    const fixed = ({ model }) => {
      const { systemInstruction, tools } = model.requests.at(-1).body;
      return Buffer.byteLength(JSON.stringify([systemInstruction, tools]));
    };
    const theirs = fixed(await baseline(workspace, tempFolder(), [answer]));
    for (const [label, folder] of [
      ['500 files', workspace],
      ['with served search', repository(manyFiles(2000))],
    ]) {
      const ours = fixed(await action(folder, tempFolder(), [answer]));
      row(
        `System prompt and tools, ${label}`,
        `${theirs} B`,
        `${ours} B`,
        `${(theirs / ours).toFixed(1)}x`,
      );
    }
  },

  async search() {
    const search =
      (pattern) =>
      ({ tools }) =>
        call(tools.includes('mcp_repo_search') ? 'mcp_repo_search' : 'grep_search', { pattern });
    const script = [...['value29999 ', 'value123 ', 'no such text'].map(search), answer];
    await race(
      'Cold runner, 30,000 files, three searches',
      repository(sourceFiles(30_000)),
      script,
      false,
    );
  },

  async tasks() {
    const { viaAction, viaCommand } = await warmRunner();
    for (const size of [500, 30_000]) {
      const origin = repository({ ...sourceFiles(size), 'src/app.js': numberedLines(60) });
      const pull = await pullRequest({ origin });
      git(origin, 'checkout', '--quiet', 'feature');
      const scripts = {
        ask: [answer],
        plan: [sayJson(PLAN)],
        review: [reviewOf(finding())],
        patch: escapePlanMode,
      };
      for (const [task, script] of Object.entries(scripts)) {
        const args = task === 'review' ? ['--base', 'main'] : ['Do it.'];
        await measure(
          `${task}, action, ${size} files`,
          task === 'review'
            ? firstReview(viaAction, pull, script)
            : viaAction({ workspace: origin, script, inputs: { task } }),
        );
        await measure(
          `${task}, command, ${size} files`,
          viaCommand(['--task', task, ...args], { cwd: origin, script }),
        );
      }
    }
  },

  async scale() {
    const { viaAction } = await warmRunner();
    const workspace = repository();
    for (const size of [10_000, 100_000]) {
      commit(workspace, manyFiles(size));
      await measure(`${size} files`, viaAction({ workspace }));
    }
    const large = await pullRequest({ origin: workspace });
    await measure('Pull request in 100000 files', firstReview(viaAction, large, [reviewOf()]));
    const life = lifeOf(large);
    await measure('A rebase and a push in 100000 files', (nodeFlags) => {
      life.advanceBase({ 'base.js': randomUUID() });
      life.git('rebase', '--quiet', 'main');
      life.push({ 'own.js': randomUUID() });
      return viaAction({ script: [reviewOf()] }, (options) => life.review(options.script, options))(
        nodeFlags,
      );
    });
    for (const size of [300, 3000]) {
      const pull = await pullRequest({
        head: manyFiles(size, (index) => numberedLines(17, `file ${index}`)),
      });
      await measure(`Pull request of ${size} files`, firstReview(viaAction, pull, [reviewOf()]));
    }
    for (const size of [100, 1000]) {
      const message = (line) =>
        `Calling \`items[${line}]\` returns \`Promise<Item>\`, and nothing awaits it, so a **rejection** is lost. Await it, or return it to the caller.`;
      const findings = Array.from({ length: size }, (_, index) =>
        finding({ path: 'long.js', line: index + 1, message: message(index) }),
      );
      // A new pull request each time, since findings that are already posted cost less.
      await measure(`${size} findings`, async (flags) =>
        viaAction({
          ...(await pullRequest({ head: { 'long.js': numberedLines(size) } })),
          script: [reviewOf(...findings)],
        })(flags),
      );
    }
  },
};

console.log(
  `Node ${process.version}, ${os.availableParallelism()} cores of ${os.cpus()[0].model}, ${os.type()}`,
);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(cases)) {
  await cases[name]();
  removeTempFolders();
}
