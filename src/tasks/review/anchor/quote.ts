// Finds quoted code in a file. Models copy the text well, and its white space and numbers badly.

/** Line numbers, from 1. */
export interface Match {
  line: number;
  endLine: number;
  /** The quote is all of these lines, and not only a part of one. */
  isWhole: boolean;
}

/** A quote such as `}` is everywhere, and no use as an address. */
const MAX_MATCHES = 1_000;

export function squeeze(text: string): string {
  return text.replace(/\s+/g, '');
}

export function withoutFence(text: string): string {
  return /^\s*(`{3,}|~{3,})[^\n]*\n([^]*?)\n?\s*\1\s*$/.exec(text)?.[2] ?? text;
}

/** The quote as given, and then as if it had been copied from the diff with its numbers and signs. */
function readings(quote: string): string[] {
  const lines = withoutFence(quote).split('\n');
  const withoutNumbers = lines.map((line) => line.replace(/^\s*\d+:? ?/, ''));
  const newSide = (all: string[]): string[] =>
    all.filter((line) => !line.startsWith('-')).map((line) => line.replace(/^\+/, ''));
  const oldSide = lines.map((line) => line.replace(/^-/, ''));
  const all = [[quote], lines, newSide(lines), newSide(withoutNumbers), oldSide];
  return [...new Set(all.map((one) => squeeze(one.join(''))))].filter(Boolean);
}

/** An edited line keeps at least this share of its words, and stays within this many lines. */
const EDITED = { share: 0.6, reach: 300 };

/** The one among `candidates` that the first line of `code` has most likely been edited into. */
export function closestLine(
  code: string,
  lines: string[],
  candidates: Set<number>,
  near: number,
): number | undefined {
  const wordsOf = (text = ''): Set<string> => new Set(text.slice(0, 500).match(/\w+/g));
  const wanted = wordsOf(code.split('\n')[0]);
  const scored = [];
  for (let line = near - EDITED.reach; line <= near + EDITED.reach; line++) {
    if (!candidates.has(line)) continue;
    const words = wordsOf(lines[line - 1]);
    const shared = [...words].filter((word) => wanted.has(word)).length;
    const share = (2 * shared) / (words.size + wanted.size);
    if (share >= EDITED.share) scored.push({ line, share, distance: Math.abs(line - near) });
  }
  return scored.sort((a, b) => b.share - a.share || a.distance - b.distance)[0]?.line;
}

/** A file's text without any white space, and where each line lies in it. */
export class SearchableText {
  readonly #text: string;
  /** The offset just past each line. */
  readonly #ends: number[] = [];

  constructor(lines: string[]) {
    const squeezed = lines.map(squeeze);
    this.#text = squeezed.join('');
    for (const { length } of squeezed) this.#ends.push((this.#ends.at(-1) ?? 0) + length);
  }

  /** Every place of the quote. Matches of whole lines win over any others. */
  find(quote: string): Match[] {
    for (const needle of readings(quote)) {
      const matches = this.#findAll(needle);
      const whole = matches.filter(({ isWhole }) => isWhole);
      if (matches.length > 0) return whole.length > 0 ? whole : matches;
    }
    return [];
  }

  #findAll(needle: string): Match[] {
    const matches: Match[] = [];
    let start = this.#text.indexOf(needle);
    while (start >= 0) {
      if (matches.length === MAX_MATCHES) return [];
      const end = start + needle.length;
      const line = this.#lineAt(start);
      const endLine = this.#lineAt(end - 1);
      const isWhole = start === (this.#ends[line - 2] ?? 0) && end === this.#ends[endLine - 1];
      matches.push({ line, endLine, isWhole });
      start = this.#text.indexOf(needle, start + 1);
    }
    return matches;
  }

  /** A binary search for the first line that ends after `offset`. */
  #lineAt(offset: number): number {
    let low = 0;
    let high = this.#ends.length - 1;
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if ((this.#ends[middle] ?? 0) > offset) high = middle;
      else low = middle + 1;
    }
    return low + 1;
  }
}
