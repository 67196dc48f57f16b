import type { TaskResult } from '../../report/outcome.js';
import type { Finding } from '../../report/report.js';
import { settle } from '../../util/async.js';
import type { Task, TaskContext } from '../task.js';
import { Anchors } from './anchor.js';
import type { GivenFinding, GivenReview } from './answer.js';
import { effects } from './effects.js';
import { examine, type Examination } from './examine.js';
import { follow, relocate } from './follow.js';
import { mostSevereFirst } from './merge.js';
import { stands } from './reconcile.js';
import { renderReview, titleOf } from './render.js';
import { requireReviewable } from './unread.js';

const STYLE_GUIDE = '.gemini/styleguide.md';

/** A finding in the shape that the model was asked for, at the place where it landed. */
function toResult(finding: Finding): GivenFinding {
  const { path, quote, line, end_line, severity, title, message, suggestion } = finding;
  return { path, quote, line, end_line, severity, title, message, suggestion };
}

function present(
  { summary, findings: unsorted, coverage, cutShort, notes }: Omit<Examination, 'fixed'>,
  more: Pick<TaskResult, 'closedFindings' | 'progress' | 'isCarried'> = {},
): TaskResult {
  const findings = unsorted.toSorted(mostSevereFirst);
  return {
    title: titleOf(findings, !cutShort),
    answer: renderReview({ summary, findings, coverage, ...more }),
    result: { summary, findings: unsorted.map(toResult) } satisfies GivenReview,
    ...{ findings, coverage, cutShort, notes, ...more },
  };
}

async function withStyleGuide(context: TaskContext): Promise<TaskContext> {
  const text = await context.repository.rules.readFile(STYLE_GUIDE);
  return text ? { ...context, rules: [...context.rules, { path: STYLE_GUIDE, text }] } : context;
}

async function run(given: TaskContext): Promise<TaskResult> {
  const { repository, history } = given;
  const { change } = repository;
  // A lockfile or an image can be what fixes a finding, so one that stands is still judged.
  const mayBeFix = Boolean(change?.files.length) && history?.ledger.findings.some(stands);
  if (change && !mayBeFix && history?.request !== 'dismiss') requireReviewable(change);

  const context = await withStyleGuide(given);
  const anchors = new Anchors(repository);
  if (!history || history.problem) {
    const examined = await examine(context, anchors, { earlier: [] });
    // Without the earlier findings, an inline comment could be a repeat.
    const untracked = history ? { id: undefined, inDiff: undefined } : { id: undefined };
    const findings = examined.findings.map((finding) => ({ ...finding, ...untracked }));
    // Findings that could not be read may still stand, so the review cannot vouch for the change.
    const cutShort = [examined.cutShort, history?.problem].filter(Boolean).join(' ') || undefined;
    return present({ ...examined, findings, cutShort });
  }

  const { findings, checkpoint, isCarried, ...rest } = await follow(context, history, anchors);
  const closedFindings = findings.filter((finding) => !stands(finding));
  const progress = { commit: repository.seen.head, checkpoint };
  return present(
    { ...rest, findings: findings.filter(stands) },
    { closedFindings, progress, isCarried },
  );
}

export const review: Task = {
  name: 'review',
  access: 'read',
  topics: ['change'],
  scope: 'commit',
  ownInputs: ['fail_on', 'effort'],
  run,
  async earlierFindings({ history, repository }) {
    if (!history || repository.change?.files.length === 0) return undefined;
    // If the run was stopped before the copy was whole, they keep the lines that they had.
    const moved = await settle(relocate(history.ledger, new Anchors(repository)));
    const findings = (moved.value ?? history.ledger.findings).filter(stands);
    return findings.length > 0 ? findings.map((one) => ({ ...one, state: 'open' })) : undefined;
  },
  effects,
};
