import type { AuditedAgent, InstallAgent } from '../agent/agent.js';
import { installGemini } from '../agent/factory.js';
import { createReport, verifiedResult, type Outcome } from '../report/outcome.js';
import { renderPage, renderPost, type Presentation } from '../report/page.js';
import type { Report } from '../report/report.js';
import type { Task } from '../tasks/task.js';
import { settle, stopwatch, together } from '../util/async.js';
import { redactDeep } from '../util/redact.js';
import { withScratchFolder } from '../util/scratch.js';
import { begin, type Scene } from './begin.js';
import type { Host } from './host.js';
import { prepare } from './prepare.js';
import { publish } from './publish.js';

/** For a command that only restates a stored result. */
const NO_AGENT: AuditedAgent = {
  ask: () => Promise.reject(new Error('This command may not ask the model.')),
  finish: () => Promise.resolve(undefined),
};

/** Every task runs through this. Whatever goes wrong becomes the verdict, and is published like any other. */
export async function run(host: Host, install: InstallAgent = installGemini): Promise<Report> {
  const workIsOver = new AbortController();
  const signal = AbortSignal.any([host.deadline.work, workIsOver.signal]);
  const { value: scene, error } = await settle(begin(host, signal));
  const outcome: Outcome = scene ? await work(host, scene, install) : { error };
  workIsOver.abort();

  const task = scene && host.job.task;
  const presentation = await conclude(host, task, outcome).catch((failure: unknown) =>
    // A result that cannot be put into a report must not leave the check in progress.
    conclude(host, task, { record: outcome.record, error: failure }),
  );
  await host.finish(presentation, () => publish(host, scene, presentation));
  return presentation.report;
}

/** Starts Gemini CLI while the repository is being read, and then runs the task. */
function work(host: Host, scene: Scene, install: InstallAgent): Promise<Outcome> {
  const { job, log, redact, deadline, folders } = host;
  const { task } = job;
  const { time, phases } = stopwatch();
  return withScratchFolder(folders, log, async (scratch) => {
    const setup = {
      ...scene.setup.gemini,
      access: task.access,
      scratch,
      folders,
      deadline,
      log,
      redact,
    };
    const [createAgent, prepared] = await together(
      deadline.work,
      async (signal) =>
        job.command?.restates ? undefined : time('install', install(setup, signal)),
      (signal) => time('snapshot', prepare(host, scene, scratch, signal)),
    );

    const agent = (await createAgent?.(prepared.context)) ?? NO_AGENT;
    const context = { ...prepared.context, agent };
    const { value: result, error } = await time('gemini', settle(task.run(context)));
    const record = await agent.finish();
    const standing = verifiedResult({ result, record })
      ? undefined
      : await task.standing?.(context);
    const leftOut = [...prepared.leftOut, ...context.repository.leftOut];
    return { result, error, record, standing, notes: prepared.notes, leftOut, phases };
  });
}

/** Saves the files, and decides the verdict. `task` is undefined when the run never began. */
async function conclude(
  host: Host,
  task: Task | undefined,
  outcome: Outcome,
): Promise<Presentation> {
  const files = { ...verifiedResult(outcome)?.files, transcript_file: outcome.record?.transcript };
  const { value: paths = {}, error } = await settle(host.save(files));
  const pathFields = Object.entries(task?.files ?? {}).flatMap(([output, { pathField }]) =>
    pathField ? [[pathField, paths[output]] as const] : [],
  );
  const judged = createReport({ ...outcome, error: outcome.error ?? error }, task?.name);
  const report = redactDeep({ ...judged, ...Object.fromEntries(pathFields) }, host.redact);
  const body = task?.render?.bind(task, report);
  return {
    report,
    page: (limit) => renderPage(report, limit, body),
    post: (limit) => renderPost(report, limit, body),
    annotations: task?.annotate?.(report) ?? [],
  };
}
