// Finds the older issues that a new one may repeat.
import type { Issues, ItemText } from '../../forge/forge.js';
import type { LinkedIssue } from '../../prompt/subject.js';
import { wordsIn } from '../../util/text.js';

const MAX_CANDIDATES = 10;
// A query may have five operators and 256 characters.
// https://docs.github.com/rest/search/search#limitations-on-query-length
const MAX_WORDS = 6;
const MAX_WORD_LENGTH = 30;
/** Three Latin letters, or one Chinese or Korean character, which says as much. */
const MIN_WORD_BYTES = 3;

/** A Chinese word that ICU does not know, as with most technical ones, falls into its characters. */
const LONE_CHARACTERS = /(?<!\S)(\p{sc=Han}) (\p{sc=Han})(?!\S)/gu;

const COMMON_WORDS = new Set(
  `and the not for with when while from into after before that this does doesn cannot can are was has
  have should would using use how why what bug issue error problem feature request support add fails
  failed work working works`.split(/\s+/),
);

/** The longest words of a title. They hold only letters and digits, so none can be a qualifier. */
export function keywordsOf(title: string): string[] {
  const spaced = wordsIn(title).join(' ').replace(LONE_CHARACTERS, '$1$2');
  const words = spaced.match(/[\p{L}\p{M}\p{N}_]+/gu);
  return [...new Set(words)]
    .filter((word) => Buffer.byteLength(word) >= MIN_WORD_BYTES && !COMMON_WORDS.has(word))
    .sort((a, b) => Buffer.byteLength(b) - Buffer.byteLength(a))
    .slice(0, MAX_WORDS)
    .map((word) => [...word].slice(0, MAX_WORD_LENGTH).join(''));
}

export async function findCandidates(
  { number, title }: LinkedIssue,
  issues: Issues,
): Promise<ItemText[]> {
  const words = keywordsOf(title);
  const found = words.length > 0 ? await issues.search(words, 3 * MAX_CANDIDATES) : [];
  return found.filter((other) => other.number < number).slice(0, MAX_CANDIDATES);
}
