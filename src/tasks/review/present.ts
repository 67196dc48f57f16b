// Puts a review into words, and judges it by `fail_on`.
import type { TaskResult } from '../../report/outcome.js';
import { SEVERITIES, type Judgement } from '../../report/verdict.js';
import { count } from '../../util/text.js';
import type { GivenFinding } from './examine/answer.js';
import { mostSevereFirst, type Finding } from './finding.js';
import { toCodeQuality, toSarif } from './publish/exports.js';
import { renderReview, titleOf } from './publish/render.js';
import type { Review, ReviewInput, ReviewResult } from './result.js';

/** A finding in the shape that the model was asked for, at the place where it landed. */
function asGiven(finding: Finding): GivenFinding {
  const { path, quote, line, end_line, severity, title, message, suggestion } = finding;
  return { path, quote, line, end_line, severity, title, message, suggestion };
}

/** Why the review is not green under `fail_on`, if it is not. */
function objectionTo(
  { findings, cutShort }: Review,
  failOn: ReviewInput['fail_on'],
): Judgement | undefined {
  if (failOn === 'never') return undefined;
  const failing = SEVERITIES.slice(SEVERITIES.indexOf(failOn));
  const reached = findings.filter(({ severity }) => failing.includes(severity)).length;
  if (reached > 0) {
    return {
      verdict: 'findings',
      reasons: [`${count(reached, 'finding')} reached \`fail_on: ${failOn}\`.`],
    };
  }
  if (!cutShort) return undefined;
  const reason = `The review is incomplete, so it cannot show that nothing reaches \`fail_on: ${failOn}\`.`;
  return { verdict: 'error', reasons: [reason] };
}

export function present(review: Review, { fail_on }: ReviewInput): TaskResult<ReviewResult> {
  const { summary, closedFindings, progress, coverage, cutShort, notes, isCarried } = review;
  const findings = review.findings.toSorted(mostSevereFirst);
  const result = { summary, findings: review.findings.map(asGiven) };
  return {
    title: titleOf({ ...review, findings }),
    answer: renderReview({ ...review, findings }),
    fields: { result, findings, closedFindings, progress, coverage },
    files: {
      sarif_file: JSON.stringify(toSarif(findings)),
      code_quality_file: JSON.stringify(toCodeQuality(findings)),
    },
    objection: objectionTo(review, fail_on),
    cutShort,
    notes,
    isCarried,
  };
}
