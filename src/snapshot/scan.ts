import { lstatSync, readdirSync } from 'node:fs';

/** A stamp for each file and link. The change time is in it, and no program can set that back. */
export type Scan = Map<string, string>;

export function scan(root: string, folder = '', found: Scan = new Map()): Scan {
  for (const entry of readdirSync(`${root}/${folder}`, { withFileTypes: true })) {
    const file = folder + entry.name;
    if (entry.isDirectory()) {
      scan(root, `${file}/`, found);
    } else {
      // A name that is not UTF-8 cannot be opened again, by us or by the CLI.
      const stats = lstatSync(`${root}/${file}`, { throwIfNoEntry: false });
      if (stats) found.set(file, [stats.size, stats.ctimeMs, stats.ino].join());
    }
  }
  return found;
}

/** The paths that were added, changed or removed. */
export function differences(before: Scan, after: Scan): string[] {
  const changed: string[] = [];
  for (const [file, stamp] of after) if (before.get(file) !== stamp) changed.push(file);
  for (const file of before.keys()) if (!after.has(file)) changed.push(file);
  return changed.sort();
}
