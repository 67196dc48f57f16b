// Reads what earlier reviews of a pull request left on GitHub.
import type { Job } from '../../../prepare.js';
import type { Comment } from '../../../prompt/subject.js';
import type { Ledger } from '../../../report/report.js';
import type { History } from '../../../tasks/task.js';
import { settle } from '../../../util/async.js';
import { messageOf, Skip } from '../../../util/failure.js';
import { code } from '../../../util/text.js';
import { canWrite } from '../access.js';
import { GitHubFailure, type Api } from '../api.js';
import { readCommand } from '../command.js';
import { allOf, toComments } from '../conversation.js';
import { readPosts, type Post, type Posts } from '../discussion.js';
import type { Event, Thread } from '../event.js';
import { applyDismissals, requestsIn } from './dismissals.js';
import { loginAmong } from './identity.js';
import { rankComments } from './our-comments.js';
import { decodeLedger } from './stored-ledger.js';
import { ourInlinePosts, recoverFindings, type InlinePost } from './threads.js';

export interface HistoryOptions {
  /** It must last until the model has finished. */
  api: Api;
  event: Event;
  job: Job;
  thread: Thread;
  checkName: string;
  currentHead: string;
}

interface Stored {
  ledger: Ledger;
  inline: InlinePost[];
  login?: string;
}

/** What the comment that started this run asks of a review. */
export function requestOf({ comment }: Event, { inputs }: Pick<Job, 'inputs'>): History['request'] {
  const { name, isAddressed } = readCommand(comment?.body, inputs.trigger_phrase) ?? {};
  return name === 'review' || (name === 'dismiss' && isAddressed) ? name : undefined;
}

async function readStored(posts: Posts, options: HistoryOptions): Promise<Stored> {
  const all = allOf(posts);
  const login = await loginAmong(all, options.api);
  if (!login) return { ledger: { findings: [] }, inline: [] };

  const identity = { ...options, login };
  const [comment] = await rankComments(posts.comments, identity);
  const inline = ourInlinePosts(posts.reviewComments, identity);
  const sealed = comment?.sealed ? decodeLedger(comment.sealed) : undefined;
  const stored = sealed?.findings ?? [];
  // A run may have posted a finding and then failed to store it.
  const findings = [...stored, ...recoverFindings(inline, stored)];
  const sources = { findings, inline, phrase: options.job.inputs.trigger_phrase };
  const ledger = { ...sealed, findings: await applyDismissals(all, sources, identity) };
  return { ledger, inline, login };
}

function repliesTo({ inline, login }: Stored, reviewComments: Post[]): Map<string, Comment[]> {
  const replies = reviewComments.filter((post) => post.in_reply_to_id);
  const repliesOf = ({ id }: Post): Comment[] =>
    toComments(
      replies.filter((reply) => reply.in_reply_to_id === id),
      login,
    );
  return new Map(inline.map(({ key, post }) => [key, repliesOf(post)]));
}

/** Throws a `Skip` unless the dismissal that started this run can take effect now. */
async function checkDismissal({ ledger, inline }: Stored, options: HistoryOptions): Promise<void> {
  const { event, job, api } = options;
  if (!(await canWrite(event.sender, api))) {
    throw new Skip(`${code(event.sender)} has no write access, and so cannot dismiss a finding.`);
  }
  const phrase = job.inputs.trigger_phrase;
  const sources = { findings: ledger.findings, inline, phrase };
  if (!event.comment || requestsIn(event.comment, sources).length === 0) {
    const example = code(`${phrase} /dismiss F2 It is intended`);
    throw new Skip(`The comment names no finding of this check: write it like ${example}.`);
  }
  if (!ledger.commit) {
    throw new Skip(
      'There is no stored review to update, so the dismissal counts from the next one.',
    );
  }
}

/** Undefined when the token may not read comments, since it cannot have written any either. */
export async function readHistory(
  posts: Promise<Posts>,
  options: HistoryOptions,
): Promise<History | undefined> {
  const { api, event, job, thread } = options;
  const { include, exclude, working_directory: folder } = job.inputs;
  const request = requestOf(event, job);
  const history = {
    request,
    inputs: JSON.stringify([include, exclude, folder, job.gemini.model, job.gemini.settings]),
    reread: async () => (await readStored(await readPosts(thread, api), options)).ledger,
  };
  try {
    const stored = await readStored(await posts, options);
    if (request === 'dismiss') await checkDismissal(stored, options);
    const replies = repliesTo(stored, (await posts).reviewComments);
    return { ...history, ledger: stored.ledger, replies };
  } catch (error) {
    if (!(error instanceof GitHubFailure) || request === 'dismiss') throw error;
    if (error.status === 403 && (await settle(posts)).error) return undefined;
    const problem = `The earlier findings could not be read. ${messageOf(error)}`;
    return { ...history, ledger: { findings: [] }, replies: new Map(), problem };
  }
}
