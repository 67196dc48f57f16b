// Has the model review a change, or what was pushed to it lately, and joins the groups' results.
import { RequestWriter } from '../../../prompt/request.js';
import type { ChangedFile } from '../../../repository/repository.js';
import { reasonsOf } from '../../../util/failure.js';
import { count, someOf } from '../../../util/text.js';
import type { TaskContext } from '../../task.js';
import type { Anchors } from '../anchor/anchor.js';
import type { Coverage, Finding } from '../finding.js';
import type { ReviewInput } from '../result.js';
import { describeSelfHidden } from '../unread.js';
import { describeEarlier, type EarlierFinding } from './earlier.js';
import { groupChange } from './group.js';
import { INSTRUCTIONS, laterPush, PART_OF_CHANGE } from './instructions.js';
import { merge } from './merge.js';
import { Passes, type Group, type GroupResult } from './passes.js';

/** What was pushed since the last complete review. */
export interface LaterPush {
  since: string;
  files: ChangedFile[];
  /** Of the change as it was. */
  summary: string;
}

export interface Scope {
  earlier: EarlierFinding[];
  /** Without it, the whole change is reviewed. */
  push?: LaterPush;
}

export interface Examination {
  summary: string;
  findings: Finding[];
  /** The ids of earlier findings. */
  fixed: string[];
  coverage?: Coverage;
  cutShort?: string;
  notes: string[];
}

function filesOf(groups: Pick<Group, 'sections'>[]): string[] {
  return [...new Set(groups.flatMap(({ sections }) => sections.map(({ path }) => path)))];
}

function makeGroups(
  context: TaskContext,
  writer: RequestWriter,
  { earlier, push }: Scope,
): Group[] {
  const { repository } = context;
  const parts = groupChange(push?.files ?? repository.change?.files ?? [], repository);
  const common = parts.length > 1 ? [PART_OF_CHANGE] : [];
  if (push) {
    const summary = writer.untrusted.mark('summary', push.summary);
    common.push(laterPush(writer.attachWholeDiff(), summary));
  }

  // A fix can be in another file than its finding, so the first group also gets those of no group.
  const inAnyGroup = new Set(parts.flat().map(({ path }) => path));
  const elsewhere = earlier.filter(({ path }) => !inAnyGroup.has(path));
  return parts.map((sections, index) => {
    const own = new Set(filesOf([{ sections }]));
    const findings = [
      ...earlier.filter(({ path }) => own.has(path)),
      ...(index === 0 ? elsewhere : []),
    ];
    const briefing = [...common, describeEarlier(findings, repository, writer.untrusted)];
    return { sections, briefing, hasEarlier: findings.length > 0 };
  });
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

function coverageOf(
  files: ChangedFile[],
  groups: GroupResult[],
  selfHidden: string[],
  since?: string,
): Coverage {
  const unreviewed = filesOf(groups.filter(({ summary }) => !summary));
  const reviewed = filesOf(groups).length - unreviewed.length;
  return { changed: files.length, reviewed, unreviewed: [...unreviewed, ...selfHidden], since };
}

/** A finding is fixed when some pass says so, and none says otherwise. */
function fixedIn(groups: GroupResult[]): string[] {
  const statuses = groups.flatMap((group) => group.statuses);
  const doubted = new Set(statuses.filter(({ status }) => status !== 'fixed').map(({ id }) => id));
  return statuses.flatMap(({ id }) => (id && !doubted.has(id) ? id : []));
}

export async function examine(
  context: TaskContext<ReviewInput>,
  anchors: Anchors,
  scope: Scope,
): Promise<Examination> {
  const writer = await RequestWriter.create(context, INSTRUCTIONS);
  const passes = new Passes(context, writer, anchors);
  const groups = await Promise.all(
    makeGroups(context, writer, scope).map((group) => passes.review(group)),
  );

  // Each group was asked to sum up the whole change, so one summary is enough.
  const summary = groups.find((group) => group.summary)?.summary;
  if (!summary) throw groups[0]?.errors[0];
  const { change } = context.repository;
  const files = scope.push?.files ?? change?.files;
  const gaps = [change && describeSelfHidden(change), describeGaps(groups)];
  return {
    summary,
    findings: merge(groups.map((group) => group.findings)),
    fixed: fixedIn(groups),
    coverage: files && coverageOf(files, groups, change?.selfHidden ?? [], scope.push?.since),
    cutShort: gaps.filter(Boolean).join(' ') || undefined,
    notes: [...new Set(groups.flatMap(({ notes }) => notes))],
  };
}
