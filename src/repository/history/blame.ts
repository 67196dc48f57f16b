import path from 'node:path';
import { clip, oneLine } from '../../util/text.js';
import type { Git } from '../git.js';
import type { Commits } from './commits.js';

const MAX_LINES = 200;
const MAX_LINE_BYTES = 120;

export interface BlamedLine {
  id: string;
  number: number;
  text: string;
  /** The commit's date, author and subject. */
  commit: string;
}

export interface LineRange {
  /** The folder of the snapshot. */
  root: string;
  file: string;
  start: number;
  end: number;
}

/** Reads the output of `git blame --line-porcelain`, where only a line's text starts with a tab. */
export function parseBlame(output: string): BlamedLine[] {
  const lines: BlamedLine[] = [];
  let header: string[] = [];
  for (const row of output.split('\n')) {
    if (!row.startsWith('\t')) {
      header.push(row);
      continue;
    }
    const field = (name: string): string =>
      header.find((line) => line.startsWith(`${name} `))?.slice(name.length + 1) ?? '';
    const [id = '', , number] = header[0]?.split(' ') ?? [];
    const date = new Date(Number(field('author-time')) * 1000).toJSON()?.slice(0, 10);
    const commit = oneLine(`${date} ${field('author')}: ${field('summary')}`);
    lines.push({ id, number: Number(number), text: row.slice(1), commit });
    header = [];
  }
  return lines;
}

function heading({ id, commit }: BlamedLine, boundary: Set<string>): string {
  if (/^0+$/.test(id)) return 'Not committed';
  if (boundary.has(id)) return `${id.slice(0, 12)} or an older commit, which is not available`;
  return `${id.slice(0, 12)} ${commit}`;
}

/** Blames the snapshot's own text, so the numbers are those that the model has read. */
export async function blame(commits: Commits, git: Git, range: LineRange): Promise<string> {
  const { root, file, start } = range;
  const end = Math.min(range.end, start + MAX_LINES - 1);
  const contents = `--contents=${path.join(root, file)}`;
  const args = ['blame', '--line-porcelain', '-w', `-L${start},${end}`, contents, '--', file];
  const run = async (): Promise<BlamedLine[]> => {
    const { status, stdout, stderr } = await git.exec(args);
    if (status !== 0) throw new Error(oneLine(stderr));
    return parseBlame(stdout.toString());
  };
  const lines = await commits.deepenUntil(run, (all) => {
    const { boundary } = commits;
    return !all.some(({ id }) => boundary.has(id));
  });

  const { boundary } = commits;
  const rows = lines.flatMap((line, index) => {
    const row = `  ${line.number} ${clip(line.text, MAX_LINE_BYTES)}`;
    return line.id === lines[index - 1]?.id ? row : [heading(line, boundary), row];
  });
  if (end < range.end) rows.push(`One call gives at most ${MAX_LINES} lines.`);
  return rows.join('\n');
}
