import { isUtf8 } from 'node:buffer';
import { Failure } from './failure.js';

export const KIB = 1024;
export const MIB = 1024 * KIB;

export class NotUtf8 extends Failure {
  constructor(name: string) {
    super(
      `${name} is not UTF-8 text: save it as UTF-8 (Windows PowerShell's \`>\` and \`>>\` write UTF-16).`,
    );
  }
}

/** English in UTF-16 is valid UTF-8 too, with a NUL in every other byte. */
export function isText(bytes: Uint8Array): boolean {
  return isUtf8(bytes) && !bytes.includes(0);
}

/** Decodes a file that a person saved. A byte order mark is dropped. */
export function decodeText(bytes: Uint8Array, name: string): string {
  if (!isText(bytes)) throw new NotUtf8(name);
  return new TextDecoder().decode(bytes);
}

/** The longest start of `text` that fits in `limit` bytes of UTF-8. */
export function headBytes(text: string, limit: number): string {
  if (Buffer.byteLength(text) <= limit) return text;
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(limit)).read);
}

/** `text` within `limit` bytes, with an ellipsis where it was cut. */
export function clip(text: string, limit: number): string {
  return Buffer.byteLength(text) <= limit ? text : `${headBytes(text, limit - 3)}…`;
}

/** Offsets in a text. The end is just past the last character. */
export type Span = [start: number, end: number];

/** Stands where something was left out of what the model reads. */
export function cutMark(amount: number, noun: string): string {
  return `[… ${count(amount, noun)} cut …]`;
}

/** Only the `spans` of `text`, with a mark in each gap. They may overlap, or pass its ends. */
export function excerpt(text: string, spans: Span[]): string {
  const end: Span = [text.length, text.length];
  let kept = '';
  let position = 0;
  for (const [start, stop] of [...spans.toSorted(([a], [b]) => a - b), end]) {
    const gap = Math.min(start, text.length) - position;
    if (gap > 0) kept += cutMark(gap, 'character');
    // A cut can fall between the two halves of an emoji.
    kept += Buffer.from(text.slice(Math.max(start, position), Math.max(stop, 0))).toString();
    position = Math.max(position, stop);
  }
  return kept;
}

let segmenter: Intl.Segmenter | undefined;

/** In lower case. It also finds the words of languages that have no spaces. */
export function wordsIn(text: string): string[] {
  // Making one loads ICU data.
  segmenter ??= new Intl.Segmenter(undefined, { granularity: 'word' });
  const segments = [...segmenter.segment(text.toLowerCase())];
  return segments.filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment);
}

export function oneLine(text: string, limit = 300): string {
  return clip(text.replace(/[\s\p{Cc}]+/gu, ' ').trim(), limit);
}

/** Drops what a terminal would obey. Tabs and line ends stay. */
export function withoutControls(text: string): string {
  return text.replace(/[^\P{Cc}\t\n\r]/gu, '');
}

function longestBacktickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}

const quotedWords = new Set<string>();

/** Our own messages write an input's name in backticks too. This tells a file of that name from it. */
export function wasQuoted(word: string): boolean {
  return quotedWords.has(word);
}

/** A Markdown code span that `text` cannot close. */
export function code(text: string): string {
  const line = oneLine(text, KIB) || ' ';
  if (/^[a-z_]+(: \w+)?$/.test(line)) quotedWords.add(line);
  const ticks = '`'.repeat(longestBacktickRun(line) + 1);
  return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : `\`${line}\``;
}

/** The first few names, as code. */
export function someOf(names: string[], limit = 5): string {
  const more = names.length > limit ? ` and ${names.length - limit} more` : '';
  return names.slice(0, limit).map(code).join(', ') + more;
}

/** A Markdown code block that `text` cannot close. */
export function codeBlock(text: string, language = ''): string {
  const fence = '`'.repeat(Math.max(3, longestBacktickRun(text) + 1));
  const body = text === '' || text.endsWith('\n') ? text : `${text}\n`;
  return `${fence}${language}\n${body}${fence}`;
}

export function count(amount: number, noun: string): string {
  return `${thousands(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

export function thousands(amount: number): string {
  return amount.toLocaleString('en-US');
}

/** The value of a JSON text, or undefined when it is not JSON. */
export function tryJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
