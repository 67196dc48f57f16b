// Runs a whole step inside the test's process, from the source, with a fake CLI and a clock that jumps.
import { run } from '../../src/flow/run.js';
import { openStep } from '../../src/hosts/github/host.js';
import * as allTasks from '../../src/tasks/index.js';
import { jumpingClock } from './clock.js';
import { ending as endingWith } from './ending.js';
import { installFakeCli } from './fake-cli.js';
import { copiesOf, repository } from './files.js';
import { PROGRAMS } from './gemini-cli.js';
import { lifeOf as lifeWith } from './life.js';
import { say, startModel } from './model.js';
import { stepEnvironment, stepResult } from './run.js';

/** Writes to the log what `@actions/core` would, apart from its escapes. */
function fakeCore(lines, outputs) {
  const command =
    (name) =>
    (text = '', { file, startLine } = {}) =>
      lines.push(
        `::${name}${file ? ` file=${file},line=${startLine}` : ''}::${text.replaceAll('\n', '%0A')}`,
      );
  return {
    setOutput: (name, value) => (outputs[name] = String(value)),
    setSecret: command('add-mask'),
    startGroup: command('group'),
    endGroup: command('endgroup'),
    info: (text) => lines.push(text),
    ...Object.fromEntries(['notice', 'warning', 'error'].map((name) => [name, command(name)])),
  };
}

/** The model, with a silence that lasts until the run's next timer. */
export function startModelOn(clock, script = [say('The answer.')]) {
  const play = (step) => async (request) => {
    const reply = await (typeof step === 'function'
      ? step(Object.assign(request, { clock }))
      : step);
    request.at = clock.now();
    if (reply.silent && !reply.forReal) setImmediate(clock.skipToTimer);
    return reply;
  };
  return startModel([script].flat().map(play));
}

/** Takes what `runAction` takes, and gives what it gives. */
export async function runStep(options = {}) {
  const {
    clock = jumpingClock(),
    tasks = Object.values(allTasks),
    install = installFakeCli,
  } = options;
  const model = await startModelOn(clock, options.script);
  const step = stepEnvironment(options, model);
  const [lines, outputs] = [[], {}];
  let code;
  const host = await openStep(tasks, {
    env: Object.fromEntries(Object.entries(step.env).filter(([, value]) => value !== undefined)),
    clock,
    programs: PROGRAMS,
    print: (line) => lines.push(line),
    core: async () => fakeCore(lines, outputs),
    exit: (given) => (code = given),
  });
  options.onStart?.(host);
  await run(host, install).finally(model.close);
  return { ...stepResult(step, outputs), code, log: lines.join('\n'), model };
}

const smallApp = () => [repository({ 'src/app.js': 'changed 20\n' })];

export const lifeOf = (pull, options) => lifeWith(pull, { run: runStep, ...options });
export const ending = (verdict, message, options) =>
  endingWith(verdict, message, { runWith: runStep, ...options });

export async function passing(options) {
  const run = await runStep({ workspace: copiesOf(smallApp)[0], ...options });
  expect(run.outputs.error).toBe('');
  expect(run).toMatchObject({ verdict: 'passed', code: 0, leftovers: [] });
  return run;
}
