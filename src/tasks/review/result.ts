// What a review takes and gives.
import type { Severity } from '../../report/verdict.js';
import type { GivenReview } from './examine/answer.js';
import type { Coverage, Finding, TrackedFinding } from './finding.js';
import type { Checkpoint } from './ledger/ledger.js';

export interface ReviewInput {
  effort: 'standard' | 'thorough';
  fail_on: Severity | 'never';
}

/** A review's fields of the report. */
export interface ReviewResult {
  result: GivenReview;
  /** The findings that stand. */
  findings: (Finding & Partial<TrackedFinding>)[];
  /** A pull request's fixed and dismissed findings. */
  closedFindings?: TrackedFinding[];
  /** The commit of the pull request that the findings refer to, and the last complete review. */
  progress?: { commit: string; checkpoint?: Checkpoint };
  coverage?: Coverage;
}

/** What a review has found, before it is put into words. */
export interface Review extends Omit<ReviewResult, 'result'> {
  summary: string;
  cutShort?: string;
  notes: string[];
  isCarried?: boolean;
}
