import { stopwatch, together } from '../util/async.js';
import { redactDeep } from '../util/redact.js';
import { installCli } from '../agent/gemini/install.js';
import { earlyReport } from '../report/report.js';
import { conclude, type Outcome } from './conclude.js';
import { converse } from './converse.js';
import type { Job } from './job.js';
import { prepare } from './prepare.js';
import { inScratch } from './scratch.js';

async function stages(job: Job, scratch: string): Promise<Outcome> {
  const { options, folders, log } = job;
  const version = options.inputs.gemini_cli_version;
  const { time, phases } = stopwatch();

  const [cli, prepared] = await together(
    job.signal,
    async (signal) =>
      options.cli ?? time('install', installCli(version, folders.cache, { scratch, log, signal })),
    (signal) => time('snapshot', prepare(job, scratch, signal)),
  );

  const conversation = await time('gemini', converse(job, prepared, cli, scratch));
  return conclude(job, prepared, cli, conversation, phases);
}

/** Options in, report out. Whatever goes wrong becomes a verdict, and no scratch file remains. */
export async function run(job: Job): Promise<Outcome> {
  const outcome = await inScratch(job, (scratch) =>
    stages(job, scratch).catch((error: unknown): Outcome => {
      job.log.debug(String(error instanceof Error ? error.stack : error));
      const cause: unknown = job.signal.aborted ? job.signal.reason : error;
      return { report: earlyReport(cause, job.options.task.name) };
    }),
  );
  return { ...outcome, report: redactDeep(outcome.report, job.redact) };
}
