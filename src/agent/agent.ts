import type { AgentRecord } from '../report/outcome.js';
import type { ToolContext } from '../tools/tool.js';
import type { AgentSetup } from './options.js';

/** The model's messages could not be accepted. */
export interface Rejection {
  /** Tells the model what to mend. */
  repair: string;
  /** Tells the user, if the model never does. */
  reason: string;
}

/** A value with a `repair` stands, unless the model can be asked once more and does better. */
export type Parsed<T> = { value: T; repair?: string } | Rejection;

/** How to turn what the model wrote into a value. */
export interface AnswerFormat<T> {
  /** How often the model may be asked to mend its answer. */
  maxRepairs: number;
  /** `texts` has what the model wrote in each turn since the request or the last repair. */
  read(texts: string[]): Parsed<T> | Promise<Parsed<T>>;
}

export interface Answer<T> {
  value: T;
  /** Set when a limit made the model answer before it had finished. Names the limit and the cure. */
  cutShort?: string;
  /** What the model saved in Plan Mode. */
  plan?: string;
  /** The files that the model tried to edit and never did, by its own paths. */
  failedEdits: string[];
}

/** A model that can read the repository. Calls are independent, and several can run at once. */
export interface Agent {
  /** Throws a `Failure` when there is no answer. Every attempt is audited either way. */
  ask<T>(request: string[], format: AnswerFormat<T>): Promise<Answer<T>>;
}

/** The agent as the run holds it. A task only gets to ask, so it cannot leave out any evidence. */
export interface AuditedAgent extends Agent {
  /** Ends the agent's work and audits all of it. Undefined when it was never asked. */
  finish(): Promise<AgentRecord | undefined>;
}

/** What the model may read. */
export type Materials = Pick<ToolContext, 'repository' | 'readItem'>;

export type CreateAgent = (materials: Materials) => Promise<AuditedAgent>;

/** Installing and loading are a step of their own, which runs while the repository is being read. */
export type InstallAgent = (setup: AgentSetup, signal: AbortSignal) => Promise<CreateAgent>;
