import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { Failure } from '../util/failure.js';
import { eachRecord } from '../util/git.js';
import { MIB } from '../util/text.js';
import type { LeftOut } from '../report/report.js';
import { HIDDEN, type Filter } from '../snapshot/filter.js';
import type { Store } from '../snapshot/store.js';
import type { Range } from './context.js';

const MOST_DIFF_BYTES = 64 * MIB;

export interface ChangedFile {
  /** From the working directory. */
  path: string;
  status: string;
  /** Undefined when the model gets only the name. */
  patch?: string;
}

export interface Change {
  files: ChangedFile[];
  leftOut: LeftOut[];
}

interface Entry {
  letter: string;
  oldPath: string;
  path: string;
  patch: string;
}

const STATUSES: Record<string, string> = { A: 'added', D: 'deleted', R: 'renamed' };

/** Pairs the records of `--name-status -z` with the patches of `--patch`, which come in the same order. */
export function splitDiff(names: string[], diff: string): Entry[] {
  const patches = diff.split(/(?<=\n)(?=diff --git )/);
  const entries: Entry[] = [];
  for (let name = 0, patch = 0; name < names.length;) {
    const letter = names[name++]?.[0] ?? '';
    const oldPath = names[name++] ?? '';
    const newPath = letter === 'R' ? (names[name++] ?? '') : oldPath;
    // A file that became a link, or the reverse, is shown as a deletion and an addition.
    const end = patch + (letter === 'T' ? 2 : 1);
    entries.push({ letter, oldPath, path: newPath, patch: patches.slice(patch, end).join('') });
    patch = end;
  }
  return entries;
}

async function diffEntries(store: Store, { from, to }: Range, prefix: string): Promise<Entry[]> {
  const settings = ['-c', 'core.quotePath=false', '-c', 'core.bigFileThreshold=8m'];
  const relative = prefix ? [`--relative=${prefix}`] : [];
  const diff = (...flags: string[]): Promise<string> =>
    store.slowGit([
      ...settings,
      'diff-tree',
      '-r',
      '--find-renames',
      ...relative,
      ...flags,
      from,
      to,
    ]);
  const file = path.join(store.dir, 'change.diff');
  const [names] = await Promise.all([
    diff('--name-status', '-z'),
    diff('--patch', `--output=${file}`),
  ]);
  if ((await stat(file)).size > MOST_DIFF_BYTES) {
    throw new Failure(
      `The diff is larger than ${MOST_DIFF_BYTES / MIB} MiB: split the change, or narrow it with \`working_directory\`.`,
    );
  }
  return splitDiff([...eachRecord(names)], await readFile(file, 'utf8'));
}

function whyWithheld(entry: Entry, prefix: string, filter: Filter): string | undefined {
  // A change to Gemini's configuration is only data in a diff, and a reviewer should see it.
  const hidden = [entry.path, entry.oldPath]
    .map((file) => filter.hides(prefix + file))
    .find((reason) => reason && reason !== HIDDEN.configuration);
  return hidden ?? (entry.patch.includes('\nBinary files ') ? 'binary, or over 8 MiB' : undefined);
}

/** The diff that the model may see, and what it may not. */
export async function readChange(
  store: Store,
  range: Range,
  prefix: string,
  filter: Filter,
): Promise<Change> {
  const change: Change = { files: [], leftOut: [] };
  for (const entry of await diffEntries(store, range, prefix)) {
    const reason = whyWithheld(entry, prefix, filter);
    if (reason) change.leftOut.push({ path: prefix + entry.path, reason });
    if (filter.hides(prefix + entry.path) === HIDDEN.excluded) continue;
    const status = STATUSES[entry.letter] ?? 'modified';
    change.files.push({ path: entry.path, status, patch: reason ? undefined : entry.patch });
  }
  if (prefix) {
    const all = await store.slowGit(['diff-tree', '-r', '--name-only', '-z', range.from, range.to]);
    for (const file of [...eachRecord(all)].filter((name) => !name.startsWith(prefix))) {
      change.leftOut.push({ path: file, reason: 'outside `working_directory`' });
    }
  }
  return change;
}
