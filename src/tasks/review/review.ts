import { RequestWriter } from '../../prompt/request.js';
import type { TaskResult } from '../../report/outcome.js';
import type { Coverage, Finding, Report } from '../../report/report.js';
import type { Change } from '../../repository/repository.js';
import { reasonsOf, Skip } from '../../util/failure.js';
import { count, someOf } from '../../util/text.js';
import { reportComment, type Effect } from '../effect.js';
import type { Task, TaskContext } from '../task.js';
import { Anchors } from './anchor.js';
import type { GivenFinding, GivenReview } from './answer.js';
import { groupChange } from './group.js';
import { INSTRUCTIONS } from './instructions.js';
import { merge, mostSevereFirst } from './merge.js';
import { Passes, type GroupResult } from './passes.js';
import { renderComment, renderReview, titleOf, toInlineComment } from './render.js';

const STYLE_GUIDE = '.gemini/styleguide.md';

function filesOf(groups: GroupResult[]): string[] {
  return [...new Set(groups.flatMap(({ sections }) => sections.map(({ path }) => path)))];
}

/** Names what a failure or a limit left out, and why. Undefined when the review is complete. */
function describeGaps(groups: GroupResult[]): string | undefined {
  const unread = filesOf(groups.filter(({ summary }) => !summary));
  const unfinished = groups.filter(({ errors, cutShort }) => errors.length + cutShort.length > 0);
  const halfRead = filesOf(unfinished.filter(({ summary }) => summary));
  const reasons = unfinished.flatMap(({ errors, cutShort }) => [
    ...errors.flatMap(reasonsOf),
    ...cutShort,
  ]);

  const sentences = [...new Set(reasons)];
  if (halfRead.length > 0) sentences.unshift(`Not fully reviewed: ${someOf(halfRead)}.`);
  if (unread.length > 0) {
    sentences.unshift(`${count(unread.length, 'file')} not reviewed: ${someOf(unread)}.`);
  }
  return sentences.join(' ') || undefined;
}

function coverageOf({ files }: Change, groups: GroupResult[]): Coverage {
  const unreviewed = filesOf(groups.filter(({ summary }) => !summary));
  return {
    changed: files.length,
    reviewed: filesOf(groups).length - unreviewed.length,
    unreviewed,
  };
}

/** A finding in the shape that the model was asked for, at the place where it landed. */
function toResult(finding: Finding): GivenFinding {
  const { path, quote, line, end_line, severity, title, message, suggestion } = finding;
  return { path, quote, line, end_line, severity, title, message, suggestion };
}

async function run(context: TaskContext): Promise<TaskResult> {
  const { repository } = context;
  const { change } = repository;
  if (change?.files.length === 0) {
    const rest = change.leftOut.length > 0 ? ' outside those that are left out' : '';
    throw new Skip(`There is nothing to review: no file changed${rest}.`);
  }

  const styleGuide = await repository.readRules(STYLE_GUIDE);
  const rules = styleGuide
    ? [...context.rules, { path: STYLE_GUIDE, text: styleGuide }]
    : context.rules;
  const writer = await RequestWriter.create({ ...context, rules }, INSTRUCTIONS);
  const passes = new Passes(context, writer, new Anchors(repository));
  const parts = groupChange(repository);
  const groups = await Promise.all(parts.map((part) => passes.review(part, parts.length > 1)));

  // Each group was asked to sum up the whole change, so one summary is enough.
  const summary = groups.find((group) => group.summary)?.summary;
  if (!summary) throw groups[0]?.errors[0];
  const merged = merge(groups.map((group) => group.findings));
  const findings = merged.toSorted(mostSevereFirst);
  const coverage = change && coverageOf(change, groups);
  const cutShort = describeGaps(groups);
  return {
    title: titleOf(findings, !cutShort),
    answer: renderReview(summary, findings, coverage),
    result: { summary, findings: merged.map(toResult) } satisfies GivenReview,
    findings,
    coverage,
    cutShort,
    notes: [...new Set(groups.flatMap(({ notes }) => notes))],
  };
}

function effects(report: Report, { comment = true }: { comment?: boolean }): Effect[] {
  const { findings, coverage, result } = report;
  if (!comment) return [];
  if (!findings) return [reportComment(report)];
  const { summary } = result as GivenReview;
  const comments = findings.filter(({ resolved }) => resolved).map(toInlineComment);
  return [
    reportComment(report, (room) => renderComment({ summary, findings, coverage }, room)),
    { kind: 'review', comments },
  ];
}

export const review: Task = {
  name: 'review',
  access: 'read',
  topics: ['change'],
  scope: 'commit',
  ownInputs: ['fail_on', 'effort'],
  run,
  effects,
};
