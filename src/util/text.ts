import { Failure } from './failure.js';

export const KIB = 1024;
export const MIB = 1024 * KIB;

/** Decodes a file that a person saved. A byte order mark is dropped. */
export function decodeText(bytes: Uint8Array, name: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Failure(
      `${name} is not UTF-8 text: save it as UTF-8 (Windows PowerShell's \`>\` writes UTF-16).`,
    );
  }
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

/** A Markdown code span that `text` cannot close. */
export function code(text: string): string {
  const line = oneLine(text, KIB) || ' ';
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

/** `toLocaleString` would load ICU data, which costs more than the rest of a report. */
export function thousands(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** The value of a JSON text, or undefined when it is not JSON. */
export function tryJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
