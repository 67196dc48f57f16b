import { parsePatch, type DiffLine, type Hunk } from '../repository/hunks.js';
import {
  isHandWritten,
  shortenContext,
  type ChangedFile,
  type Repository,
} from '../repository/repository.js';
import { enclosingRange } from './enclosing.js';

/** Some or all of one file's diff, as the model gets it. */
export interface DiffSection {
  path: string;
  text: string;
}

export const HOW_TO_READ =
  'In a diff, each line starts with its number in the new file, then "+" if it was added. A removed line has "-" and no number. "..." stands for unchanged lines.';

/** A link, or a file whose text differs from what git has, cannot supply more lines. */
function agrees({ lines }: Hunk, file: string[]): boolean {
  return lines.every(
    ({ sign, text, number }) => sign === '-' || file[number - 1]?.trimEnd() === text.trimEnd(),
  );
}

/** The lines of all hunks in order, each hunk grown to the function around its changes. */
function widen(hunks: Hunk[], file: string[]): DiffLine[] {
  const shown: DiffLine[] = [];
  let next = 1;
  const addContext = (from: number, to: number): void => {
    for (let number = Math.max(from, next); number <= to; number++) {
      shown.push({ sign: ' ', text: shortenContext(file[number - 1] ?? ''), number });
    }
    next = Math.max(next, to + 1);
  };

  hunks.forEach((hunk, index) => {
    const changed = hunk.lines.filter(({ sign }) => sign !== ' ');
    const inFile = (line?: DiffLine): number => Math.min(line?.number ?? 1, file.length);
    const [start, end] = enclosingRange(file, inFile(changed[0]), inFile(changed.at(-1)));
    addContext(start, hunk.first - 1);
    for (const line of hunk.lines) shown.push(line);
    next = hunk.last + 1;
    addContext(next, Math.min(end, (hunks[index + 1]?.first ?? Infinity) - 1));
  });
  return shown;
}

function numbered(lines: DiffLine[]): string[] {
  const rows: string[] = [];
  let expected = 1;
  for (const { sign, text, number } of lines) {
    if (number > expected) rows.push('...');
    rows.push(sign === '-' ? `-${text}` : `${number} ${sign}${text}`);
    expected = sign === '-' ? number : number + 1;
  }
  return rows;
}

/** A file's diff with line numbers, in sections of at most about `maxBytes`. */
export function diffSections(
  { path, patch = '', status }: ChangedFile,
  repository: Repository,
  maxBytes = Infinity,
): DiffSection[] {
  const { header, hunks } = parsePatch(patch);
  const file = status === 'added' ? undefined : repository.linesOfChanged({ path });
  const canWiden = file?.length && hunks.every((hunk) => agrees(hunk, file));
  const rows = numbered(canWiden ? widen(hunks, file) : hunks.flatMap(({ lines }) => lines));
  // With hunks, the "---" and "+++" lines name the file.
  const noise = hunks.length > 0 ? /^(index|diff --git) / : /^index /;
  const heading = header.filter((line) => !noise.test(line));

  const sections = [[...heading]];
  let size = 0;
  for (const row of rows) {
    const rowSize = Buffer.byteLength(row) + 1;
    if (size > 0 && size + rowSize > maxBytes) {
      sections.push([...heading, '...']);
      size = 0;
    }
    sections.at(-1)?.push(row);
    size += rowSize;
  }
  return sections.map((lines) => ({ path, text: `${lines.join('\n')}\n` }));
}

/** One line for each changed file, the hand-written ones first. */
export function listFiles(files: ChangedFile[], repository: Repository): string {
  const line = ({ path, status, patch, generated }: ChangedFile): string => {
    const name = `${status} ${JSON.stringify(repository.toModelPath(path))}`;
    if (patch === undefined) return `${name} (no diff available)`;
    return generated ? `${name} (${generated}: no diff, but you can read the file)` : name;
  };
  const shown = new Set(files.filter(isHandWritten));
  return [...shown, ...files.filter((file) => !shown.has(file))].map(line).join('\n');
}
