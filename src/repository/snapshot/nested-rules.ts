import { readFileSync } from 'node:fs';
import path, { posix } from 'node:path';
import { folderOf, foldersAbove } from '../../util/paths.js';
import { IMPORT, isInstructionFile } from '../instruction-files.js';
import type { RuleFile } from '../rule-patterns.js';
import type { Snapshot } from './snapshot.js';

/** The snapshot's instruction files are the base's already, and so is whatever they import. */
function withImports(snapshot: Snapshot, file: string, seen: Set<string>): string | undefined {
  if (seen.has(file) || !snapshot.stamps.has(file)) return undefined;
  seen.add(file);
  try {
    return readFileSync(path.join(snapshot.root, file), 'utf8').replace(
      IMPORT,
      (mention, target: string) =>
        withImports(snapshot, posix.join(folderOf(file), target), seen) ?? mention,
    );
  } catch {
    // A link to a folder has no text.
    return undefined;
  }
}

export function allRules(snapshot: Snapshot, names: string[]): RuleFile[] {
  const files = [...snapshot.stamps.keys()].filter((file) => isInstructionFile(file, names));
  return files
    .sort()
    .map((file) => ({ path: file, text: withImports(snapshot, file, new Set()) ?? '' }));
}

/** The instruction files for `files` that Gemini CLI would load only once the model opens one of those. */
export function nestedRules(snapshot: Snapshot, files: string[], names: string[]): RuleFile[] {
  const { prefix } = snapshot.origin.checkout;
  const folders = [...new Set(files.flatMap(foldersAbove))]
    .filter((folder) => folder.length > prefix.length)
    .sort();
  return folders.flatMap((folder) => {
    // One of the names is often a link to the other.
    const texts = new Set(names.map((name) => withImports(snapshot, folder + name, new Set())));
    return [...texts].flatMap((text) => (text?.trim() ? { path: folder, text } : []));
  });
}
