import { readFileSync, statSync } from 'node:fs';
import path, { posix } from 'node:path';
import { folderOf, foldersAbove } from '../../util/paths.js';
import { code, decodeText } from '../../util/text.js';
import { IMPORT, isInstructionFile, isProse } from './instruction-files.js';
import type { RuleFile } from './named-files.js';
import { rewrite, type Snapshot } from '../snapshot/snapshot.js';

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

/**
 * Gemini CLI reads instructions as UTF-8 whatever they are, and misses an import that follows a byte
 * order mark. So other encodings are refused here, and the copy loses the mark.
 */
export function prepareRules(snapshot: Snapshot, names: string[]): void {
  const { root, stamps } = snapshot;
  const files = new Set([...stamps.keys()].filter((file) => isInstructionFile(file, names)));
  // A set's iterator also visits the imports that are added meanwhile.
  for (const file of files) {
    const absolute = path.join(root, file);
    if (!stamps.has(file) || !isProse(file, names) || !statSync(absolute).isFile()) continue;
    const bytes = readFileSync(absolute);
    const text = decodeText(bytes, code(file));
    if (Buffer.byteLength(text) < bytes.length) rewrite(snapshot, file, text);
    for (const [, target = ''] of text.matchAll(IMPORT)) {
      files.add(posix.join(folderOf(file), target));
    }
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
