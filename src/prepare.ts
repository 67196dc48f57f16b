import { instructionNames } from './agent/gemini/settings.js';
import type { Config } from './config/config.js';
import { credentialsFile } from './config/credentials.js';
import { loadText } from './config/text-inputs.js';
import type { Subject } from './prompt/request.js';
import type { LeftOut } from './report/report.js';
import { Repository, type Source } from './repository/repository.js';
import type { Host } from './run.js';
import type { History, TaskContext } from './tasks/task.js';
import type { Deadline } from './util/deadline.js';
import { count, someOf } from './util/text.js';

const MAX_NAMES_LOGGED = 50;

/** A run that may go ahead. */
export interface Job extends Config {
  deadline: Deadline;
  /** Where the scratch folder goes, and where Gemini CLI is kept. */
  folders: { temp: string; cache: string };
}

/** What a run is about, besides the prompt. */
export interface Assignment {
  source: Source;
  subject?: Subject;
  history?: History;
  notes?: string[];
  leftOut?: LeftOut[];
}

/** What the task gets, and what the report says of how it was put together. */
export interface PreparedContext extends Omit<TaskContext, 'agent'> {
  notes: string[];
  leftOut: LeftOut[];
}

/** Collects all that a task works with: the discussion, a copy of the repository, and the prompt. */
export async function prepare(
  host: Host,
  job: Job,
  scratch: string,
  signal: AbortSignal,
): Promise<PreparedContext> {
  const { source, subject, history, notes = [], leftOut = [] } = await host.gather(job, signal);
  const repository = await Repository.open({
    checkout: job.checkout,
    source,
    include: job.inputs.include,
    exclude: job.inputs.exclude,
    instructionNames: instructionNames(job.gemini.settings),
    credentialsFile: credentialsFile(process.env),
    scratch,
    signal,
  });
  host.log.info(`Snapshot of ${count(repository.fileCount, 'file')} taken`);
  const { untracked } = repository;
  if (untracked.length > 0) {
    const names = someOf(untracked, MAX_NAMES_LOGGED);
    host.log.info(`Gemini can read ${count(untracked.length, 'untracked file')}: ${names}`);
  }

  const rules = await repository.readRulePatterns(job.inputs.rules, job.workspace);
  return {
    repository,
    rules: rules.files,
    subject,
    history,
    prompt: await loadText(job.prompt, job.workspace, repository),
    outputSchema: await loadText(job.outputSchema, job.workspace, repository),
    effort: job.inputs.effort,
    redact: host.redact,
    signal: job.deadline.work,
    notes: [...notes, ...repository.notes, ...rules.notes],
    leftOut: [...leftOut, ...repository.leftOut],
  };
}
