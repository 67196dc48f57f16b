import type { Intent } from '../../config/config.js';
import type { Assignment, Job } from '../../prepare.js';
import { settle } from '../../util/async.js';
import { messageOf, Skip } from '../../util/failure.js';
import type { Log } from '../../util/log.js';
import { GitHubFailure, type Api } from './api.js';
import { getIssue, getPull, readClosedIssues, readDiscussion } from './discussion.js';
import { NO_COMMIT, type Event, type Target, type Thread } from './event.js';
import { sourceOf } from './revision.js';

/** A target with all that the payload left out. */
export type ResolvedTarget = Required<Target>;

export interface GatherOptions {
  event: Event;
  job: Job;
  api: Api;
  log: Log;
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

/** The run goes on without any part that GitHub does not give, and says so. */
async function readSubject(
  { kind, number, known }: Required<Thread>,
  { api, log }: GatherOptions,
): Promise<Omit<Assignment, 'source'>> {
  const [discussion, closes] = await Promise.all([
    settle(readDiscussion({ kind, number }, api)),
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

/** Reads what the event is about. The model gets the result, and never the token. */
export async function readAssignment(
  target: ResolvedTarget | undefined,
  options: GatherOptions,
): Promise<Assignment> {
  const { event, api, job } = options;
  const hasChange = target && target.kind !== 'issue';
  const [source, subject] = await Promise.all([
    hasChange
      ? sourceOf(target, event, api, job.inputs.github_token)
      : { kind: 'committed' as const },
    target && 'number' in target ? readSubject(target, options) : {},
  ]);
  return { source, ...subject };
}
