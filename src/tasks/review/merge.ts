import type { Finding } from '../../report/report.js';
import { SEVERITIES } from '../../report/verdict.js';
import { shareOfWords } from './words.js';

/** The share of the shorter text's words that two tellings of one defect have in common. */
const MIN_SHARED_WORDS = 0.5;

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
