// What a change has gained since an earlier commit of it, without what its base has brought in.
import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { isHandWritten, readChange, type Change, type ChangedFile } from './diff.js';
import { fetchCommits } from './fetch.js';
import type { Filter } from './filter.js';
import { toRecords } from './git.js';
import type { Origin } from './source.js';
import { MODES, type Store, type TreeEntry } from './store.js';

/** Each costs five processes. Past this many, a file counts as not seen before. */
const MAX_MERGED_FILES = 200;

/** A change as it was at one time. */
export interface Seen {
  head: string;
  mergeBase: string;
  /** The files whose diff the model did not get. */
  unsent: string[];
}

/** A file that both the change and its base have touched. Git numbers the versions from 1. */
type Versions = [oldBase?: TreeEntry, oldHead?: TreeEntry, newBase?: TreeEntry];

/** A conflict keeps its markers, so that the diff always shows how it was resolved. */
async function mergeFile(store: Store, versions: Versions): Promise<TreeEntry | undefined> {
  const [oldBase, oldHead, newBase] = versions;
  const isFile = (entry = ''): boolean =>
    entry.startsWith(MODES.file) || entry.startsWith(MODES.executable);
  if (![oldBase, oldHead, newBase].every(isFile)) return undefined;

  const inputs = { before: oldHead, ancestor: oldBase, base: newBase };
  for (const [name, entry] of Object.entries(inputs)) {
    await writeFile(path.join(store.dir, name), (await store.content(entry)) ?? '');
  }
  const { status } = await store.git.exec(['merge-file', ...Object.keys(inputs)]);
  // The status counts conflicts, up to 127. Above that it is an error, as for a binary file.
  if (typeof status !== 'number' || status > 127) return undefined;
  const id = await store.git.text(['hash-object', '-w', '--no-filters', 'before']);
  return oldHead?.replace(/\w+$/, id);
}

/** The tree of the earlier change, had it been made on `mergeBase`. `merge-tree` needs git 2.40 for this. */
export async function replay(
  store: Store,
  earlier: Omit<Seen, 'unsent'>,
  mergeBase: string,
): Promise<string> {
  const git = store.gitIn(store.dir, `index-${randomUUID()}`);
  const trees = [earlier.mergeBase, earlier.head, mergeBase];
  await git.bytes(['read-tree', '-m', '-i', '--aggressive', ...trees]);

  const unmerged = new Map<string, Versions>();
  for (const record of await git.records(['ls-files', '--unmerged', '-z'])) {
    const [, mode, id, stage, file = ''] = /^(\d+) (\w+) (\d)\t([^]*)/.exec(record) ?? [];
    const versions = unmerged.get(file) ?? [];
    versions[Number(stage) - 1] = `${mode} blob ${id}`;
    unmerged.set(file, versions);
  }

  const removals: string[] = [];
  const additions: string[] = [];
  for (const [file, versions] of unmerged) {
    const isWorthMerging = removals.length < MAX_MERGED_FILES;
    const merged = isWorthMerging ? await mergeFile(store, versions) : undefined;
    const entry = merged ?? versions[2];
    removals.push(`0 ${'0'.repeat(mergeBase.length)}\t${file}`);
    if (entry) additions.push(`${entry}\t${file}`);
  }
  const input = toRecords([...removals, ...additions]);
  await git.bytes(['update-index', '-z', '--index-info'], { input });
  return git.text(['write-tree']);
}

/** `whole` is the change as it is now. Undefined when it does not come from a server. */
export async function readLaterChange(
  origin: Origin,
  filter: Filter,
  earlier: Seen,
  whole: Change,
): Promise<ChangedFile[] | undefined> {
  const { store, revision } = origin;
  if (!revision?.remote) return undefined;
  const { head, mergeBase, remote } = revision;
  await fetchCommits(origin, remote, [earlier.head, earlier.mergeBase]);
  const from =
    earlier.mergeBase === mergeBase ? earlier.head : await replay(store, earlier, mergeBase);
  const { files } = await readChange(origin, { from, to: head, messages: [] }, filter);

  const later = new Map(files.map((file) => [file.path, file]));
  const unsent = new Set(earlier.unsent);
  for (const file of whole.files) {
    const part = later.get(file.path);
    // A file that moves out of vendor/, for one, has never been reviewed.
    if (isHandWritten(file) && unsent.has(part?.oldPath ?? file.path)) later.set(file.path, file);
    // One push must not be able to declare a file generated for the next.
    else if (part) later.set(file.path, { ...part, generated: file.generated });
  }
  return [...later.values()];
}
