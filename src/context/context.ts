import type { LeftOut } from '../report/report.js';
import type { Revision } from '../snapshot/source.js';

export interface Remark {
  author: string;
  body: string;
  /** The file and line of a review comment. */
  place?: string;
}

/** A pull request or an issue. Anyone may have written any of it. */
export interface Subject {
  kind: 'pull request' | 'issue';
  title: string;
  body: string;
  discussion: Remark[];
}

/** Two commits or trees in the store. */
export interface Range {
  from: string;
  to: string;
}

/** What a run is about, besides the prompt. */
export interface Context {
  subject?: Subject;
  range?: Range;
  revision?: Revision;
  leftOut?: LeftOut[];
}
