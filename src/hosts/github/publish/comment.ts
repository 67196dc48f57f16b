import type { Effect } from '../../../tasks/effect.js';
import { code } from '../../../util/text.js';
import { unlessGone, type Api } from '../api.js';
import { listPosts, permissionFor, type Post } from '../discussion.js';
import type { Thread } from '../event.js';
import { keyOf, readMarker, writeMarker, type MarkerFields } from '../marker.js';

/** Where a result goes, and who posts it. */
export interface Destination {
  api: Api;
  thread: Thread;
  checkName: string;
  login: string;
  runUrl: string;
  /** The commit that this run looked at, and the pull request's head now. Undefined on an issue. */
  commit?: string;
  currentHead?: string;
}

type CommentEffect = Extract<Effect, { kind: 'comment' | 'failure' }>;

/** One of this check's comments. */
interface OurComment {
  id: number;
  marker: MarkerFields;
  /** What follows the marker, without any line about a later failure. */
  text: string;
}

/** Anyone can paste our marker into a comment, so the author must match too. */
export function ourMarker(
  { user, body }: Post,
  { login, checkName }: Destination,
): MarkerFields | undefined {
  const fields = readMarker(body);
  return user?.login === login && fields?.check === keyOf(checkName) ? fields : undefined;
}

/** The name that our posts appear under. GraphQL answers for every kind of token, and REST does not. */
export async function whoAmI(api: Api): Promise<string> {
  const query = '{ viewer { login } }';
  const { viewer } = await api.graphql<{ viewer: { login: string } }>('contents: read', query);
  return viewer.login;
}

/** Release 1.0.0 did not mark whether a comment holds an answer, but its heading says so. */
const HEADING_OF_AN_ANSWER = /^## (✅|❌)/;

function toOurComment(post: Post, destination: Destination): OurComment[] {
  const marker = ourMarker(post, destination);
  if (!marker) return [];
  const blocks = (post.body ?? '').replaceAll('\r\n', '\n').split('\n\n');
  const text = blocks.slice(marker.failed ? 2 : 1).join('\n\n');
  const answer = marker.answer ?? (HEADING_OF_AN_ANSWER.test(text) ? '1' : '');
  return [{ id: post.id, marker: { ...marker, answer }, text }];
}

/** A result for the current head wins, then an answer over a failure, then the later run. */
function compare(a: MarkerFields, b: MarkerFields, { currentHead }: Destination): number {
  const isCurrent = ({ commit }: MarkerFields): number =>
    Number((commit || undefined) === currentHead);
  const hasAnswer = ({ answer }: MarkerFields): number => Number(Boolean(answer));
  return (
    isCurrent(a) - isCurrent(b) ||
    hasAnswer(a) - hasAnswer(b) ||
    Number(a.started) - Number(b.started)
  );
}

/**
 * Returns the comment that should stay, and deletes any others. Two runs that post at the same
 * moment both come to the same choice here.
 */
async function keepOnlyBest(destination: Destination): Promise<OurComment | undefined> {
  const { api, thread } = destination;
  const posts = await listPosts('comments', thread, api, 'write');
  const [best, ...others] = posts
    .flatMap((post) => toOurComment(post, destination))
    .sort((a, b) => compare(b.marker, a.marker, destination) || a.id - b.id);
  for (const { id } of others) {
    const { rest } = await api.client(permissionFor(thread, 'write'));
    await unlessGone(rest.issues.deleteComment({ ...api.repo, comment_id: id }));
  }
  return best;
}

/** The comment's new body, or undefined when it already shows something newer. */
function nextBody(
  effect: CommentEffect,
  existing: OurComment | undefined,
  destination: Destination,
): string | undefined {
  const { checkName, commit, currentHead, runUrl } = destination;
  const started = String(Math.round(performance.timeOrigin));
  const answer = effect.kind === 'comment' ? '1' : '';
  const marker = { check: keyOf(checkName), commit, started, answer };
  const origin = [commit?.slice(0, 7), `[run](${runUrl})`].filter(Boolean).join(' · ');

  if (effect.kind === 'failure' && existing?.marker.answer) {
    const isLatest = commit === currentHead && Number(started) > Number(existing.marker.started);
    const line = `> ${effect.line} (${origin}) The result below is from an earlier run.`;
    const blocks = [writeMarker({ ...existing.marker, failed: '1' }), line, existing.text];
    return isLatest ? blocks.join('\n\n') : undefined;
  }
  if (existing && compare(existing.marker, marker, destination) > 0) return undefined;
  return [writeMarker(marker), effect.body, `<sub>${code(checkName)} · ${origin}</sub>`].join(
    '\n\n',
  );
}

async function create(body: string, destination: Destination): Promise<'written' | 'outdated'> {
  const { api, thread } = destination;
  const { rest } = await api.client(permissionFor(thread, 'write'), async () => {
    const posts = await listPosts('comments', thread, api, 'write');
    return posts.find(
      (post) => ourMarker(post, destination)?.started === readMarker(body)?.started,
    );
  });
  const { data } = await rest.issues.createComment({
    ...api.repo,
    issue_number: thread.number,
    body,
  });
  // Another run may have posted between our look and our post.
  const best = await keepOnlyBest(destination);
  return best && best.id !== data.id ? 'outdated' : 'written';
}

/** Writes the check's one comment, unless that already shows a newer result. */
export async function upsertComment(
  effect: CommentEffect,
  destination: Destination,
): Promise<'written' | 'outdated'> {
  const { api, thread } = destination;
  const existing = await keepOnlyBest(destination);
  const body = nextBody(effect, existing, destination);
  if (!body) return 'outdated';
  if (!existing) return create(body, destination);

  const { rest } = await api.client(permissionFor(thread, 'write'));
  const update = rest.issues.updateComment({ ...api.repo, comment_id: existing.id, body });
  return (await unlessGone(update)) ? 'written' : create(body, destination);
}
