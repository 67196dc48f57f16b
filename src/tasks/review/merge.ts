import type { Finding } from '../../report/report.js';
import { SEVERITIES } from '../../report/verdict.js';

/** The share of the shorter text's words that two tellings of one defect have in common. */
const MIN_SHARED_WORDS = 0.5;

const FILLER = new Set(
  'a an and are as at be but by can for from if in is it its no not of on or so that the then this to when which will with'.split(
    ' ',
  ),
);

function wordsOf(text: string): Set<string> {
  // It also finds the words of languages that have no spaces.
  const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });
  const segments = [...segmenter.segment(text.slice(0, 1_000).toLowerCase())];
  const words = segments.filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment);
  return new Set(words.filter((word) => !FILLER.has(word)));
}

function areAlike(a: string, b: string): boolean {
  const first = wordsOf(a);
  const second = wordsOf(b);
  const shared = [...first].filter((word) => second.has(word)).length;
  return shared > 0 && shared >= Math.min(first.size, second.size) * MIN_SHARED_WORDS;
}

/** The same place is not enough: one line can have two defects, and losing one is the worse mistake. */
export function isSameDefect(a: Finding, b: Finding): boolean {
  const overlaps = a.line <= (b.end_line ?? b.line) && b.line <= (a.end_line ?? a.line);
  if (a.path !== b.path || !overlaps) return false;
  const hasSameTitle = a.title.toLowerCase() === b.title.toLowerCase();
  return hasSameTitle || (areAlike(a.title, b.title) && areAlike(a.message, b.message));
}

export function mostSevereFirst(a: Finding, b: Finding): number {
  return SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity);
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
