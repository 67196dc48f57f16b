import { instructionNames } from './agent/gemini/settings.js';
import type { Config } from './config/config.js';
import { credentialsFile } from './config/credentials.js';
import { loadPrompt } from './config/prompt.js';
import { loadText } from './config/text-inputs.js';
import { offerSkills, readSkills } from './prompt/skills.js';
import type { LeftOut } from './report/report.js';
import { Repository, type Source } from './repository/repository.js';
import type { Host } from './run.js';
import type { TaskContext } from './tasks/task.js';
import type { Deadline } from './util/deadline.js';
import type { Scratch } from './util/scratch.js';
import { count, someOf } from './util/text.js';

const MAX_NAMES_LOGGED = 50;

/** A run that may go ahead. */
export interface Job extends Config {
  deadline: Deadline;
  /** A comment has asked for this run, and gets the result as a reply. */
  isAsked?: boolean;
  /** A dismissal changes no code. */
  needsNoModel?: boolean;
  /** Where the scratch folder goes, and where Gemini CLI is kept. */
  folders: { temp: string; cache: string };
}

/** What a run is about, besides the prompt. */
export interface Assignment extends Pick<
  TaskContext,
  'subject' | 'question' | 'run' | 'history' | 'approval' | 'tracker'
> {
  source: Source;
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
  scratch: Scratch,
  signal: AbortSignal,
): Promise<PreparedContext> {
  const { inputs, workspace } = job;
  const { source, notes = [], leftOut = [], ...gathered } = await host.gather(job, signal);
  const repository = await Repository.open({
    checkout: job.checkout,
    // A change that is being judged must not choose its own rules.
    source: { base: inputs.base, takesRulesFromBase: job.task.scope === 'commit', ...source },
    include: inputs.include,
    exclude: inputs.exclude,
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

  const [rules, skills, prompt] = await Promise.all([
    repository.rules.readPatterns(inputs.rules, workspace),
    readSkills(repository),
    loadPrompt(job, gathered.question, repository),
  ]);
  return {
    ...gathered,
    ...prompt,
    repository,
    rules: rules.files,
    skills: skills.skills,
    skillList: offerSkills(skills.skills, repository),
    outputSchema: await loadText(job.outputSchema, workspace, repository),
    effort: inputs.effort,
    labels: inputs.labels,
    issueNumbers: inputs.github_issue_number,
    redact: host.redact,
    signal: job.deadline.work,
    notes: [...notes, ...repository.notes, ...rules.notes, ...skills.notes, ...prompt.notes],
    leftOut,
  };
}
