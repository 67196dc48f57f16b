import { wordsIn } from '../../../util/text.js';
import { mostSevereFirst, type Finding } from '../finding.js';

/** The share of the shorter text's words that two tellings of one defect have in common. */
const MIN_SHARED_WORDS = 0.5;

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

function areAlike(a: string, b: string): boolean {
  return shareOfWords(a, b) >= MIN_SHARED_WORDS;
}

export function overlaps(a: Finding, b: Finding): boolean {
  return a.path === b.path && a.line <= (b.end_line ?? b.line) && b.line <= (a.end_line ?? a.line);
}

export function saysTheSame(a: Finding, b: Finding): boolean {
  const hasSameTitle = a.title.toLowerCase() === b.title.toLowerCase();
  return hasSameTitle || (areAlike(a.title, b.title) && areAlike(a.message, b.message));
}

/** The same place is not enough: one line can have two defects, and losing one is the worse mistake. */
function isSameDefect(a: Finding, b: Finding): boolean {
  return overlaps(a, b) && saysTheSame(a, b);
}

/** Joins the findings of several answers. Of a defect that several have, the most severe telling stays. */
export function merge(answers: Finding[][]): Finding[] {
  const merged: Finding[] = [];
  for (const findings of answers) {
    // Findings of one answer are distinct by the model's own word.
    const earlier = [...merged];
    for (const finding of findings) {
      const index = earlier.findIndex((other) => isSameDefect(other, finding));
      const twin = merged[index];
      if (!twin) merged.push(finding);
      else if (mostSevereFirst(finding, twin) < 0) merged[index] = finding;
    }
  }
  return merged;
}
