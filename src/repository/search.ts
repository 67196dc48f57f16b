import { expand } from 'brace-expansion';

import { withTimeout } from '../util/async.js';
import { withLiteralBrackets } from '../util/paths.js';
import { clip, MIB, oneLine } from '../util/text.js';
import type { Snapshot } from './snapshot/snapshot.js';

const MAX_MATCHES = 100;
const MAX_LINE_BYTES = 400;
const TIME_LIMIT_MS = 30_000;

function pathspecs(glob: string | undefined): string[] {
  return expand(glob ?? '', { max: 100 }).flatMap((given) => {
    const pattern = given.replace(/^\.\/|^\.$|\/$/g, '');
    if (/^\/|^[a-z]:|\\|(^|\/)\.\.(\/|$)/i.test(pattern)) {
      throw new Error('include_pattern must be a relative path inside the project.');
    }
    const anchored = pattern.includes('/') ? pattern : `**/${pattern}`;
    const readings = pattern ? withLiteralBrackets(anchored) : [];
    return readings.flatMap((reading) => [`:(glob)${reading}`, `:(glob)${reading}/**`]);
  });
}

/** Searches the snapshot, and nothing else: git follows no links here. Throws what the model should read. */
export async function search(
  { cwd, origin }: Snapshot,
  pattern: string,
  glob: string | undefined,
  signal: AbortSignal,
): Promise<string> {
  const git = origin.store.gitIn(cwd).with({
    env: { LC_ALL: 'C.UTF-8' },
    signal: withTimeout(signal, TIME_LIMIT_MS),
  });
  const flags = ['--no-index', '-I', '--line-number', '--ignore-case', '--perl-regexp'];
  const args = ['grep', ...flags, '-e', pattern, '--', ...pathspecs(glob)];
  const { status, stdout, stderr, overflowed } = await git.exec(args, { maxOutputBytes: 4 * MIB });
  if (status === 1) return 'No matches.';
  if (status !== 0 && !overflowed) throw new Error(oneLine(stderr));
  const lines = stdout
    .toString()
    .trimEnd()
    .split('\n', MAX_MATCHES + 1);
  const shown = lines.slice(0, MAX_MATCHES).map((line) => clip(line, MAX_LINE_BYTES));
  if (overflowed || lines.length > MAX_MATCHES) {
    shown.push('There are more matches: narrow the search.');
  }
  return shown.join('\n');
}
