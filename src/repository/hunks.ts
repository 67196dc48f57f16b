/** One line of a diff. */
export interface DiffLine {
  sign: ' ' | '+' | '-';
  text: string;
  /** In the new file. A removed line has the number of the line that now follows it. */
  number: number;
}

/** A run of a diff. `first` and `last` are the lines of the new file that it shows, changed or not. */
export interface Hunk {
  first: number;
  last: number;
  lines: DiffLine[];
}

const HUNK_HEADER = /^@@ -\d+(?:,\d+)? \+(\d+)(?:,(\d+))? @@/;

/** Splits one file's patch into the lines of its header, and its hunks. */
export function parsePatch(patch: string): { header: string[]; hunks: Hunk[] } {
  const header: string[] = [];
  const hunks: Hunk[] = [];
  let hunk: Hunk | undefined;
  for (const line of patch.split('\n')) {
    const range = HUNK_HEADER.exec(line);
    const sign = line[0];
    if (range) {
      // A hunk with no new lines names the line before it.
      const first = Number(range[1]) + (range[2] === '0' ? 1 : 0);
      hunk = { first, last: first - 1, lines: [] };
      hunks.push(hunk);
    } else if (hunk && (sign === ' ' || sign === '+' || sign === '-')) {
      hunk.lines.push({ sign, text: line.slice(1), number: hunk.last + 1 });
      if (sign !== '-') hunk.last += 1;
    } else if (line && sign !== '\\') {
      // A file that became a link has a second header.
      hunk = undefined;
      header.push(line);
    }
  }
  return { header, hunks };
}

/** The first hunk that shows any of these lines. */
export function hunkTouching(hunks: Hunk[], line: number, endLine: number): Hunk | undefined {
  return hunks.find(({ first, last }) => first <= last && first <= endLine && line <= last);
}

export function removedLines(hunks: Hunk[]): DiffLine[] {
  return hunks.flatMap(({ lines }) => lines.filter(({ sign }) => sign === '-'));
}
