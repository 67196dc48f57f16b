import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import type { LeftOut } from '../report/report.js';
import { Failure } from '../util/failure.js';
import { MIB } from '../util/text.js';
import { HIDDEN, type Filter } from './filter.js';
import type { Origin } from './source.js';

const MAX_DIFF_BYTES = 64 * MIB;

/** Two commits or trees in the store. */
export interface Range {
  from: string;
  to: string;
}

export interface ChangedFile {
  path: string;
  status: string;
  /** Its header has the path as the model knows it. Undefined when the model gets only the name. */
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
export function splitDiff(records: string[], diff: string): Entry[] {
  const fields = records.values();
  const patches = diff.split(/(?<=\n)(?=diff --git )/).values();
  const take = (items: Iterator<string, undefined>): string => items.next().value ?? '';
  const entries: Entry[] = [];
  for (const status of fields) {
    const letter = status.charAt(0);
    const oldPath = take(fields);
    const newPath = letter === 'R' ? take(fields) : oldPath;
    // A file that became a link, or the reverse, is shown as a deletion and an addition.
    const patch = letter === 'T' ? take(patches) + take(patches) : take(patches);
    entries.push({ letter, oldPath, path: newPath, patch });
  }
  return entries;
}

async function diffEntries({ store, checkout }: Origin, { from, to }: Range): Promise<Entry[]> {
  const { prefix } = checkout;
  const git = store.git.with({ config: ['core.bigFileThreshold=8m'] });
  const diff = ['diff-tree', '-r', '--find-renames', ...(prefix ? [`--relative=${prefix}`] : [])];
  const file = path.join(store.dir, 'change.diff');
  const [records] = await Promise.all([
    git.records([...diff, '--name-status', '-z', from, to]),
    git.bytes([...diff, '--patch', `--output=${file}`, from, to]),
  ]);
  if ((await stat(file)).size > MAX_DIFF_BYTES) {
    throw new Failure(
      `The diff is larger than ${MAX_DIFF_BYTES / MIB} MiB: split the change, or narrow it with \`working_directory\`.`,
    );
  }
  return splitDiff(records, await readFile(file, 'utf8')).map((entry) => ({
    ...entry,
    oldPath: prefix + entry.oldPath,
    path: prefix + entry.path,
  }));
}

function whyWithheld(entry: Entry, filter: Filter): string | undefined {
  // A change to Gemini's configuration is only data in a diff, and a reviewer should see it.
  const hidden = [entry.path, entry.oldPath]
    .map((file) => filter.hides(file))
    .find((reason) => reason && reason !== HIDDEN.configuration);
  return hidden ?? (entry.patch.includes('\nBinary files ') ? 'binary, or over 8 MiB' : undefined);
}

/** The diff that the model may see, and what it may not. */
export async function readChange(origin: Origin, range: Range, filter: Filter): Promise<Change> {
  const { prefix } = origin.checkout;
  const change: Change = { files: [], leftOut: [] };
  for (const entry of await diffEntries(origin, range)) {
    const reason = whyWithheld(entry, filter);
    if (reason) change.leftOut.push({ path: entry.path, reason });
    if (filter.hides(entry.path) === HIDDEN.excluded) continue;
    const status = STATUSES[entry.letter] ?? 'modified';
    change.files.push({ path: entry.path, status, patch: reason ? undefined : entry.patch });
  }
  if (prefix) {
    const args = ['diff-tree', '-r', '--name-only', '-z', range.from, range.to];
    const outside = (await origin.store.git.records(args)).filter(
      (file) => !file.startsWith(prefix),
    );
    for (const file of outside) {
      change.leftOut.push({ path: file, reason: 'outside `working_directory`' });
    }
  }
  return change;
}
