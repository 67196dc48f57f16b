// Reads what earlier reviews of a pull request left there, and what people have made of it.
import { rankComments } from '../../../forge/comment.js';
import { ForgeFailure, isForbidden, type Post } from '../../../forge/forge.js';
import { readMarker } from '../../../forge/marker.js';
import { listAll, loginAmong, threadOf } from '../../../forge/posts.js';
import { toComments } from '../../../forge/subject.js';
import type { Comment } from '../../../prompt/subject.js';
import { settle } from '../../../util/async.js';
import { Skip } from '../../../util/failure.js';
import { code } from '../../../util/text.js';
import type { ReadContext, Reading } from '../../task.js';
import { applyDismissals, dismissalsIn } from './dismissals.js';
import { ourInlinePosts, recoverFindings, type InlinePost } from './inline-posts.js';
import { decodeLedger, type Ledger } from './ledger.js';

const LOST_SEAL =
  'The stored findings could not be verified, as happens once GitHub has deleted an old check. So the whole change was reviewed again, and earlier findings with no inline comment are forgotten.';

export interface EarlierReviews {
  ledger: Ledger;
  /** Reads it again, since a dismissal or another run may have come while the model worked. */
  reread(): Promise<Ledger>;
  /** The replies to each finding's inline comment, by its key. */
  replies: Map<string, Comment[]>;
  /** Why the ledger could not be read. */
  problem?: string;
}

interface Stored {
  ledger: Ledger;
  inline: InlinePost[];
  login?: string;
  /** The comment claims a ledger, and nothing vouches for it. */
  hasLostSeal?: boolean;
}

async function readStored(posts: Post[], context: ReadContext): Promise<Stored> {
  const { job, forge, discussion, commit } = context;
  const login = await loginAmong(posts, forge);
  if (!login) return { ledger: { findings: [] }, inline: [] };

  const identity = { forge, discussion, login, checkName: job.checkName, currentHead: commit };
  const [comment] = await rankComments(
    posts.filter(({ kind }) => kind === 'comment'),
    identity,
  );
  const inline = ourInlinePosts(posts, identity);
  const sealed = comment?.sealed ? decodeLedger(comment.sealed) : undefined;
  const stored = sealed?.findings ?? [];
  // A run may have posted a finding and then failed to store it.
  const findings = [...stored, ...recoverFindings(inline, stored)];
  const known = { findings, inline, phrase: job.inputs.trigger_phrase };
  const ledger = { ...sealed, findings: await applyDismissals(posts, known, identity) };
  return { ledger, inline, login, hasLostSeal: Boolean(comment?.marker.seal) && !comment?.sealed };
}

function repliesTo({ inline, login }: Stored, posts: Post[]): Map<string, Comment[]> {
  const replies = posts.filter((post) => post.replyTo);
  const repliesOf = ({ id }: Post): Comment[] =>
    toComments(
      replies.filter((reply) => reply.replyTo === id),
      login,
    );
  return new Map(inline.map(({ key, post }) => [key, repliesOf(post)]));
}

/** The model gets our findings, and the replies to them, from the ledger. */
function withoutFindings(posts: Post[]): Post[] {
  const isOfCheck = (post: Post): boolean => readMarker(post.body)?.check !== undefined;
  const ours = new Set(posts.filter(isOfCheck).map(({ id }) => id));
  return posts.filter((post) => !ours.has(threadOf(post)));
}

/** Throws a `Skip` unless the dismissal that started this run can take effect now. */
async function checkDismissal(
  { ledger, inline }: Stored,
  { job, forge }: ReadContext,
): Promise<void> {
  const { sender = '', post } = job.occasion.trigger ?? {};
  if (!(await forge.canWrite(sender))) {
    throw new Skip(`${code(sender)} has no write access, and so cannot dismiss a finding.`);
  }
  const phrase = job.inputs.trigger_phrase;
  if (!post || dismissalsIn(post, { findings: ledger.findings, inline, phrase }).length === 0) {
    const example = code(`${phrase} /dismiss F2 It is intended`);
    throw new Skip(`The comment names no finding of this check: write it like ${example}.`);
  }
  if (!ledger.commit) {
    throw new Skip(
      'There is no stored review to update, so the dismissal counts from the next one.',
    );
  }
}

export async function readEarlierReviews(context: ReadContext): Promise<Reading<EarlierReviews>> {
  const { job, discussion } = context;
  const isDismissal = job.command?.restates;
  // Only a review that posts its comment has a place for its findings.
  if (discussion.kind !== 'pull request' || job.inputs.comment === false) {
    if (isDismissal) throw new Skip('There is no stored review to update.');
    return {};
  }
  const { value: posts = [], error: unlisted } = await settle(context.posts);
  // A token that may not read comments cannot have written any either.
  if (isForbidden(unlisted) && !isDismissal) return {};

  const reread = async (): Promise<Ledger> =>
    (await readStored(await listAll(discussion), context)).ledger;
  try {
    const stored = await readStored(await context.posts, context);
    if (isDismissal) await checkDismissal(stored, context);
    const known = { ledger: stored.ledger, reread, replies: repliesTo(stored, posts) };
    // A dismissal speaks for the commit that was reviewed, and a newer one may be waiting for its turn.
    const { commit } = stored.ledger;
    return {
      known,
      posts: withoutFindings(posts),
      commit,
      notes: stored.hasLostSeal ? [LOST_SEAL] : [],
    };
  } catch (error) {
    if (!(error instanceof ForgeFailure) || isDismissal) throw error;
    const problem = `The earlier findings could not be read. ${error.message}`;
    const known = { ledger: { findings: [] }, reread, replies: new Map(), problem };
    return { known, posts: withoutFindings(posts) };
  }
}
