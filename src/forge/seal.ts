// A check can keep data from run to run: at the end of its comment, and in further comments if there
// is much. Every workflow posts under the same bot name, so a comment alone proves nothing. The seal
// does: the data's digest is also in a check run, in a field that no posted text can reach.
import { createHash } from 'node:crypto';
import { KIB } from '../util/text.js';
import { ForgeFailure, MAX_COMMENT_BYTES, type Checks, type Post } from './forge.js';
import type { MarkerFields } from './marker.js';
import { ourMarker, type Identity } from './posts.js';

/** The part of a check's own comment that is kept for the data. */
export const STORED_BYTES = 16 * KIB;
const PART = /\n<!-- ledger:([\w+/=]*) -->\s*$/;

/** Hidden text to end comments with, from data in base64. The first is for the check's own. */
export function toParts(data: string): string[] {
  const parts = [data.slice(0, STORED_BYTES)];
  for (let start = STORED_BYTES; start < data.length; start += MAX_COMMENT_BYTES) {
    parts.push(data.slice(start, start + MAX_COMMENT_BYTES));
  }
  return parts.map((part) => `<!-- ledger:${part} -->`);
}

/** It covers the place and the time too, so the data cannot be copied elsewhere or made newer. */
export function digestOf(data: string, marker: MarkerFields, { discussion }: Identity): string {
  const sealed = [discussion.number, marker.check, marker.commit, marker.started, data];
  return createHash('sha256').update(JSON.stringify(sealed)).digest('hex');
}

/** The further comments of the data with this seal, in order, without any later copies. */
export function furtherParts(seal: string | undefined, posts: Post[], identity: Identity): Post[] {
  // They were posted in order, and GitHub lists comments by age.
  const parts = new Map<string | undefined, Post>();
  for (const post of posts) {
    const { of, part } = ourMarker(post, identity) ?? {};
    if (seal && of === seal && !parts.has(part)) parts.set(part, post);
  }
  return [...parts.values()];
}

async function hasSeal(checks: Checks, seal: string): Promise<boolean> {
  try {
    return (await checks.list()).some((run) => run.seal === seal);
  } catch (error) {
    // The token may not read checks, or the commit is gone.
    if (error instanceof ForgeFailure && [403, 404, 422].includes(error.status)) return false;
    throw error;
  }
}

/** The data that `post` stores. Undefined unless it is whole and has its seal. */
export async function readSealed(
  post: Post,
  posts: Post[],
  identity: Identity,
): Promise<string | undefined> {
  const marker = ourMarker(post, identity);
  if (!marker?.seal || !marker.commit) return undefined;
  const all = [post, ...furtherParts(marker.seal, posts, identity)];
  const data = all.map(({ body }) => PART.exec(body)?.[1] ?? '').join('');
  if (digestOf(data, marker, identity) !== marker.seal) return undefined;
  const checks = identity.forge.checks(identity.checkName, marker.commit);
  return (await hasSeal(checks, marker.seal)) ? data : undefined;
}
