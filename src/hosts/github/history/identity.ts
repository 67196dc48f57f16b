import type { Api } from '../api.js';
import type { Post } from '../discussion.js';
import type { Thread } from '../event.js';
import { keyOf, readMarker, type MarkerFields } from '../marker.js';

/** One check on one pull request or issue, and who posts for it. */
export interface Identity {
  api: Api;
  thread: Thread;
  checkName: string;
  login: string;
  /** The pull request's head now. Undefined on an issue. */
  currentHead?: string;
}

/** Anyone can paste our marker into a comment, so the author must match too. */
export function ourMarker(
  { user, body }: Post,
  { login, checkName }: Identity,
): MarkerFields | undefined {
  const fields = readMarker(body);
  return user?.login === login && fields?.check === keyOf(checkName) ? fields : undefined;
}

/** Our own name, or undefined when none of `posts` can be ours, which saves the request. */
export async function loginAmong(posts: Post[], api: Api): Promise<string | undefined> {
  return posts.some(({ body }) => readMarker(body)) ? api.login() : undefined;
}

/** What follows the marker, and `skipped` more blocks. An edit in the browser brings CRLF. */
export function textOf({ body = '' }: Post, skipped = 0): string {
  const blocks = body.replaceAll('\r\n', '\n').split('\n\n');
  return blocks.slice(1 + skipped).join('\n\n');
}
