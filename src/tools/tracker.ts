import type { LinkedIssue, Subject } from '../prompt/subject.js';

export interface Label {
  name: string;
  description?: string;
}

/** This repository's issues and pull requests. It only reads, and the host keeps the token. */
export interface Tracker {
  read(number: number): Promise<Subject>;
  labels(): Promise<Label[]>;
  /** The newest open issues that have no label. */
  unlabelled(limit: number): Promise<number[]>;
  /** Older issues that share words with this one's title. */
  similar(issue: LinkedIssue): Promise<(LinkedIssue & { state: string })[]>;
}
