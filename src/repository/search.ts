// Does the work of Gemini CLI's `grep_search`. Confined, the CLI cannot start a grep, and its own
// stand-in is slow, holds whole files in memory, and takes `*.go` to mean the top folder alone.
import path from 'node:path';
import { expand } from 'brace-expansion';
import { relativeInside, withLiteralBrackets } from '../util/paths.js';
import { excerpt, MIB, oneLine } from '../util/text.js';
import type { Snapshot } from './snapshot/snapshot.js';

/** This much of a long line is shown on each side of the match. */
const REACH = 200;
const MAX_OUTPUT_BYTES = 16 * MIB;
const RECORD = /([^\0]+)\0(\d+)\0(\d+)\0([^\n]*)\n/gy;

/** In the CLI's own terms, as is a match. */
export interface Query {
  pattern: string;
  /** The folder to search, as an absolute path. */
  path: string;
  include_pattern?: string;
  exclude_pattern?: string;
  maxMatches: number;
  max_matches_per_file?: number;
}

export interface SearchHit {
  filePath: string;
  absolutePath: string;
  lineNumber: number;
  line: string;
}

/** As in `.gitignore`, a pattern without a slash counts in every folder. */
function pathspecs(glob = ''): string[] {
  return expand(glob, { max: 100 }).flatMap((given) => {
    const pattern = given.replace(/^\.\/|^\.$|\/$/g, '');
    if (/^\/|^[a-z]:|(^|[/\\])\.\.([/\\]|$)/i.test(pattern)) {
      throw new Error('include_pattern must be a relative path inside the project.');
    }
    const anchored = pattern.includes('/') ? pattern : `**/${pattern}`;
    const readings = pattern ? withLiteralBrackets(anchored) : [];
    return readings.flatMap((reading) => [`:(glob)${reading}`, `:(glob)${reading}/**`]);
  });
}

function readMatches(output: string, query: Query): SearchHit[] {
  const { path: folder, maxMatches, max_matches_per_file: maxPerFile = Infinity } = query;
  const matches: SearchHit[] = [];
  const counts = new Map<string, number>();
  for (const [, filePath = '', number, column, text = ''] of output.matchAll(RECORD)) {
    const count = (counts.get(filePath) ?? 0) + 1;
    counts.set(filePath, count);
    if (count > maxPerFile) continue;
    // Git counts columns in bytes.
    const start = Buffer.from(text).toString('utf8', 0, Number(column)).length;
    const line = text.length > 2 * REACH ? excerpt(text, [[start - REACH, start + REACH]]) : text;
    const absolutePath = path.join(folder, filePath);
    matches.push({ filePath, absolutePath, lineNumber: Number(number), line });
    if (matches.length === maxMatches) break;
  }
  return matches;
}

/** Searches the snapshot, and nothing else: git follows no links here. Throws what the model should read. */
export async function search(
  { cwd, origin }: Snapshot,
  query: Query,
  signal: AbortSignal,
): Promise<SearchHit[]> {
  const { path: folder, pattern, include_pattern: glob, exclude_pattern: unwanted } = query;
  if (relativeInside(cwd, folder) === undefined) throw new Error('Search inside the project.');
  const git = origin.store.gitIn(folder).with({ env: { LC_ALL: 'C.UTF-8' }, signal });
  const grep = [
    'grep',
    '--no-index',
    '-I',
    '-z',
    '-n',
    '--column',
    '--ignore-case',
    '--perl-regexp',
  ];
  const patterns = ['-e', pattern, ...(unwanted ? ['--and', '--not', '-e', unwanted] : [])];
  const files = ['--', ...pathspecs(glob)];
  const limits = { maxOutputBytes: MAX_OUTPUT_BYTES };
  const { status, stdout, stderr, overflowed } = await git.exec(
    [...grep, ...patterns, ...files],
    limits,
  );

  const matches = readMatches(stdout.toString(), query);
  if (overflowed && matches.length < query.maxMatches) {
    throw new Error('The matches are too large to list: narrow the search.');
  }
  if (status !== 0 && status !== 1 && !overflowed) throw new Error(oneLine(stderr));
  if (matches.length > 0 || !glob) return matches;

  // "No match" would tell the model that nothing uses the name.
  const anyLine = await git.exec([...grep, '--quiet', '-e', '^', ...files]);
  if (anyLine.status !== 0) {
    throw new Error('No text file matches include_pattern, so nothing was searched.');
  }
  return [];
}
