import type { Intent } from '../../config/config.js';
import type { Assignment } from '../../prepare.js';
import { Skip } from '../../util/failure.js';
import type { Redact } from '../../util/redact.js';
import type { Api } from './api.js';
import { getIssue, getPull, readPosts } from './discussion.js';
import { NO_COMMIT, type Event, type Target } from './event.js';
import { readHistory, requestOf } from './history/history.js';
import { remoteOf, sourceOf } from './revision.js';
import { keepsHistory, readSubject, type SubjectOptions } from './subject.js';
import { GitHubTracker } from './tracker.js';
import { findPull, readRun } from './workflow-run.js';

/** A target with all that the payload left out. */
export type ResolvedTarget = Required<Target>;

type PullTarget = Extract<ResolvedTarget, { kind: 'pull request' }>;

export interface GatherOptions extends SubjectOptions {
  /** For requests that come during and after the model's work. */
  lastingApi: Api;
  checkName: string;
  redact: Redact;
  /** Called as soon as the commit is known that the result will be about. */
  onCommit: (commit: string) => void;
}

/** What this run works on. Undefined when that is only the prompt and the checkout. */
export async function resolveTarget(
  { target, run, defaultBranch }: Event,
  { task, inputs, hasPrompt }: Intent,
  api: Api,
): Promise<ResolvedTarget | undefined> {
  if (target?.kind === 'pull request') {
    return { ...target, known: target.known ?? (await getPull(api, target.number)) };
  }
  if (target?.kind === 'issue') {
    return { ...target, known: target.known ?? (await getIssue(api, target.number)) };
  }
  if (run && task.scope !== 'issues') {
    // A build of the default branch is not that of a pull request from there to a release branch.
    const isOfDefault = !run.event.startsWith('pull_request') && run.head_branch === defaultBranch;
    const pull = isOfDefault ? undefined : await findPull(run, api);
    if (pull) return { kind: 'pull request', ...pull };
    if (!hasPrompt && !inputs.base) throw new Skip('The run belongs to no open pull request.');
  }
  if (!target || (hasPrompt && task.scope === 'request')) return undefined;
  // `base` replaces a push's own range. A merge group still has to take its rules from its base.
  if (inputs.base && target.kind === 'push') return undefined;
  if (NO_COMMIT.test(target.head)) {
    throw new Skip('There is nothing to review: the branch was deleted.');
  }
  return target;
}

/** The commit that the result is about. */
export function commitOf(target: ResolvedTarget | undefined, event: Event): string {
  if (target?.kind === 'pull request') return target.known.head.sha;
  return target && target.kind !== 'issue' ? target.head : event.sha;
}

async function readPull(pull: PullTarget, options: GatherOptions): Promise<Assignment> {
  const { event, job, api, lastingApi, checkName, onCommit } = options;
  const { head } = pull.known;
  const posts = readPosts(pull, api);
  const subject = readSubject(pull, posts, options);
  const place = { api: lastingApi, event, job, thread: pull, checkName, currentHead: head.sha };
  const history = keepsHistory(job) ? readHistory(posts, place) : undefined;

  // A dismissal speaks for the commit that was reviewed, and a newer one may be waiting for its turn.
  const isDismissal = history !== undefined && requestOf(event, job) === 'dismiss';
  const sha = (isDismissal && (await history)?.ledger.commit) || head.sha;
  onCommit(sha);
  const change = { ...pull, known: { ...pull.known, head: { ...head, sha } } };
  const source = sourceOf(change, event, api, job.inputs.github_token);
  await Promise.all([source, subject, history]);
  return { source: await source, history: await history, ...(await subject) };
}

async function readTarget(
  target: ResolvedTarget | undefined,
  options: GatherOptions,
): Promise<Assignment> {
  const { event, api, job, onCommit } = options;
  const token = job.inputs.github_token;
  if (target?.kind === 'pull request') return readPull(target, options);
  onCommit(commitOf(target, event));
  const source = { kind: 'committed' as const, remote: remoteOf(event, token) };
  if (!target) return { source };
  if (target.kind !== 'issue') return { source: await sourceOf(target, event, api, token) };
  return { source, ...(await readSubject(target, readPosts(target, api), options)) };
}

/** Reads what the event is about. The model gets the result, and never the token. */
export async function readAssignment(
  target: ResolvedTarget | undefined,
  options: GatherOptions,
): Promise<Assignment> {
  const { event, api, lastingApi, redact } = options;
  const [assignment, ended] = await Promise.all([
    readTarget(target, options),
    event.run && readRun(event.run, api, redact),
  ]);
  const notes = [...(assignment.notes ?? []), ...(ended?.notes ?? [])];
  return { ...assignment, run: ended?.run, notes, tracker: new GitHubTracker(lastingApi) };
}
