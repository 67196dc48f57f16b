import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { relativeInside } from '../util/paths.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import type { Locate, Location } from '../tasks/task.js';
import type { Change } from './change.js';
import { hunkAt, hunksOf } from './hunks.js';

function linesOf(file: string): string[] {
  try {
    const lines = readFileSync(file, 'utf8').split('\n');
    return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
  } catch {
    // A link to a folder has no lines.
    return [];
  }
}

function locationAt(file: string, ...marks: (string | number)[]): Location {
  const hash = createHash('sha256').update(JSON.stringify([file, ...marks]));
  return { path: file, fingerprint: hash.digest('hex').slice(0, 16) };
}

/** Checks the places that the model names against real files and lines. */
export function locator(snapshot: Snapshot, change: Change | undefined): Locate {
  const { root, cwd, files, selection, attachments } = snapshot;
  const { prefix } = snapshot.source.checkout;
  const patches = new Map(change?.files.map((file) => [prefix + file.path, file.patch ?? '']));
  const cache = new Map<string, string[]>();

  const find = (file: string, line: number, endLine: number): Location | undefined => {
    if (!files.has(file) || selection.pinned.includes(file)) {
      // The snapshot lacks the head's text of this file, so only the diff can vouch for a line.
      const hunk = hunkAt(hunksOf(patches.get(file) ?? ''), line);
      return hunk && endLine <= hunk.last ? locationAt(file, line) : undefined;
    }
    const lines = cache.get(file) ?? linesOf(path.join(root, file));
    cache.set(file, lines);
    const text = lines[line - 1];
    if (text === undefined || endLine > lines.length) return undefined;
    return locationAt(file, text, lines.slice(0, line).filter((other) => other === text).length);
  };

  return (given, line, endLine) => {
    if (endLine < line || attachments.has(given)) return undefined;
    // Models name a file from the working directory, from the root, or as the diff's header does.
    const candidates = [
      path.resolve(cwd, given),
      path.resolve(root, given),
      path.resolve(cwd, given.replace(/^b\//, '')),
    ];
    for (const candidate of candidates) {
      const location = find(relativeInside(root, candidate) ?? '', line, endLine);
      if (location) return location;
    }
    return undefined;
  };
}
