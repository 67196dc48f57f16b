import type { Tokens } from '../report/report.js';
import type { Attempt } from './audit/audit.js';

/** What a task may let the model do. `edit` still reaches only the throwaway copy. */
export type Access = 'read' | 'edit';

/** The model's messages could not be accepted. */
export interface Rejection {
  /** Tells the model what to mend. */
  repair: string;
  /** Tells the user, if the model never does. */
  reason: string;
}

/** How to turn what the model wrote into a value. */
export interface AnswerFormat<T> {
  /** How often the model may be asked to mend its answer. */
  maxRepairs: number;
  /** `texts` has what the model wrote in each turn since the request or the last repair. */
  read(texts: string[], repairs: number): Promise<{ value: T } | Rejection>;
}

export interface Answer<T> {
  value: T;
  /** Set when a limit made the model answer before it had finished. Names the limit and the cure. */
  cutShort?: string;
  /** What the model saved in Plan Mode. */
  plan?: string;
  attempts: Attempt[];
  tokens: Tokens;
}

/** A model that can read the repository. Calls are independent, and several can run at once. */
export interface Agent {
  /** Throws a `Failure` when there is no answer. Every attempt is audited either way. */
  ask<T>(request: string[], format: AnswerFormat<T>): Promise<Answer<T>>;
}
