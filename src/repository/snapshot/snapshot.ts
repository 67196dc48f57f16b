import { lstatSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setImmediate as nextTick } from 'node:timers/promises';
import type { Filter } from '../filter.js';
import type { Origin } from '../source.js';
import { copySelection, FILES_PER_TICK } from './copy.js';
import type { Selection } from './select.js';

/** The throwaway copy that Gemini runs in. */
export interface Snapshot {
  root: string;
  /** The working directory inside it. */
  cwd: string;
  origin: Origin;
  filter: Filter;
  selection: Selection;
  /** Files of our own that were added for the model to read. */
  attachments: Set<string>;
  /** Links left out because they lead to something that is not in the copy. */
  strayLinks: string[];
  /** A stamp for each file and link, as it was handed to Gemini. */
  stamps: Map<string, string>;
  takenAt: number;
  /** Until this settles, only the first files are there, and the CLI must get no reply. */
  copied: Promise<void>;
}

type Unfinished = Omit<Snapshot, 'copied'>;

/** The change time is in a stamp, and no program can set that back. */
function stampOf(file: string): string | undefined {
  // A name that is not UTF-8 cannot be opened again, by us or by the CLI.
  const stats = lstatSync(file, { throwIfNoEntry: false });
  return stats && [stats.size, stats.ctimeMs, stats.ino].join();
}

function* stampsIn(root: string, folder = ''): Generator<[file: string, stamp: string]> {
  for (const entry of readdirSync(`${root}/${folder}`, { withFileTypes: true })) {
    const file = folder + entry.name;
    if (entry.isDirectory()) {
      yield* stampsIn(root, `${file}/`);
    } else {
      const stamp = stampOf(`${root}/${file}`);
      if (stamp) yield [file, stamp];
    }
  }
}

/** Names are in lower case, since a file system may take two spellings for one file. */
async function copyAndStamp(
  snapshot: Unfinished,
  isWanted: (name: string) => boolean,
): Promise<void> {
  const { root, origin, selection, stamps, strayLinks } = snapshot;
  const expected = new Set<string>();
  for (const file of [...selection.fromDisk, ...selection.fromStore.keys()]) {
    if (isWanted(file.toLowerCase())) expected.add(file.toLowerCase());
  }
  const isExpected = (file: string): boolean => expected.has(file.toLowerCase());
  for (const link of await copySelection(selection, isExpected, origin, root)) {
    strayLinks.push(link);
  }

  // The CLI may be running already. What it has made or changed must not pass for part of the copy.
  for (const [file, stamp] of stampsIn(root)) {
    if (isExpected(file)) stamps.set(file, stamp);
    if (stamps.size % FILES_PER_TICK === 0) await nextTick(null, { signal: origin.signal });
  }
}

/** Returns once `firstFiles` are there, and copies the rest meanwhile. Without them, it waits for all. */
export async function takeSnapshot(
  parts: Pick<Snapshot, 'root' | 'origin' | 'filter' | 'selection'>,
  firstFiles: string[] | undefined,
): Promise<Snapshot> {
  const cwd = path.resolve(parts.root, parts.origin.checkout.prefix);
  const snapshot: Unfinished = {
    ...parts,
    cwd,
    attachments: new Set(),
    strayLinks: [],
    stamps: new Map(),
    takenAt: Date.now(),
  };
  const first = firstFiles && new Set(firstFiles.map((file) => file.toLowerCase()));
  await copyAndStamp(snapshot, (name) => first?.has(name) ?? true);
  mkdirSync(cwd, { recursive: true });
  const copied = first ? copyAndStamp(snapshot, (name) => !first.has(name)) : Promise.resolve();
  return { ...snapshot, copied };
}

export function attach(snapshot: Snapshot, file: string, text: string): void {
  const target = path.join(snapshot.root, file);
  mkdirSync(path.dirname(target), { recursive: true });
  writeFileSync(target, text, { flag: 'wx' });
  snapshot.attachments.add(file);
  snapshot.stamps.set(file, stampOf(target) ?? '');
}

/** The paths that were added, changed or removed since the snapshot was taken. */
export function changedFiles({ root, stamps }: Snapshot): string[] {
  const changed = new Set(stamps.keys());
  for (const [file, stamp] of stampsIn(root)) {
    if (stamps.get(file) === stamp) changed.delete(file);
    else changed.add(file);
  }
  return [...changed].sort();
}
