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
import { stands, type Finding, type TrackedFinding } from '../finding.js';
import type { Review, ReviewInput } from '../result.js';
import type { Checkpoint, Ledger } from './ledger.js';
import type { EarlierReviews } from './read.js';
import { reconcile, type Round } from './reconcile.js';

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

/** While a finding stands, any changed file calls for the model, since even a lockfile can fix it. */
export function mayFix(files: ChangedFile[], ledger?: Ledger): boolean {
  return files.length > 0 && (ledger?.findings.some(stands) ?? false);
}

/** The ledger's findings, at the lines that their code has now. */
export function relocate({ findings }: Ledger, anchors: Anchors): Promise<TrackedFinding[]> {
  const move = async (finding: TrackedFinding): Promise<TrackedFinding> =>
    finding.state === 'fixed' ? finding : anchors.relocate(finding);
  return Promise.all(findings.map(move));
}

/** All that shapes a review, besides the change. */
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

/** Another run may have seen a fix meanwhile, in a commit that this one undoes. */
function withoutForeignFixes(latest: Ledger, atStart: Ledger, { seen }: Repository): Ledger {
  const knownFixes = new Set(
    atStart.findings.flatMap(({ state, key }) => (state === 'fixed' ? key : [])),
  );
  const findings = latest.findings.map((finding): TrackedFinding => {
    const isForeign =
      finding.state === 'fixed' && finding.fixedIn !== seen.head && !knownFixes.has(finding.key);
    return isForeign ? { ...finding, state: 'open', fixedIn: undefined } : finding;
  });
  return { ...latest, findings };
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
  // A new base can bring in code that no review has seen.
  const isReviewed =
    checkpoint?.head === commit && checkpoint?.mergeBase === repository.seen.mergeBase;
  const cutShort = isReviewed
    ? undefined
    : 'The review of this change is not complete: run it again.';
  return toReview(
    findings,
    { summary, checkpoint, cutShort, notes: [], isCarried: true },
    repository,
  );
}

/** What is new since a complete review. Undefined when the whole change needs one. */
async function pushSince(
  checkpoint: Checkpoint,
  ledger: Ledger,
  repository: Repository,
): Promise<LaterPush | undefined> {
  // The earlier commits may be gone, or impossible to replay.
  const { value: files } = await settle(repository.changeSince(checkpoint));
  // A finding of an incomplete review in between must be judged again, even if its code was only reverted.
  const isReverted = files?.length === 0 && ledger.commit !== checkpoint.head;
  if (!files || (isReverted && ledger.findings.some(stands))) return undefined;
  return { since: checkpoint.head, files, summary: ledger.summary ?? '' };
}

function roundOf({ seen }: Repository, found: Finding[], fixed: string[]): Round {
  return { found, fixed, commit: seen.head, time: Math.floor(Date.now() / 1000) };
}

/** After a push with nothing to read, the earlier result holds for the new commit. */
function carryForward(
  findings: TrackedFinding[],
  { files, since, summary }: LaterPush,
  checkpoint: Checkpoint,
  repository: Repository,
): Review {
  const coverage = { changed: files.length, reviewed: 0, unreviewed: [], since };
  const carried = { summary, coverage, checkpoint, notes: [], isCarried: true };
  return toReview(reconcile(findings, roundOf(repository, [], [])), carried, repository);
}

/** Reviews the whole change, or only the latest push, or nothing. */
export async function follow(
  context: TaskContext<ReviewInput>,
  earlier: EarlierReviews,
  anchors: Anchors,
): Promise<Review> {
  const { repository, job } = context;
  const { ledger, replies } = earlier;
  const latestFindings = async (): Promise<TrackedFinding[]> =>
    relocate(withoutForeignFixes(await latestOf(earlier), ledger, repository), anchors);
  const newCheckpoint = { ...repository.seen, setup: digestOfSetup(context) };
  const hasSameSetup = ledger.checkpoint?.setup === newCheckpoint.setup;
  const oldCheckpoint = hasSameSetup ? ledger.checkpoint : undefined;
  // `/review` asks for all of it again.
  const push =
    oldCheckpoint && !job.command ? await pushSince(oldCheckpoint, ledger, repository) : undefined;
  if (push && !push.files.some(isHandWritten) && !mayFix(push.files, ledger)) {
    return carryForward(await latestFindings(), push, newCheckpoint, repository);
  }

  const unfixed = (await relocate(ledger, anchors))
    .filter(({ state }) => state !== 'fixed')
    .map((finding) => ({ ...finding, replies: replies.get(finding.key) ?? [] }));
  const examination = await examine(context, anchors, { earlier: unfixed, push });
  const { findings: found, fixed, ...rest } = examination;
  const shown = new Set(unfixed.map(({ id }) => id));
  // The next review starts from before an incomplete one, and would not see a fix being reverted.
  const judged = rest.cutShort ? [] : fixed.filter((id) => shown.has(id));
  const findings = reconcile(await latestFindings(), roundOf(repository, found, judged));
  const checkpoint = rest.cutShort ? oldCheckpoint : newCheckpoint;
  return toReview(findings, { ...rest, checkpoint }, repository);
}
