import { lstatSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Filter } from '../filter.js';
import type { Origin } from '../source.js';
import { copySelection } from './copy.js';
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

export async function takeSnapshot(
  root: string,
  origin: Origin,
  filter: Filter,
  selection: Selection,
): Promise<Snapshot> {
  const takenAt = Date.now();
  const strayLinks = await copySelection(selection, origin, root);
  const cwd = path.resolve(root, origin.checkout.prefix);
  mkdirSync(cwd, { recursive: true });
  const stamps = new Map(stampsIn(root));
  const attachments = new Set<string>();
  return { root, cwd, origin, filter, selection, attachments, strayLinks, stamps, takenAt };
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
