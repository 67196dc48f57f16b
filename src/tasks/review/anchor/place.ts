// Decides which lines of a file a finding means. The quote gives them, and the rest only breaks ties.
import type { GivenFinding } from '../examine/answer.js';
import type { Finding } from '../finding.js';
import { closestLine, SearchableText, squeeze, withoutFence, type Match } from './quote.js';
import { fingerprintOf, type SourceFile } from './source-file.js';

/** A model's line number is rarely further off than this. */
const NEAR = 10;

export interface Place {
  line: number;
  endLine: number;
  /** These are exactly the quoted lines, and no others could be meant. */
  isCertain: boolean;
}

function followsLinesAbove({ line }: Match, given: GivenFinding, file: SourceFile): boolean {
  const before = file.lines.slice(Math.max(0, line - 1 - NEAR), line - 1);
  return squeeze(before.join('')).endsWith(squeeze(given.above ?? ''));
}

/** Models often drop the indentation, and what they keep of it is the file's. */
function hasSameIndent({ line }: Match, given: GivenFinding, file: SourceFile): boolean {
  const indentOf = (text = ''): string => /^[ \t]*/.exec(withoutFence(text))?.[0] ?? '';
  const indent = indentOf(file.lines[line - 1]);
  return indent !== '' && [given.quote, given.suggestion].map(indentOf).includes(indent);
}

/** Of the equal quotes near the model's number, drops those that the rest of the finding rules out. */
function narrow(matches: Match[], given: GivenFinding, file: SourceFile): Match[] {
  let candidates = matches.filter(({ line }) => Math.abs(line - given.line) <= NEAR);
  if (candidates.length === 0) candidates = matches;
  for (const fits of [followsLinesAbove, hasSameIndent]) {
    const fitting = candidates.filter((match) => fits(match, given, file));
    if (fitting.length > 0) candidates = fitting;
  }
  return candidates;
}

function chooseMatch(matches: Match[], given: GivenFinding, file: SourceFile): Place | undefined {
  const distance = ({ line }: Match): number => Math.abs(line - given.line);
  const isChanged = ({ line, endLine }: Match): boolean =>
    file.added.has(line) || file.added.has(endLine);
  const rank = (match: Match): number => {
    if (distance(match) === 0) return 0;
    // Findings are about the change, so a changed line wins over an unchanged one that is as near.
    return isChanged(match) ? 1 : 2;
  };
  const [best] = narrow(matches, given, file).toSorted(
    (a, b) => rank(a) - rank(b) || distance(a) - distance(b),
  );
  if (!best) return undefined;

  const others = matches.filter((match) => match !== best);
  const hasNoRival =
    others.length === 0 ||
    (distance(best) <= NEAR && others.every((other) => distance(other) > 2 * NEAR));
  // A longer range says that the model has quoted only the start of what it means.
  const isAllOfIt = (given.end_line ?? 0) - given.line <= best.endLine - best.line;
  return { ...best, isCertain: best.isWhole && hasNoRival && isAllOfIt };
}

/** A finding about removed lines lands on the line that now follows them. */
function placeOfRemoval(quote: string, given: GivenFinding, file: SourceFile): Place | undefined {
  const matches = new SearchableText(file.removed.map(({ text }) => text)).find(quote);
  const [line] = matches
    .map((match) => Math.min(file.removed[match.line - 1]?.number ?? 1, file.lines.length))
    .sort((a, b) => Math.abs(a - given.line) - Math.abs(b - given.line));
  return line ? { line, endLine: line, isCertain: false } : undefined;
}

export function placeOfQuote(given: GivenFinding, file: SourceFile): Place | undefined {
  const { quote } = given;
  if (!quote) return undefined;
  const found =
    chooseMatch(file.text.find(quote), given, file) ?? placeOfRemoval(quote, given, file);
  if (found) return found;
  // The model has shortened or miscopied something, and its longest line is the best clue left.
  const [longest = ''] = quote.split('\n').sort((a, b) => b.trim().length - a.trim().length);
  const clue = chooseMatch(file.text.find(longest), given, file);
  return clue && { ...clue, isCertain: false };
}

export function placeOfNumbers(
  given: GivenFinding,
  { lines, isDeleted }: SourceFile,
): Place | undefined {
  // The diff gives a deleted file no numbers.
  const line = Math.max(1, isDeleted ? Math.min(given.line, lines.length) : given.line);
  const endLine = Math.min(Math.max(line, given.end_line ?? line), lines.length);
  return line <= lines.length ? { line, endLine, isCertain: false } : undefined;
}

/** Where the code of an earlier finding is now. Undefined when it is gone. */
export function placeOfCode(earlier: Finding, file: SourceFile): Place | undefined {
  const { code = '', line, fingerprint } = earlier;
  const matches = file.text.find(code);
  // Among equal lines, the fingerprint knows which one it was.
  const nearest = matches.toSorted((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line));
  const same = nearest
    .slice(0, NEAR)
    .find((match) => fingerprintOf(file, match.line) === fingerprint);
  const match = same ?? nearest[0];
  if (match) return { ...match, isCertain: match.isWhole && matches.length === 1 };
  const edited = closestLine(code, file.lines, file.added, line);
  return edited ? { line: edited, endLine: edited, isCertain: false } : undefined;
}
