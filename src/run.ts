import type { AuditedAgent, InstallAgent } from './agent/agent.js';
import { installGemini } from './agent/factory.js';
import { prepare, type Assignment, type Job } from './prepare.js';
import {
  createReport,
  filesOf,
  verifiedResult,
  type Files,
  type Outcome,
} from './report/outcome.js';
import type { Report } from './report/report.js';
import type { Effect } from './tasks/effect.js';
import { settle, stopwatch, together } from './util/async.js';
import { Skip } from './util/failure.js';
import type { Log } from './util/log.js';
import { redactDeep, type Redact } from './util/redact.js';
import { withScratchFolder } from './util/scratch.js';

/** Where a run takes place: GitHub Actions or a terminal. `run` calls the methods in this order. */
export interface Host {
  readonly log: Log;
  readonly redact: Redact;
  /** Checks the inputs, and that this run may take place. */
  start(): Promise<Job>;
  /** Finds out what the run is about. */
  gather(job: Job, signal: AbortSignal): Promise<Assignment>;
  /** Returns where the patch is, if there is one. */
  save(files: Files): Promise<string | undefined>;
  publish(report: Report, effects: Effect[]): Promise<void>;
}

/** Whatever goes wrong on the way becomes the verdict, and is published like any other. */
export async function run(host: Host, install: InstallAgent = installGemini): Promise<Report> {
  const { value: job, error } = await settle(host.start());
  const outcome: Outcome = job
    ? await work(host, job, job.needsNoModel ? installNothing : install)
    : { error };
  const { report, effects } = await conclude(host, job, outcome).catch((failure: unknown) =>
    // A result that cannot be rendered must not leave the check in progress.
    conclude(host, job, { record: outcome.record, error: failure }),
  );
  await host.publish(report, effects);
  return report;
}

async function conclude(
  host: Host,
  job: Job | undefined,
  outcome: Outcome,
): Promise<{ report: Report; effects: Effect[] }> {
  const saved = await settle(host.save(filesOf(outcome)));
  const facts = { ...outcome, error: outcome.error ?? saved.error, patchFile: saved.value };
  const failOn = job?.task.ownInputs?.includes('fail_on') ? job.inputs.fail_on : undefined;
  const report = redactDeep(createReport(facts, job?.task.name, failOn), host.redact);
  const hasRun = job && report.verdict !== 'skipped';
  const effects = hasRun ? job.task.effects(report, { ...job.inputs, isAsked: job.isAsked }) : [];
  return { report, effects };
}

/** For a run that only restates a stored result. */
const NO_AGENT: AuditedAgent = {
  ask: () => Promise.reject(new Skip('There is no stored review to update.')),
  finish: () => Promise.resolve(undefined),
};
const installNothing: InstallAgent = () => Promise.resolve(() => Promise.resolve(NO_AGENT));

function work(host: Host, job: Job, install: InstallAgent): Promise<Outcome> {
  const { log, redact } = host;
  const { task, deadline, folders } = job;
  const { time, phases } = stopwatch();
  return withScratchFolder(folders.temp, log, async (scratch) => {
    const { access } = task;
    const setup = { ...job.gemini, access, scratch, cache: folders.cache, deadline, log, redact };
    const [createAgent, context] = await together(
      deadline.work,
      (signal) => time('install', install(setup, signal)),
      (signal) => time('snapshot', prepare(host, job, scratch, signal)),
    );

    const agent = await createAgent(context);
    const { value: result, error } = await time('gemini', settle(task.run({ ...context, agent })));
    const record = await agent.finish();
    const hasResult = verifiedResult({ result, record }) !== undefined;
    const earlierFindings = hasResult ? undefined : await task.earlierFindings?.(context);
    const leftOut = [...context.leftOut, ...context.repository.leftOut];
    return { result, error, record, earlierFindings, notes: context.notes, leftOut, phases };
  });
}
