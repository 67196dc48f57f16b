// What a review publishes, made from its report alone, which has been redacted.
import { renderPage } from '../../report/page.js';
import type { Finding, Ledger, Report, TrackedFinding } from '../../report/report.js';
import { CUT_NOTICE, fit } from '../../report/safe-markdown.js';
import { clip, code, codeBlock, KIB } from '../../util/text.js';
import {
  LEDGER_BYTES,
  MAX_COMMENT_BYTES,
  reportComment,
  type Closing,
  type Effect,
  type InlineComment,
} from '../effect.js';
import type { PostingInputs } from '../task.js';
import type { GivenReview } from './answer.js';
import { numberOf } from './reconcile.js';
import { fateOf, heading, inlineOrder, renderComment } from './render.js';

/** Of each text in the ledger. */
const MAX_STORED_BYTES = 2 * KIB;

/** The text and the suggestion each get half of a comment's room. */
function toInlineComment(finding: Finding & Partial<TrackedFinding>): InlineComment {
  const { path, line, end_line: endLine = line, id, message, suggestion } = finding;
  const room = MAX_COMMENT_BYTES / 2 - KIB;
  const body = fit(`${heading(finding)}\n\n${message}`, room);
  const key = finding.key ?? finding.fingerprint;
  const comment = { path, line, endLine, key, id, body, isOnDeletedFile: finding.deleted };
  if (!suggestion) return comment;
  if (Buffer.byteLength(codeBlock(suggestion)) > room) {
    return { ...comment, body: body + CUT_NOTICE };
  }
  const isExact = finding.exactSuggestion === true;
  return { ...comment, suggestion: { text: suggestion, isExact } };
}

function toClosing(finding: TrackedFinding): Closing {
  const state = finding.state === 'fixed' ? 'fixed' : 'dismissed';
  return { key: finding.key, state, line: fateOf(finding) };
}

function toStored(finding: TrackedFinding): TrackedFinding {
  const { title, message, quote, suggestion } = finding;
  const short = (text: string): string => clip(text, MAX_STORED_BYTES);
  return {
    ...finding,
    title: short(title),
    message: short(message),
    quote: quote && short(quote),
    // Half of a suggestion is a wrong one.
    suggestion: suggestion === short(suggestion ?? '') ? suggestion : undefined,
    url: undefined,
  };
}

function ledgerOf(report: Report, summary: string): Ledger | undefined {
  const { progress, findings = [], closedFindings = [] } = report;
  if (!progress) return undefined;
  const all = [...(findings as TrackedFinding[]), ...closedFindings];
  const inOrder = all.sort((a, b) => numberOf(a.id) - numberOf(b.id));
  return {
    ...progress,
    summary: clip(summary, 2 * MAX_STORED_BYTES),
    findings: inOrder.map(toStored),
  };
}

/** Empty when there is nothing to dismiss. */
function howToDismiss([first]: Finding[], phrase: string): string {
  if (!first?.id) return '';
  const command = code(`${phrase} /dismiss ${first.id} <reason>`);
  return `\n\n<sub>Not a defect? With write access, comment ${command}. A resolved thread counts from the next run.</sub>`;
}

export function effects(
  report: Report,
  { comment = true, trigger_phrase }: PostingInputs,
): Effect[] {
  const { answer, findings = [], closedFindings = [], result } = report;
  if (!comment) return [];
  if (!answer) return [reportComment(report)];

  const { summary } = result as GivenReview;
  const body = renderPage(
    report,
    MAX_COMMENT_BYTES - LEDGER_BYTES,
    (room) =>
      renderComment({ ...report, summary, findings }, room - KIB) +
      howToDismiss(findings, trigger_phrase),
  );
  const comments = inlineOrder(findings).map(toInlineComment);
  return [
    { kind: 'comment', body, ledger: ledgerOf(report, summary) },
    { kind: 'review', comments, closings: closedFindings.map(toClosing) },
  ];
}
