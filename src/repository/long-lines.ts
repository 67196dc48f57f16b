// A notebook's plot or a data file can be one line of megabytes, which would crowd out the code.
import { cutMark, excerpt, type Span } from '../util/text.js';

/** People write no longer lines, and Gemini CLI shows no more of one. */
const LONG_LINE = 2_000;
/** This much of a long line is shown on each side of what matters. */
const REACH = 200;
/** The most that is shown of what is new in one line. */
const MAX_NEW_LENGTH = 32_000;
/** The characters of base64, also as it is wrapped inside a JSON string. */
const DATA_RUN = /[\w+/=\\-]+/g;

/** Unchanged text needs only its start. */
export function shortenContext(text: string): string {
  return text.length <= LONG_LINE ? text : excerpt(text, [[0, REACH]]);
}

function withoutData(text: string): string {
  const mark = ({ length }: string): string => cutMark(length, 'encoded character');
  return text.replace(DATA_RUN, (run) => {
    if (run.length <= LONG_LINE) return run;
    return run.slice(0, REACH) + mark(run.slice(REACH, -REACH)) + run.slice(-REACH);
  });
}

/** The part of `text` that is not at the start or the end of `other` too. */
function differingSpan(text: string, other: string): Span {
  const shorter = Math.min(text.length, other.length);
  let start = 0;
  while (start < shorter && text[start] === other[start]) start++;
  let tail = 0;
  while (start + tail < shorter && text.at(-1 - tail) === other.at(-1 - tail)) tail++;
  return [start, text.length - tail];
}

/** `other` is the line that this one replaces, or is replaced by. */
function shortenChanged(text: string, other: string): { text: string; isWhole: boolean } {
  if (text.length <= LONG_LINE) return { text, isWhole: true };
  const [start, end] = differingSpan(text, other);
  const shown = withoutData(excerpt(text, [[start - REACH, end + REACH]]));
  if (shown.length <= MAX_NEW_LENGTH) return { text: shown, isWhole: true };
  const ends: Span[] = [
    [start - REACH, start + LONG_LINE],
    [end - LONG_LINE, end + REACH],
  ];
  return { text: excerpt(text, ends), isWhole: false };
}

/** Splits a patch before each line that is unchanged or starts a hunk. */
function runsOf(lines: string[]): string[][] {
  const runs: string[][] = [[]];
  for (const line of lines) {
    if (/^[ @]/.test(line)) runs.push([]);
    runs.at(-1)?.push(line);
  }
  return runs;
}

/** Shortens each long line of a patch around its change. `isWhole` unless new text had to go too. */
export function shortenLines(patch: string): { patch: string; isWhole: boolean } {
  const lines = patch.split('\n');
  if (lines.every(({ length }) => length <= LONG_LINE)) return { patch, isWhole: true };

  let isWhole = true;
  const shortened = runsOf(lines).flatMap((run) => {
    const sideOf = (sign: string): Iterator<string, undefined> =>
      run.filter((line) => line.startsWith(sign)).values();
    const counterparts = { '-': sideOf('+'), '+': sideOf('-') };
    return run.map((line) => {
      const sign = line.charAt(0);
      if (sign !== '-' && sign !== '+') return shortenContext(line);
      const other = counterparts[sign].next().value ?? '';
      const result = shortenChanged(line.slice(1), other.slice(1));
      if (sign === '+' && !result.isWhole) isWhole = false;
      return sign + result.text;
    });
  });
  return { patch: shortened.join('\n'), isWhole };
}
