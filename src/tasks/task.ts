import type { Finding } from '../report/report.js';

/** A place that the model named, as found in the snapshot. */
export interface Location {
  path: string;
  fingerprint: string;
}

/** Undefined when the file or the lines do not exist. */
export type Locate = (path: string, line: number, endLine: number) => Location | undefined;

export interface Answer {
  markdown: string;
  result?: unknown;
  findings?: Finding[];
}

export type Reading = { answer: Answer } | { problems: string[] };

/** The form of a JSON answer. */
export interface Shape {
  /** JSON Schema as text, for the model. */
  schema(): string;
  read(value: unknown, locate: Locate): Promise<Reading>;
}

export interface Task {
  name: string;
  instructions: string;
  /** What it can work on when there is no prompt. */
  worksOn: ('change' | 'issue')[];
  /** Without one, the answer is free Markdown. */
  shape?: Shape;
  /** It posts a comment unless `comment` says otherwise. */
  comments?: boolean;
  /** It judges a change, so it gets the style guide and a check on any commit. */
  reviews?: boolean;
  /** It may leave Plan Mode and edit the snapshot. */
  edits?: boolean;
}
