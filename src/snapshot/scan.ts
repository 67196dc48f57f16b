import { lstatSync, readdirSync } from 'node:fs';

/** A stamp for each file and link. The change time is in it, and no program can set that back. */
export type Scan = Map<string, string>;

function* stamps(root: string, folder = ''): Generator<[file: string, stamp: string]> {
  for (const entry of readdirSync(`${root}/${folder}`, { withFileTypes: true })) {
    const file = folder + entry.name;
    if (entry.isDirectory()) {
      yield* stamps(root, `${file}/`);
    } else {
      // A name that is not UTF-8 cannot be opened again, by us or by the CLI.
      const stats = lstatSync(`${root}/${file}`, { throwIfNoEntry: false });
      if (stats) yield [file, [stats.size, stats.ctimeMs, stats.ino].join()];
    }
  }
}

export function scan(root: string): Scan {
  return new Map(stamps(root));
}

/** The paths that were added, changed or removed since the scan. */
export function changesSince(before: Scan, root: string): string[] {
  const changed = new Set(before.keys());
  for (const [file, stamp] of stamps(root)) {
    if (before.get(file) === stamp) changed.delete(file);
    else changed.add(file);
  }
  return [...changed].sort();
}
