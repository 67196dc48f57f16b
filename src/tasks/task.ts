import type { Agent } from '../agent/agent.js';
import type { RequestContext } from '../prompt/request.js';
import type { Skill } from '../prompt/skills.js';
import type { Comment } from '../prompt/subject.js';
import type { TaskResult } from '../report/outcome.js';
import type { Finding, Ledger, Report } from '../report/report.js';
import type { Access } from '../repository/repository.js';
import type { Tracker } from '../tools/tracker.js';
import type { Redact } from '../util/redact.js';
import type { Effect } from './effect.js';

/** Each request is a process of some 250 MB, and they share one quota. */
export const MAX_AT_ONCE = 4;

/** What a run can be about, besides a prompt. */
export type Topic = 'change' | 'issue';

/** What earlier reviews of a pull request left, and what people have made of it. */
export interface History {
  ledger: Ledger;
  /** Reads it again, since a dismissal or another run may have come while the model worked. */
  reread(): Promise<Ledger>;
  /** The replies to each finding's inline comment, by its key. */
  replies: Map<string, Comment[]>;
  /** What the comment that started this run asks for. */
  request?: 'review' | 'dismiss';
  /** The inputs that bear on a review, as text. */
  inputs: string;
  /** Why the ledger could not be read. */
  problem?: string;
}

/** Our latest plan, which someone with write access has approved. */
export interface Approval {
  plan: Comment;
  /** What people with write access wrote after it, the approval itself last. */
  amendments: Comment[];
}

export interface TaskContext extends RequestContext {
  history?: History;
  approval?: Approval;
  tracker?: Tracker;
  skills: Skill[];
  /** The labels, or patterns, that may be applied. */
  labels: string[];
  issueNumbers: number[];
  agent: Agent;
  /** The text of `output_schema`. */
  outputSchema?: string;
  effort: 'standard' | 'thorough';
  redact: Redact;
}

export interface PostingInputs {
  comment?: boolean;
  trigger_phrase: string;
  /** A comment has asked for this run. */
  isAsked?: boolean;
}

export interface Task {
  name: string;
  access: Access;
  /** What it can work on when there is no prompt. */
  topics: Topic[];
  /**
   * A task about the `commit` gets that commit's change even beside a prompt, and always has a check.
   * A task about the `request` does what the prompt, the issue or the pull request asks for.
   * A task about `issues` finds its own where the event names none.
   */
  scope: 'commit' | 'request' | 'issues';
  /** Inputs that only this task uses. Giving one to another task is an error. */
  ownInputs?: ('output_schema' | 'fail_on' | 'effort' | 'labels')[];
  /** Throws a `Failure` when there is no result, or a `Skip` when there is nothing to do. */
  run(context: TaskContext): Promise<TaskResult>;
  /** What stands when `run` gives nothing. Only a task that has this gets a `history`. */
  earlierFindings?(context: Omit<TaskContext, 'agent'>): Promise<Finding[] | undefined>;
  /** What to publish, also after a run that failed. */
  effects(report: Report, inputs: PostingInputs): Effect[];
}
