// What a review posts: its one comment, with the ledger in it, and then the inline comments.
import type { Job } from '../../../config/job.js';
import { MAX_COMMENT_BYTES } from '../../../forge/forge.js';
import type { Publisher } from '../../../forge/publisher.js';
import { STORED_BYTES } from '../../../forge/seal.js';
import { renderPost, type Annotation } from '../../../report/page.js';
import { code, KIB } from '../../../util/text.js';
import type { ReportOf } from '../../task.js';
import type { Finding, TrackedFinding } from '../finding.js';
import { encodeLedger, type Ledger } from '../ledger/ledger.js';
import type { ReviewResult } from '../result.js';
import { updateInline } from './inline.js';
import { inlineOrder, renderComment } from './render.js';

export function annotate({ findings = [] }: ReportOf<ReviewResult>): Annotation[] {
  return findings
    .filter(({ resolved }) => resolved)
    .map(({ path, line, end_line: endLine, id, severity, title, message }) => {
      return { path, line, endLine, severity, title: id ? `${id}: ${title}` : title, message };
    });
}

function isTracked(finding: Finding & Partial<TrackedFinding>): finding is TrackedFinding {
  return finding.state !== undefined;
}

/** It is put together from the report, so that it holds no credential either. */
function ledgerOf(report: ReportOf<ReviewResult>): Ledger | undefined {
  const { progress, result, findings = [], closedFindings = [] } = report;
  const all = [...findings.filter(isTracked), ...closedFindings];
  return progress && { ...progress, summary: result?.summary, findings: all };
}

/** Empty when there is nothing to dismiss. */
function howToDismiss([first]: Finding[], phrase: string): string {
  if (!first?.id) return '';
  const command = code(`${phrase} /dismiss ${first.id} <reason>`);
  return `\n\n<sub>Not a defect? With write access, comment ${command}. A resolved thread counts from the next run.</sub>`;
}

export async function publish(
  report: ReportOf<ReviewResult>,
  publisher: Publisher,
  { inputs }: Job,
): Promise<void> {
  const { result, findings = [], closedFindings = [] } = report;
  if (inputs.comment === false) return;
  if (!result) return publisher.commentWithPage();

  const view = { ...report, summary: result.summary, findings };
  const footer = howToDismiss(findings, inputs.trigger_phrase);
  const body = renderPost(
    report,
    MAX_COMMENT_BYTES - STORED_BYTES,
    (room) => renderComment(view, room - KIB) + footer,
  );
  const ledger = ledgerOf(report);
  const identity = await publisher.comment(body, { data: ledger && encodeLedger(ledger) });

  const { commit } = publisher.destination;
  if (!identity?.currentHead || !commit) return;
  await publisher.orWarn(() =>
    updateInline(inlineOrder(findings), closedFindings, commit, identity),
  );
}
