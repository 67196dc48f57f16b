// Follows a pull request from push to push: decides what needs a review, and keeps the ledger.
import { createHash } from 'node:crypto';
import type { Checkpoint, Ledger, TrackedFinding } from '../../report/report.js';
import { isHandWritten } from '../../repository/repository.js';
import { settle } from '../../util/async.js';
import type { History, TaskContext } from '../task.js';
import type { Anchors } from './anchor.js';
import { examine, type Examination, type LaterPush } from './examine.js';
import * as instructions from './instructions.js';
import { reconcile, stands } from './reconcile.js';

export interface Followed extends Omit<Examination, 'findings' | 'fixed'> {
  findings: TrackedFinding[];
  checkpoint?: Checkpoint;
  isCarried?: boolean;
}

/** The ledger's findings, at the lines that their code has now. */
export function relocate({ findings }: Ledger, anchors: Anchors): Promise<TrackedFinding[]> {
  const move = async (finding: TrackedFinding): Promise<TrackedFinding> =>
    finding.state === 'fixed' ? finding : anchors.follow(finding);
  return Promise.all(findings.map(move));
}

function digestOfSetup(context: TaskContext, inputs: string): string {
  const { repository, rules, skills, prompt, effort } = context;
  const setup = [instructions, inputs, prompt, effort, rules, repository.rules.all(), skills];
  return createHash('sha256').update(JSON.stringify(setup)).digest('hex');
}

/** The ledger as it is now. A comment that was deleted meanwhile must not take its findings with it. */
async function latestOf(history: History): Promise<Ledger> {
  const { value: ledger } = await settle(history.reread());
  return ledger?.commit ? ledger : history.ledger;
}

/** A dismissal changes no code, so it can only restate the review that there is. */
async function restate(history: History, anchors: Anchors): Promise<Followed> {
  const latest = await latestOf(history);
  const ledger = latest.commit === history.ledger.commit ? latest : history.ledger;
  const findings = await relocate(ledger, anchors);
  const { summary = '', checkpoint, commit } = ledger;
  const unfinished = 'The review of this commit was not finished: run it again.';
  const cutShort = checkpoint?.head === commit ? undefined : unfinished;
  return { summary, findings, checkpoint, cutShort, notes: [], isCarried: true };
}

/** Undefined when the earlier commits cannot be had or replayed, which calls for a full review. */
async function pushSince(
  checkpoint: Checkpoint,
  summary: string,
  { repository }: TaskContext,
): Promise<LaterPush | undefined> {
  const { value: files } = await settle(repository.changeSince(checkpoint));
  return files && { since: checkpoint.head, files, summary };
}

export async function follow(
  context: TaskContext,
  history: History,
  anchors: Anchors,
): Promise<Followed> {
  const { ledger, request, replies } = history;
  if (request === 'dismiss') return restate(history, anchors);

  const now = { ...context.repository.seen, setup: digestOfSetup(context, history.inputs) };
  const last = ledger.checkpoint?.setup === now.setup ? ledger.checkpoint : undefined;
  const canBuildOnLast = last && request !== 'review';
  const push = canBuildOnLast ? await pushSince(last, ledger.summary ?? '', context) : undefined;
  const run = { commit: now.head, time: Math.floor(Date.now() / 1000) };
  const mayBeFix = Boolean(push?.files.length) && ledger.findings.some(stands);
  if (push && !push.files.some(isHandWritten) && !mayBeFix) {
    const known = await relocate(await latestOf(history), anchors);
    return {
      summary: push.summary,
      findings: reconcile(known, { ...run, found: [], fixed: [] }),
      coverage: { changed: push.files.length, reviewed: 0, unreviewed: [], since: push.since },
      checkpoint: now,
      notes: [],
      isCarried: true,
    };
  }

  const earlier = (await relocate(ledger, anchors))
    .filter(({ state }) => state !== 'fixed')
    .map((finding) => ({ ...finding, replies: replies.get(finding.key) ?? [] }));
  const {
    findings: found,
    fixed,
    ...examined
  } = await examine(context, anchors, { earlier, push });
  const latest = await latestOf(history);
  const shown = new Set(earlier.map(({ id }) => id));
  // The next review starts from before an incomplete one, and would not see a fix being reverted.
  const judged = examined.cutShort ? [] : fixed.filter((id) => shown.has(id));
  const findings = reconcile(await relocate(latest, anchors), { ...run, found, fixed: judged });
  return { ...examined, findings, checkpoint: examined.cutShort ? last : now };
}
