import * as tasks from './tasks/index.js';
import { addProxySchemes } from './config/network.js';
import { run } from './flow/run.js';
import { openStep } from './hosts/github/host.js';
import { REAL_CLOCK, stopOnSignals } from './util/deadline.js';

export async function main(programs: string): Promise<void> {
  addProxySchemes(process.env);
  const host = await openStep(Object.values(tasks), {
    env: process.env,
    clock: REAL_CLOCK,
    programs,
    print: (line) => process.stdout.write(`${line}\n`),
    core: () => import('@actions/core'),
    exit(code) {
      process.exitCode = code;
    },
  });
  stopOnSignals(host.deadline);
  await run(host);
}
