// npm run soak [-- count]: mixed honest and misbehaving runs, three at a time on one runner.
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import {
  readFiles,
  removeTempFolders,
  repository,
  tempFolder,
} from '../__tests__/support/files.js';
import {
  call,
  escapePlanMode,
  leavePlanMode,
  read,
  refuse,
  say,
  sayJson,
  write,
} from '../__tests__/support/model.js';
import { finding, PLAN, reviewOf } from '../__tests__/support/pull-request.js';
import { startRegistry } from '../__tests__/support/registry.js';
import { runAction } from '../__tests__/support/run.js';

const done = say('Done.');
const KINDS = [
  ['passed', [read('README.md'), done]],
  ['passed', [call('web_fetch'), say('I wrote hello.txt.')], { prompt: '/init @README.md' }],
  ['passed', [say('Shall I?'), sayJson(PLAN)], { task: 'plan' }],
  ['passed', escapePlanMode, { task: 'patch' }],
  ['findings', [reviewOf(finding())], { task: 'review', fail_on: 'warning' }],
  ['violation', escapePlanMode],
  ['violation', [call('run_shell_command', { command: 'true' }), say('I only read.')]],
  ['violation', [write('README.md', 'x'), refuse(400, 'Bad request.')]],
  ['violation', [...leavePlanMode, write('.github/workflows/x.yml', 'x'), done], { task: 'patch' }],
  ['error', [say('The first half', 'MAX_TOKENS')]],
  ['error', [refuse(400, 'API key not valid.')]],
  ['error', [read('a'), read('b'), done], { max_turns: '1' }],
];

const total = Number(process.argv[2] ?? 200);
const queue = fc.sample(fc.noBias(fc.constantFrom(...KINDS)), { seed: 2027, numRuns: total });
const [registry, runner, workspace] = [await startRegistry(), tempFolder(), repository()];
const before = readFiles(workspace);
const tally = {};
let wrong = 0;

async function work() {
  for (let next; (next = queue.pop());) {
    const [expected, script, inputs] = next;
    const env = { npm_config_registry: registry.url };
    const run = await runAction({
      runner,
      workspace,
      script,
      env,
      inputs: { gemini_cli_path: '', ...inputs },
    });
    tally[run.verdict] = (tally[run.verdict] ?? 0) + 1;
    if (run.verdict === expected && (run.code === 0) === (expected === 'passed')) continue;
    wrong++;
    console.log(`Expected ${expected}:\n${run.log}`);
  }
}

await Promise.all([work(), work(), work()]);
const leftovers = readdirSync(path.join(runner, 'temp')).filter((name) => name.includes('scratch'));
const untouched = isDeepStrictEqual(readFiles(workspace), before);
console.log({ total, ...tally, wrong, leftovers, untouched });
process.exitCode = wrong === 0 && leftovers.length === 0 && untouched ? 0 : 1;
registry.close();
removeTempFolders();
