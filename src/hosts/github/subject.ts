// Reads a pull request or an issue for the model: its text, its discussion, and what was asked there.
import type { Assignment, Job } from '../../prepare.js';
import { settle } from '../../util/async.js';
import { messageOf } from '../../util/failure.js';
import type { Log } from '../../util/log.js';
import { GitHubFailure, type Api } from './api.js';
import { approvingComment, readApproval } from './approval.js';
import { allOf, discussionOf, splitQuestion, withoutFindings } from './conversation.js';
import { readClosedIssues, type Post, type Posts } from './discussion.js';
import type { Event, Thread } from './event.js';
import { loginAmong } from './history/identity.js';
import type { Route } from './route.js';

export interface SubjectOptions {
  event: Event;
  route?: Route;
  job: Job;
  api: Api;
  log: Log;
}

type Said = Pick<Assignment, 'question' | 'approval' | 'notes'> & { others: Post[] };

/** Only a review that posts its comment has a place for its findings. */
export function keepsHistory({ task, inputs }: Job): boolean {
  return task.earlierFindings !== undefined && inputs.comment !== false;
}

/** Parts the request from the rest, which is only data. */
async function sortOut(
  posts: Post[],
  login: string | undefined,
  options: SubjectOptions,
): Promise<Said> {
  const { event, route, job, api } = options;
  const approving = approvingComment(event, job);
  if (approving) {
    const phrase = job.inputs.trigger_phrase;
    const { approval, earlier, note } = await readApproval(approving, posts, {
      api,
      event,
      login,
      phrase,
    });
    return { approval, others: earlier, notes: [note] };
  }
  const { question, others } = route
    ? splitQuestion(route, posts, login)
    : { question: undefined, others: posts };
  return { question, others: keepsHistory(job) ? withoutFindings(others) : others };
}

/** The run goes on without any part that GitHub does not give, and says so. */
export async function readSubject(
  { kind, number, known }: Required<Thread>,
  reading: Promise<Posts>,
  options: SubjectOptions,
): Promise<Omit<Assignment, 'source'>> {
  const { event, api, job, log } = options;
  const readAll = async (): Promise<{ posts: Post[]; login?: string }> => {
    const posts = allOf(await reading);
    return { posts, login: await loginAmong(posts, api) };
  };
  const [{ value, error }, closes] = await Promise.all([
    settle(readAll()),
    settle(kind === 'pull request' ? readClosedIssues(number, api) : Promise.resolve([])),
  ]);
  // There is nothing to approve without the plan.
  if (error && approvingComment(event, job)) throw error as Error;

  const { others, notes = [], ...asked } = await sortOut(value?.posts ?? [], value?.login, options);
  const leftOut = [];
  if (error) {
    // A missing permission is the workflow's to mend. Anything else will pass.
    if (error instanceof GitHubFailure && error.status === 403) log.warning(error.message);
    notes.push(`Gemini did not get the discussion. ${messageOf(error)}`);
    leftOut.push({ path: 'discussion', reason: 'could not be read' });
  }
  if (closes.error) leftOut.push({ path: 'linked issues', reason: messageOf(closes.error) });

  const text = { kind, number, title: known.title, body: known.body ?? '' };
  const subject = { ...text, discussion: discussionOf(others, value?.login), closes: closes.value };
  return { ...asked, subject, notes, leftOut };
}
