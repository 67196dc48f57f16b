import { wordsIn } from '../../util/text.js';

const FILLER = new Set(
  'a an and are as at be but by can for from if in is it its no not of on or so that the then this to when which will with'.split(
    ' ',
  ),
);
const MAX_LENGTH = 1_000;
/** So that "overflow" and "overflows" are one word. */
const STEM_LENGTH = 6;

function wordsOf(text: string): Set<string> {
  const words = wordsIn(text.slice(0, MAX_LENGTH));
  const meaningful = words.filter((word) => !FILLER.has(word));
  return new Set(meaningful.map((word) => word.slice(0, STEM_LENGTH)));
}

/** How much of the shorter text's words the other has too, from 0 to 1, without those of `code`. */
export function shareOfWords(a: string, b: string, code = ''): number {
  const first = wordsOf(a);
  const second = wordsOf(b);
  // Any two findings about one line name its variables.
  for (const word of wordsOf(`${code} ${code.replace(/\W/g, ' ')}`)) {
    first.delete(word);
    second.delete(word);
  }
  const shared = [...first].filter((word) => second.has(word)).length;
  return shared / Math.max(1, Math.min(first.size, second.size));
}
