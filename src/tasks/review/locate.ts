import { createHash } from 'node:crypto';
import { hunkAt, hunksOf } from '../../repository/hunks.js';
import type { Repository } from '../../repository/repository.js';

/** A place that the model named, as found in the repository. */
export interface Location {
  path: string;
  fingerprint: string;
  end_column?: number;
}

/** Undefined when the file or the lines do not exist. */
export type Locate = (path: string, line: number, endLine: number) => Location | undefined;

function locationAt(file: string, ...marks: (string | number)[]): Location {
  const hash = createHash('sha256').update(JSON.stringify([file, ...marks]));
  return { path: file, fingerprint: hash.digest('hex').slice(0, 16) };
}

/** Checks the places that the model names against real files and lines. */
export function locator(repository: Repository): Locate {
  const patches = new Map(repository.change?.files.map(({ path, patch }) => [path, patch]));
  const cache = new Map<string, string[] | undefined>();

  const find = (file: string, line: number, endLine: number): Location | undefined => {
    if (!cache.has(file)) cache.set(file, repository.lines(file));
    const lines = cache.get(file);
    if (!lines) {
      // Without the file's text, only the diff can show that a line exists.
      const hunk = hunkAt(hunksOf(patches.get(file) ?? ''), line);
      return hunk && endLine <= hunk.last ? locationAt(file, line) : undefined;
    }
    const text = lines[line - 1];
    if (text === undefined || endLine > lines.length) return undefined;
    const occurrence = lines.slice(0, line).filter((other) => other === text).length;
    const lastLine = lines[endLine - 1]?.trimEnd() ?? '';
    return { ...locationAt(file, text, occurrence), end_column: lastLine.length + 1 };
  };

  return (given, line, endLine) => {
    if (endLine < line) return undefined;
    // Models name a file from the working directory, from the root, or as the diff's header does.
    const candidates = [
      repository.fromModelPath(given),
      given.replace(/^\.\//, ''),
      repository.fromModelPath(given.replace(/^b\//, '')),
    ];
    for (const candidate of candidates) {
      const location = find(candidate ?? '', line, endLine);
      if (location) return location;
    }
    return undefined;
  };
}
