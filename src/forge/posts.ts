// Tells our posts from other people's, and what each of ours holds.
import type { Discussion, Forge, Post } from './forge.js';
import { keyOf, readMarker, type MarkerFields } from './marker.js';

export async function listAll(discussion: Discussion): Promise<Post[]> {
  const kinds: Post['kind'][] =
    discussion.kind === 'issue' ? ['comment'] : ['comment', 'review', 'inline'];
  const lists = await Promise.all(kinds.map((kind) => discussion.list(kind)));
  return lists.flat();
}

export function isByPerson({ body, isByBot }: Post): boolean {
  return body !== '' && !readMarker(body) && !isByBot;
}

/** The id of the first post in an inline post's thread. */
export function threadOf({ id, replyTo }: Post): number {
  return replyTo ?? id;
}

/** Our own name, or undefined when none of `posts` can be ours, which saves the request. */
export async function loginAmong(posts: Post[], forge: Forge): Promise<string | undefined> {
  return posts.some(({ body }) => readMarker(body)) ? forge.login() : undefined;
}

/** One check on one pull request or issue, and who posts for it. */
export interface Identity {
  forge: Forge;
  discussion: Discussion;
  checkName: string;
  login: string;
  /** The pull request's head now. Undefined on an issue. */
  currentHead?: string;
}

/** Anyone can paste our marker into a comment, so the author must match too. */
export function ourMarker(
  { author, body }: Post,
  { login, checkName }: Identity,
): MarkerFields | undefined {
  const fields = readMarker(body);
  return author === login && fields?.check === keyOf(checkName) ? fields : undefined;
}

/** What follows the marker, and `skipped` more blocks. An edit in the browser brings CRLF. */
export function textOf({ body }: Post, skipped = 0): string {
  const blocks = body.replaceAll('\r\n', '\n').split('\n\n');
  return blocks.slice(1 + skipped).join('\n\n');
}

/** Release 1.0.0 did not mark whether a comment holds an answer, but its heading says so. */
const HEADING_OF_AN_ANSWER = /^## (✅|❌)/;

export function hasAnswer({ answer }: MarkerFields, text: string): boolean {
  return answer === undefined ? HEADING_OF_AN_ANSWER.test(text) : answer !== '';
}

/** A post of any check of ours that holds something the model said, and not only a failure. */
export function isOurAnswer(post: Post, login: string | undefined): boolean {
  const marker = post.author === login ? readMarker(post.body) : undefined;
  const startsThread = post.kind === 'inline' && !post.replyTo;
  return marker !== undefined && (startsThread || hasAnswer(marker, textOf(post)));
}
