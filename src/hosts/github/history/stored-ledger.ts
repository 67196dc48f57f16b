// The ledger is kept, compressed, at the end of the review's comment, and in further comments if it
// is large. Every workflow posts under the same bot name, so a comment alone proves nothing. The
// seal does: its digest is also in a check run, in a field that no posted text can reach.
import { createHash } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Ledger } from '../../../report/report.js';
import { LEDGER_BYTES, MAX_COMMENT_BYTES } from '../../../tasks/effect.js';
import type { Post } from '../discussion.js';
import type { MarkerFields } from '../marker.js';
import { hasSeal } from '../publish/check.js';
import { ourMarker, type Identity } from './identity.js';

/** Users keep these, so a later release must still read every earlier version. */
const VERSION = 1;
const PART = /\n<!-- ledger:([\w+/=]*) -->\s*$/;

export function encodeLedger(ledger: Ledger): string {
  return gzipSync(JSON.stringify({ version: VERSION, ...ledger })).toString('base64');
}

/** Undefined for a version that this release does not know. */
export function decodeLedger(encoded: string): Ledger | undefined {
  const json = gunzipSync(Buffer.from(encoded, 'base64')).toString();
  const { version, ...ledger } = JSON.parse(json) as Ledger & { version: number };
  return version === VERSION ? ledger : undefined;
}

/** Hidden text to end comments with. The first is for the review's own. */
export function toParts(encoded: string): string[] {
  const parts = [encoded.slice(0, LEDGER_BYTES)];
  for (let start = LEDGER_BYTES; start < encoded.length; start += MAX_COMMENT_BYTES) {
    parts.push(encoded.slice(start, start + MAX_COMMENT_BYTES));
  }
  return parts.map((part) => `<!-- ledger:${part} -->`);
}

export function partIn(text = ''): string {
  return PART.exec(text)?.[1] ?? '';
}

/** It covers the place and the time too, so a ledger cannot be copied to another or made newer. */
export function digestOf(encoded: string, marker: MarkerFields, { thread }: Identity): string {
  const sealed = [thread.number, marker.check, marker.commit, marker.started, encoded];
  return createHash('sha256').update(JSON.stringify(sealed)).digest('hex');
}

/** The further comments of the ledger with this seal, in order, without any later copies. */
export function furtherParts(seal: string | undefined, posts: Post[], identity: Identity): Post[] {
  // They were posted in order, and GitHub lists comments by age.
  const parts = new Map<string | undefined, Post>();
  for (const post of posts) {
    const { of, part } = ourMarker(post, identity) ?? {};
    if (seal && of === seal && !parts.has(part)) parts.set(part, post);
  }
  return [...parts.values()];
}

/** The encoded ledger of `post`. Undefined unless it is whole and has its seal. */
export async function readSealed(
  post: Post,
  posts: Post[],
  identity: Identity,
): Promise<string | undefined> {
  const marker = ourMarker(post, identity);
  if (!marker?.seal || !marker.commit) return undefined;
  const all = [post, ...furtherParts(marker.seal, posts, identity)];
  const encoded = all.map(({ body }) => partIn(body)).join('');
  if (digestOf(encoded, marker, identity) !== marker.seal) return undefined;
  const check = { api: identity.api, name: identity.checkName, commit: marker.commit };
  return (await hasSeal(check, marker.seal)) ? encoded : undefined;
}
