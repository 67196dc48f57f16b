// Finds a check's one comment among a thread's, also when there are several.
import type { Post } from '../discussion.js';
import type { MarkerFields } from '../marker.js';
import { ourMarker, textOf, type Identity } from './identity.js';
import { readSealed } from './stored-ledger.js';

export interface OurComment {
  id: number;
  marker: MarkerFields;
  /** What follows the marker, without any line about a later failure. */
  text: string;
  /** The encoded ledger, if it has one with a true seal. */
  sealed?: string;
}

/** Release 1.0.0 did not mark whether a comment holds an answer, but its heading says so. */
const HEADING_OF_AN_ANSWER = /^## (✅|❌)/;

export function hasAnswer({ answer }: MarkerFields, text: string): boolean {
  return answer === undefined ? HEADING_OF_AN_ANSWER.test(text) : answer !== '';
}

/** A result for the current head wins, then an answer over a failure, then the later run. */
export function compare(a: MarkerFields, b: MarkerFields, { currentHead }: Identity): number {
  const isCurrent = ({ commit }: MarkerFields): number =>
    Number((commit || undefined) === currentHead);
  const isAnswer = ({ answer }: MarkerFields): number => Number(Boolean(answer));
  return (
    isCurrent(a) - isCurrent(b) ||
    isAnswer(a) - isAnswer(b) ||
    Number(a.started) - Number(b.started)
  );
}

/** The one that should stay comes first. Two runs at the same moment come to the same order. */
export async function rankComments(posts: Post[], identity: Identity): Promise<OurComment[]> {
  const ours: OurComment[] = [];
  for (const post of posts) {
    const marker = ourMarker(post, identity);
    if (!marker || marker.part) continue;
    const text = textOf(post, marker.failed ? 1 : 0);
    const answer = hasAnswer(marker, text) ? '1' : '';
    const sealed = await readSealed(post, posts, identity);
    ours.push({ id: post.id, marker: { ...marker, answer }, text, sealed });
  }
  const isSealed = ({ sealed }: OurComment): number => Number(sealed !== undefined);
  return ours.sort(
    (a, b) => isSealed(b) - isSealed(a) || compare(b.marker, a.marker, identity) || a.id - b.id,
  );
}
