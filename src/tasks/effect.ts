import { renderLine, renderPage } from '../report/page.js';
import type { Ledger, Report } from '../report/report.js';
import { KIB } from '../util/text.js';
import type { PostingInputs } from './task.js';

/** GitHub's limit is 65,536 characters. The rest is for the marker and the footer. */
export const MAX_COMMENT_BYTES = 62 * KIB;

/** The part of a comment that is kept for its ledger. */
export const LEDGER_BYTES = 16 * KIB;

/** GitHub refuses a large review whole, with a 403 or a 502, and names no limit. */
export const MAX_INLINE_COMMENTS = 30;

export interface InlineComment {
  path: string;
  line: number;
  endLine: number;
  /** The same for the same finding in a later run. */
  key?: string;
  id?: string;
  /** Safe Markdown. */
  body: string;
  /** `isExact` when it replaces exactly these lines. */
  suggestion?: { text: string; isExact: boolean };
  /** The lines are those of the old file. */
  isOnDeletedFile?: boolean;
}

/** Tells an inline comment that its finding no longer stands. */
export interface Closing {
  key: string;
  state: 'fixed' | 'dismissed';
  /** One line of safe Markdown. */
  line: string;
}

/** Something to publish, as plain data that is already safe and within its size. */
export type Effect =
  /** The one comment of this check on the pull request or issue. */
  | { kind: 'comment'; body: string; ledger?: Ledger; issue?: number }
  /** The same after a run with no answer. Above an earlier answer, only `line` is shown. */
  | { kind: 'failure'; body: string; line: string }
  /** A new post, where the comment that asked for this run is. */
  | { kind: 'reply'; body: string; hasAnswer: boolean }
  /** Existing labels to add to an issue. */
  | { kind: 'labels'; issue: number; labels: string[] }
  /** Comments on lines, the most important first. */
  | { kind: 'review'; comments: InlineComment[]; closings: Closing[] };

export function reportComment(report: Report): Effect {
  const body = renderPage(report, MAX_COMMENT_BYTES);
  return report.answer
    ? { kind: 'comment', body }
    : { kind: 'failure', body, line: renderLine(report) };
}

export function reportReply(report: Report): Effect {
  const body = renderPage(report, MAX_COMMENT_BYTES);
  return { kind: 'reply', body, hasAnswer: report.answer !== '' };
}

/** Whoever asks gets a reply. Otherwise `comment` decides, and `byDefault` where that is not set. */
export function postAnswer(report: Report, inputs: PostingInputs, byDefault: boolean): Effect[] {
  const { isAsked = false, comment = isAsked || byDefault } = inputs;
  if (!comment) return [];
  return [isAsked ? reportReply(report) : reportComment(report)];
}
