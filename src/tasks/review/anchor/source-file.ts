import { createHash } from 'node:crypto';
import { parsePatch, removedLines, type DiffLine, type Hunk } from '../../../repository/hunks.js';
import type { ChangedFile, Repository } from '../../../repository/repository.js';
import { SearchableText } from './quote.js';

/** A file as findings can refer to it. */
export interface SourceFile {
  path: string;
  /** The old text of a deleted file, and the new text of any other. */
  lines: string[];
  text: SearchableText;
  isDeleted: boolean;
  hunks: Hunk[];
  added: Set<number>;
  removed: DiffLine[];
}

/** Only the diff can show the lines of a file that the snapshot lacks. The gaps stay empty. */
function linesInDiff(hunks: Hunk[]): string[] {
  const lines = Array<string>(hunks.at(-1)?.last ?? 0).fill('');
  for (const { sign, text, number } of hunks.flatMap((hunk) => hunk.lines)) {
    if (sign !== '-') lines[number - 1] = text;
  }
  return lines;
}

export async function loadFile(
  path: string,
  repository: Repository,
  changed?: ChangedFile,
): Promise<SourceFile | undefined> {
  const { hunks } = parsePatch(changed?.patch ?? '');
  const isDeleted = changed?.status === 'deleted';
  const removed = removedLines(hunks);
  const lines = isDeleted
    ? removed.map(({ text }) => text)
    : ((await repository.lines(path)) ?? linesInDiff(hunks));
  if (lines.length === 0) return undefined;
  const addedLines = hunks.flatMap((hunk) => hunk.lines).filter(({ sign }) => sign === '+');
  const added = new Set(addedLines.map(({ number }) => number));
  return { path, lines, text: new SearchableText(lines), isDeleted, hunks, added, removed };
}

/** Names a line by its text and its occurrence, so it stays the same when the line moves. */
export function fingerprintOf({ path, lines }: SourceFile, line: number): string {
  const text = lines[line - 1];
  const occurrence = lines.slice(0, line).filter((other) => other === text).length;
  const hash = createHash('sha256').update(JSON.stringify([path, text, occurrence]));
  return hash.digest('hex').slice(0, 16);
}
