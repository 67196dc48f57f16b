// Follows a pull request from push to push: decides what needs a review, and keeps the ledger.
import { createHash } from 'node:crypto';
import * as instructions from '../examine/instructions.js';
import {
  isHandWritten,
  type ChangedFile,
  type Repository,
} from '../../../repository/repository.js';
import { settle } from '../../../util/async.js';
import type { TaskContext } from '../../task.js';
import type { Anchors } from '../anchor/anchor.js';
import { examine, type LaterPush } from '../examine/examine.js';
import { stands, type TrackedFinding } from '../finding.js';
import type { Review, ReviewInput } from '../result.js';
import type { Checkpoint, Ledger } from './ledger.js';
import type { EarlierReviews } from './read.js';
import { reconcile } from './reconcile.js';

type Progress = Omit<Review, 'findings' | 'closedFindings' | 'progress'> & {
  checkpoint?: Checkpoint;
};

function toReview(
  all: TrackedFinding[],
  { checkpoint, ...rest }: Progress,
  repository: Repository,
): Review {
  const closedFindings = all.filter((finding) => !stands(finding));
  const progress = { commit: repository.seen.head, checkpoint };
  return { ...rest, findings: all.filter(stands), closedFindings, progress };
}

/** A lockfile or an image can be what fixes a finding, so any changed file has one that stands judged. */
export function mayFix(files: ChangedFile[], ledger?: Ledger): boolean {
  return files.length > 0 && (ledger?.findings.some(stands) ?? false);
}

/** The ledger's findings, at the lines that their code has now. */
export function relocate({ findings }: Ledger, anchors: Anchors): Promise<TrackedFinding[]> {
  const move = async (finding: TrackedFinding): Promise<TrackedFinding> =>
    finding.state === 'fixed' ? finding : anchors.follow(finding);
  return Promise.all(findings.map(move));
}

function digestOfSetup(context: TaskContext<ReviewInput>): string {
  const { repository, rules, skills, prompt, input, job } = context;
  const { include, exclude, working_directory: folder } = job.inputs;
  const { model, settings } = context.setup.gemini;
  const inputs = JSON.stringify([include, exclude, folder, model, settings]);
  const setup = [instructions, inputs, prompt, input.effort, rules, repository.rules.all(), skills];
  return createHash('sha256').update(JSON.stringify(setup)).digest('hex');
}

/** The ledger as it is now. A comment that was deleted meanwhile must not take its findings with it. */
async function latestOf(earlier: EarlierReviews): Promise<Ledger> {
  const { value: ledger } = await settle(earlier.reread());
  return ledger?.commit ? ledger : earlier.ledger;
}

/** A dismissal changes no code, so it can only restate the review that there is. */
export async function restate(
  earlier: EarlierReviews,
  repository: Repository,
  anchors: Anchors,
): Promise<Review> {
  const latest = await latestOf(earlier);
  const ledger = latest.commit === earlier.ledger.commit ? latest : earlier.ledger;
  const findings = await relocate(ledger, anchors);
  const { summary = '', checkpoint, commit } = ledger;
  const unfinished = 'The review of this commit was not finished: run it again.';
  const cutShort = checkpoint?.head === commit ? undefined : unfinished;
  return toReview(
    findings,
    { summary, checkpoint, cutShort, notes: [], isCarried: true },
    repository,
  );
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
  context: TaskContext<ReviewInput>,
  earlier: EarlierReviews,
  anchors: Anchors,
): Promise<Review> {
  const { repository, job } = context;
  const { ledger, replies } = earlier;
  const now = { ...repository.seen, setup: digestOfSetup(context) };
  const last = ledger.checkpoint?.setup === now.setup ? ledger.checkpoint : undefined;
  // `/review` asks for all of it again.
  const canBuildOnLast = last && !job.command;
  const push = canBuildOnLast ? await pushSince(last, ledger.summary ?? '', context) : undefined;
  const run = { commit: now.head, time: Math.floor(Date.now() / 1000) };
  if (push && !push.files.some(isHandWritten) && !mayFix(push.files, ledger)) {
    const known = await relocate(await latestOf(earlier), anchors);
    const coverage = { changed: push.files.length, reviewed: 0, unreviewed: [], since: push.since };
    const carried = {
      summary: push.summary,
      coverage,
      checkpoint: now,
      notes: [],
      isCarried: true,
    };
    return toReview(reconcile(known, { ...run, found: [], fixed: [] }), carried, repository);
  }

  const open = (await relocate(ledger, anchors))
    .filter(({ state }) => state !== 'fixed')
    .map((finding) => ({ ...finding, replies: replies.get(finding.key) ?? [] }));
  const {
    findings: found,
    fixed,
    ...examined
  } = await examine(context, anchors, { earlier: open, push });
  const latest = await latestOf(earlier);
  const shown = new Set(open.map(({ id }) => id));
  // The next review starts from before an incomplete one, and would not see a fix being reverted.
  const judged = examined.cutShort ? [] : fixed.filter((id) => shown.has(id));
  const findings = reconcile(await relocate(latest, anchors), { ...run, found, fixed: judged });
  return toReview(
    findings,
    { ...examined, checkpoint: examined.cutShort ? last : now },
    repository,
  );
}
