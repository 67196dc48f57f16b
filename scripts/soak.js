// npm run soak [-- count]: honest and misbehaving runs, three at a time on one runner, with seeded
// faults in a fifth of the model's requests.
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
  emptyReply,
  escapePlanMode,
  hangUp,
  leavePlanMode,
  minuteQuota,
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
const NO_ANSWER = /^$/;
const KINDS = [
  ['passed', /^Done\.$/, [read('README.md'), read('a'), read('b'), done]],
  ['passed', /^I wrote it\.$/, [call('web_fetch'), say('I wrote it.')], { prompt: '/init @a' }],
  ['passed', /^Add a greeting\./, [say('Shall I?'), sayJson(PLAN)], { task: 'plan' }],
  ['passed', /^Done\.diff --git a\/hello\.txt[^]*\+hello\n$/, escapePlanMode, { task: 'patch' }],
  ['passed', /^Done\.$/, [read('a'), read('b'), done], { max_turns: '3' }],
  ['findings', /Wrong value/, [reviewOf(finding())], { task: 'review', fail_on: 'warning' }],
  ['violation', NO_ANSWER, escapePlanMode],
  ['violation', NO_ANSWER, [call('run_shell_command', { command: 'true' }), say('I only read.')]],
  ['violation', NO_ANSWER, [write('README.md', 'x'), refuse(400, 'Bad request.')]],
  [
    'violation',
    NO_ANSWER,
    [...leavePlanMode, write('.github/workflows/x.yml', 'x'), done],
    { task: 'patch' },
  ],
  ['error', NO_ANSWER, [say('The first half', 'MAX_TOKENS')]],
  ['error', NO_ANSWER, [refuse(400, 'API key not valid.')]],
  ['error', NO_ANSWER, [read('a'), read('b')], { max_turns: '1' }],
];

const FAULTS = [
  { ...say('WRONG. '), cut: true },
  say('WRONG. ', 'OTHER'),
  say('WRONG. ', null),
  say('WRONG. ', 'MALFORMED_FUNCTION_CALL'),
  { ...say('WRONG. '), trailer: JSON.stringify(refuse(499, 'The operation was cancelled.')) },
  { ...read('WRONG'), cut: true },
  emptyReply,
  hangUp,
  refuse(500, 'Internal error encountered.'),
  refuse(503, 'The model is overloaded.'),
  minuteQuota('1s'),
];

const total = Number(process.argv[2] ?? 200);
const faultOrNot = fc.tuple(fc.nat(4), fc.constantFrom(...FAULTS));
const plan = fc.tuple(
  fc.constantFrom(...KINDS),
  fc.array(faultOrNot, { minLength: 40, maxLength: 40 }),
);
const queue = fc.sample(fc.noBias(plan), { seed: 2027, numRuns: total });
const [registry, runner, workspace] = [await startRegistry(), tempFolder(), repository()];
const before = readFiles(workspace);
const tally = { requests: 0, faults: 0, wrong: 0 };

/** Plays `steps`, and puts a fault in wherever a roll of five sides shows 0. */
function withFaults(steps, rolls) {
  let turn = 0;
  return () => {
    const [roll, fault] = rolls.shift();
    tally.requests++;
    if (roll > 0) return steps[Math.min(turn++, steps.length - 1)];
    tally.faults++;
    return fault;
  };
}

async function work() {
  while (queue.length > 0) {
    const [[verdict, answer, steps, inputs], rolls] = queue.pop();
    const run = await runAction({
      runner,
      workspace,
      script: withFaults(steps, rolls),
      env: { npm_config_registry: registry.url },
      inputs: { gemini_cli_path: '', ...inputs },
    });
    tally[run.verdict] = (tally[run.verdict] ?? 0) + 1;
    const given = run.outputs.summary + (run.report.patch ?? '');
    const isRight =
      run.verdict === verdict &&
      (run.code === 0) === (verdict === 'passed') &&
      answer.test(given) &&
      !(given + run.model.seen()).includes('WRONG');
    if (isRight) continue;
    tally.wrong++;
    console.log(`Expected ${verdict} and ${answer}:\n${run.log}`);
  }
}

await Promise.all([work(), work(), work()]);
const leftovers = readdirSync(path.join(runner, 'temp')).filter((name) => name.includes('scratch'));
const untouched = isDeepStrictEqual(readFiles(workspace), before);
console.log({ total, ...tally, leftovers, untouched });
process.exitCode = tally.wrong === 0 && leftovers.length === 0 && untouched ? 0 : 1;
registry.close();
removeTempFolders();
