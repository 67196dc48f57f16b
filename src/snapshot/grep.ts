import { expand } from 'brace-expansion';
import { gitEnvironment } from '../util/git.js';
import { runProcess } from '../util/process.js';
import { clip, MIB, oneLine } from '../util/text.js';
import type { Snapshot } from './snapshot.js';

const MOST_MATCHES = 100;
const MOST_LINE_BYTES = 400;
const TIME_LIMIT_MS = 30_000;

function pathspecs(glob: string | undefined): string[] {
  return expand(glob ?? '', { max: 100 }).flatMap((given) => {
    const pattern = given.replace(/^\.\/|^\.$|\/$/g, '');
    if (/^\/|^[a-z]:|\\|(^|\/)\.\.(\/|$)/i.test(pattern)) {
      throw new Error('include_pattern must be a relative path inside the project.');
    }
    const anchored = pattern.includes('/') ? pattern : `**/${pattern}`;
    return pattern ? [`:(glob)${anchored}`, `:(glob)${anchored}/**`] : [];
  });
}

/** Searches the snapshot, and nothing else: git follows no links here. Throws what the model should read. */
export async function grep(
  { cwd, source }: Pick<Snapshot, 'cwd' | 'source'>,
  pattern: string,
  glob: string | undefined,
  signal: AbortSignal,
): Promise<string> {
  const { env, dir } = await source.openStore();
  const flags = ['--no-index', '-I', '--line-number', '--ignore-case', '--perl-regexp'];
  const { status, stdout, stderr, overflowed } = await runProcess(
    'git',
    [
      '-C',
      cwd,
      '-c',
      'core.quotePath=false',
      'grep',
      ...flags,
      '-e',
      pattern,
      '--',
      ...pathspecs(glob),
    ],
    {
      // Not the snapshot: Windows looks for a program in the working folder first.
      cwd: dir,
      env: gitEnvironment({ ...env, GIT_WORK_TREE: cwd, LC_ALL: 'C.UTF-8' }),
      signal: AbortSignal.any([signal, AbortSignal.timeout(TIME_LIMIT_MS)]),
      outputLimit: 4 * MIB,
    },
  );
  if (status === 1) return 'No matches.';
  if (status !== 0 && !overflowed) throw new Error(oneLine(stderr) || 'The search took too long.');
  const lines = stdout.trimEnd().split('\n', MOST_MATCHES + 1);
  const shown = lines.slice(0, MOST_MATCHES).map((line) => clip(line, MOST_LINE_BYTES));
  if (overflowed || lines.length > MOST_MATCHES)
    shown.push('There are more matches: narrow the search.');
  return shown.join('\n');
}
