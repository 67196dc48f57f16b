import type { Intent } from '../../config/config.js';
import type { Assignment, Job } from '../../prepare.js';
import { settle } from '../../util/async.js';
import { messageOf, Skip } from '../../util/failure.js';
import type { Log } from '../../util/log.js';
import { GitHubFailure, type Api } from './api.js';
import {
  getIssue,
  getPull,
  discussionOf,
  readClosedIssues,
  readPosts,
  type Post,
  type Posts,
} from './discussion.js';
import { NO_COMMIT, type Event, type Target, type Thread } from './event.js';
import { readHistory, requestOf } from './history/history.js';
import { readMarker } from './marker.js';
import { sourceOf } from './revision.js';

/** A target with all that the payload left out. */
export type ResolvedTarget = Required<Target>;

type PullTarget = Extract<ResolvedTarget, { kind: 'pull request' }>;

export interface GatherOptions {
  event: Event;
  job: Job;
  api: Api;
  /** For requests that come after the model's work. */
  lastingApi: Api;
  log: Log;
  checkName: string;
  openCheck: (commit: string) => void;
}

/** What this run works on. Undefined when that is only the prompt and the checkout. */
export async function resolveTarget(
  { target }: Event,
  { task, hasPrompt }: Intent,
  api: Api,
): Promise<ResolvedTarget | undefined> {
  if (!target) return undefined;
  if (target.kind === 'pull request') {
    return { ...target, known: target.known ?? (await getPull(api, target.number)) };
  }
  if (target.kind === 'issue') {
    return { ...target, known: target.known ?? (await getIssue(api, target.number)) };
  }
  if (hasPrompt && task.scope === 'request') return undefined;
  if (NO_COMMIT.test(target.head)) {
    throw new Skip('There is nothing to review: the branch was deleted.');
  }
  return target;
}

/** The commit that gets a check, if any does. */
export function checkedCommit(
  target: ResolvedTarget | undefined,
  event: Event,
  { task, inputs }: Intent,
): string | undefined {
  if (target?.kind === 'pull request') return target.known.head.sha;
  if (target && target.kind !== 'issue') return target.head;
  return task.scope === 'commit' || inputs.check_name ? event.sha : undefined;
}

/** With a history, a reply to a finding reaches the model beside that finding. */
function postsToRead({ comments, reviews, reviewComments }: Posts, hasHistory: boolean): Post[] {
  const ours = new Set(reviewComments.filter(({ body }) => readMarker(body)).map(({ id }) => id));
  const isBesideFinding = (post: Post): boolean => hasHistory && ours.has(post.in_reply_to_id ?? 0);
  return [...comments, ...reviews, ...reviewComments.filter((post) => !isBesideFinding(post))];
}

/** Only a review that posts its comment has a place for its findings. */
function keepsHistory({ task, inputs }: Job): boolean {
  return task.earlierFindings !== undefined && inputs.comment !== false;
}

/** The run goes on without any part that GitHub does not give, and says so. */
async function readSubject(
  { kind, number, known }: Required<Thread>,
  posts: Promise<Posts>,
  { api, job, log }: GatherOptions,
): Promise<Omit<Assignment, 'source'>> {
  const [discussion, closes] = await Promise.all([
    settle(posts.then((all) => discussionOf(postsToRead(all, keepsHistory(job))))),
    settle(kind === 'pull request' ? readClosedIssues(number, api) : Promise.resolve([])),
  ]);
  const notes = [];
  const leftOut = [];
  if (discussion.error) {
    const { error } = discussion;
    // A missing permission is the workflow's to mend. Anything else will pass.
    if (error instanceof GitHubFailure && error.status === 403) log.warning(error.message);
    notes.push(`Gemini did not get the discussion. ${messageOf(error)}`);
    leftOut.push({ path: 'discussion', reason: 'could not be read' });
  }
  if (closes.error) leftOut.push({ path: 'linked issues', reason: messageOf(closes.error) });

  const text = { kind, title: known.title, body: known.body ?? '' };
  const subject = { ...text, discussion: discussion.value ?? [], closes: closes.value };
  return { subject, notes, leftOut };
}

async function readPull(pull: PullTarget, options: GatherOptions): Promise<Assignment> {
  const { event, job, api, lastingApi, checkName, openCheck } = options;
  const { head } = pull.known;
  const posts = readPosts(pull, api);
  const subject = readSubject(pull, posts, options);
  const place = { api: lastingApi, event, job, thread: pull, checkName, currentHead: head.sha };
  const history = keepsHistory(job) ? readHistory(posts, place) : undefined;

  // A dismissal speaks for the commit that was reviewed, and a newer one may be waiting for its turn.
  const isDismissal = history !== undefined && requestOf(event, job) === 'dismiss';
  const sha = (isDismissal && (await history)?.ledger.commit) || head.sha;
  openCheck(sha);
  const change = { ...pull, known: { ...pull.known, head: { ...head, sha } } };
  const source = sourceOf(change, event, api, job.inputs.github_token);
  await Promise.all([source, subject, history]);
  return { source: await source, history: await history, ...(await subject) };
}

/** Opens the check, and reads what the event is about. The model gets the result, and never the token. */
export async function readAssignment(
  target: ResolvedTarget | undefined,
  intent: Intent,
  options: GatherOptions,
): Promise<Assignment> {
  const { event, api, job, openCheck } = options;
  if (target?.kind === 'pull request') return readPull(target, options);
  const commit = checkedCommit(target, event, intent);
  if (commit) openCheck(commit);
  if (!target) return { source: { kind: 'committed' } };
  if (target.kind !== 'issue') {
    return { source: await sourceOf(target, event, api, job.inputs.github_token) };
  }
  const subject = await readSubject(target, readPosts(target, api), options);
  return { source: { kind: 'committed' }, ...subject };
}
