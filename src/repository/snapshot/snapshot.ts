import { lstatSync, mkdirSync, readdirSync, realpathSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setImmediate as nextTick } from 'node:timers/promises';
import { relativeInside } from '../../util/paths.js';
import type { Scratch } from '../../util/scratch.js';
import type { Filter } from '../filter.js';
import type { Origin } from '../source.js';
import { copySelection, FILES_PER_TICK } from './copy.js';
import { countFiles, filesOf, selects, type Selection } from './select.js';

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
}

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

/** Copies the wanted files, and stamps them. `isWanted` must ignore letter case, as a file system may. */
export async function copyAndStamp(
  { root, origin, selection, stamps, strayLinks }: Snapshot,
  isWanted: (file: string) => boolean,
): Promise<void> {
  for (const link of await copySelection(selection, isWanted, origin, root)) strayLinks.push(link);

  let spellings: Set<string> | undefined;
  const isSelected = (file: string): boolean => {
    if (selects(selection, file)) return true;
    spellings ??= new Set(Array.from(filesOf(selection), (name) => name.toLowerCase()));
    return spellings.has(file.toLowerCase());
  };
  // The CLI may be running already. What it has made or changed must not pass for part of the copy.
  let seen = 0;
  for (const [file, stamp] of stampsIn(root)) {
    if (!stamps.has(file) && isWanted(file) && isSelected(file)) stamps.set(file, stamp);
    seen += 1;
    if (seen % FILES_PER_TICK === 0) await nextTick(null, { signal: origin.signal });
  }
}

/** Chooses the place for a copy, which is still empty. */
export async function emptySnapshot(
  parts: Pick<Snapshot, 'origin' | 'filter' | 'selection'>,
  scratch: Scratch,
): Promise<Snapshot> {
  const { origin, selection } = parts;
  const folder = await scratch.folderFor({ files: countFiles(selection), bytes: selection.bytes });
  // The copy gets a parent of its own, since instruction files can import from that folder.
  const root = path.join(folder, 'snapshot', 'repository');
  const cwd = path.resolve(root, origin.checkout.prefix);
  mkdirSync(cwd, { recursive: true });
  const empty = { attachments: new Set<string>(), strayLinks: [], stamps: new Map() };
  return { ...parts, ...empty, root, cwd, takenAt: Date.now() };
}

export function attach(snapshot: Snapshot, file: string, text: string): void {
  const target = path.join(snapshot.root, file);
  mkdirSync(path.dirname(target), { recursive: true });
  writeFileSync(target, text, { flag: 'wx' });
  snapshot.attachments.add(file);
  snapshot.stamps.set(file, stampOf(target) ?? '');
}

/** Changes a file of the copy before Gemini gets it. For a link, that is the file it leads to. */
export function rewrite({ root, stamps }: Snapshot, file: string, text: string): void {
  const target = realpathSync.native(path.join(root, file));
  writeFileSync(target, text);
  stamps.set(relativeInside(root, target) ?? file, stampOf(target) ?? '');
}

/** The paths that were added, changed or removed since the snapshot was taken. */
export function changedFiles({ root, stamps }: Snapshot): string[] {
  const changed: string[] = [];
  let found = 0;
  for (const [file, stamp] of stampsIn(root)) {
    if (stamps.has(file)) found += 1;
    if (stamps.get(file) !== stamp) changed.push(file);
  }
  if (found === stamps.size) return changed.sort();
  const present = new Set(Array.from(stampsIn(root), ([file]) => file));
  return changed.concat([...stamps.keys()].filter((file) => !present.has(file))).sort();
}
