import type { styleText } from 'node:util';
import type { Agent } from '../agent/agent.js';
import type { Job, Setup } from '../config/job.js';
import type { TaskSpec } from '../config/task-spec.js';
import type { Discussion, Forge, Post } from '../forge/forge.js';
import type { Publisher } from '../forge/publisher.js';
import type { RequestContext } from '../prompt/request.js';
import type { Skill } from '../prompt/skills.js';
import type { ReadItem } from '../prompt/subject.js';
import type { TaskResult } from '../report/outcome.js';
import type { Annotation } from '../report/page.js';
import type { Report } from '../report/report.js';
import type { Redact } from '../util/redact.js';

/** Each request is a process of some 250 MB, and they share one quota. */
export const MAX_AT_ONCE = 4;

/** The pull request or issue that a run is about, before any work has started. */
export interface ReadContext {
  job: Job;
  forge: Forge;
  discussion: Discussion;
  /** The commit that the result would be about. */
  commit: string;
  /** Every post there. A task decides for itself whether it can do without them. */
  posts: Promise<Post[]>;
}

export interface Reading<Known> {
  /** It comes back as `known` in the task's context. */
  known?: Known;
  /** The posts that the model gets as the discussion. By default, all of them. */
  posts?: Post[];
  /** For a command that restates a result: the commit that the result is about. */
  commit?: string;
  notes?: string[];
}

export interface TaskContext<Input = object, Known = unknown> extends RequestContext {
  job: Job;
  setup: Setup;
  /** The task's own inputs. */
  input: Input;
  /** What its `read` gave. */
  known?: Known;
  agent: Agent;
  /** Both are undefined in a terminal. */
  forge?: Forge;
  readItem?: ReadItem;
  skills: Skill[];
  redact: Redact;
}

/** A report has a task's fields only as far as the run got. */
export type ReportOf<Result> = Report & Partial<Result>;

export type Style = Extract<Parameters<typeof styleText>[0], string>;

export interface Terminal {
  paint: (style: Style, text: string) => string;
  /** Turns a path from the repository's root into one from the current folder. */
  toPath: (file: string) => string;
}

/**
 * One kind of work. `Input` is its own inputs, `Result` its own fields of the report, and `Known`
 * what it reads from the forge. Its methods are called in this order. Those that take the report
 * get it with credentials redacted, so that whatever they show is safe.
 */
export interface Task<Input = object, Result = object, Known = unknown> extends TaskSpec<Input> {
  read?(context: ReadContext): Promise<Reading<Known>>;
  /** Throws a `Failure` when there is no result, or a `Skip` when there is nothing to do. */
  run(context: TaskContext<Input, Known>): Promise<TaskResult<Result>>;
  /** What stands from earlier runs when `run` gives nothing. */
  standing?(context: TaskContext<Input, Known>): Promise<Partial<Result>>;
  /** Safe Markdown of at most `room` bytes, for a page that shows more than the answer. */
  render?(report: ReportOf<Result>, room: number): string;
  /** For a person at a terminal, where that should differ from the answer. */
  print?(report: ReportOf<Result>, terminal: Terminal): string;
  annotate?(report: ReportOf<Result>): Annotation[];
  /** Also after a run that failed. The check is not the task's concern. */
  publish(report: ReportOf<Result>, publisher: Publisher, job: Job): Promise<void>;
}
