import { posix } from 'node:path';
import { folderOf, foldersAbove } from '../util/paths.js';
import type { Filter } from './filter.js';
import { listTree, MODES, readStored, type Blob, type Store } from './store.js';

export const IGNORE_FILE = '.geminiignore';

/** Gemini CLI replaces `@path` in an instruction file with that file's text. */
const IMPORT = /(?<!\S)@([A-Za-z./]\S*)/g;

export interface Pinning {
  store: Store;
  base: string;
  scope: string[];
  /** The file names that Gemini CLI reads as instructions. */
  names: string[];
  filter: Filter;
}

async function withImports(file: string, pinning: Pinning, seen: Set<string>): Promise<string> {
  const { store, base, filter } = pinning;
  if (seen.has(file) || filter.hides(file)) return '';
  seen.add(file);
  const text = (await readStored(store, base, file)).content?.toString() ?? '';
  const parts = text.split(IMPORT);
  for (let index = 1; index < parts.length; index += 2) {
    const target = parts[index] ?? '';
    const imported = await withImports(posix.join(folderOf(file), target), pinning, seen);
    // The word joiner stops the CLI from importing a file that only the head has.
    parts[index] = imported || `\u2060@${target}`;
  }
  return parts.join('');
}

/**
 * Replaces the instruction files of `head` with the base's, their imports written out, so that no
 * file of the head reaches the model as instructions. Returns the paths that differ from the head.
 */
export async function pinInstructions(
  head: Map<string, Blob>,
  pinning: Pinning,
): Promise<string[]> {
  const { store, base, scope, names } = pinning;
  const endings = [...names, IGNORE_FILE].map((name) => `/${name.toLowerCase()}`);
  const isRule = (file: string): boolean => {
    const lowered = `/${file.toLowerCase()}`;
    return endings.some((ending) => lowered.endsWith(ending));
  };

  const rulesIn = (): string[] => [...head.keys()].filter(isRule);
  const original = new Map(rulesIn().map((file) => [file, head.get(file)]));
  const folders = new Set<string>();
  for (const file of head.keys()) {
    if (!folders.has(folderOf(file))) for (const folder of foldersAbove(file)) folders.add(folder);
  }
  for (const file of original.keys()) head.delete(file);

  for (const [file, blob] of await listTree(store, base, scope, isRule)) {
    // Where the head has no such folder, the base's file could displace one of the head's.
    if (!folders.has(folderOf(file)) || folders.has(`${file}/`)) continue;
    const input = await withImports(file, pinning, new Set());
    const oid = (await store.git(['hash-object', '-w', '--stdin'], { input })).toString().trim();
    head.set(
      file,
      `${blob.startsWith(MODES.executable) ? MODES.executable : MODES.file} blob ${oid}`,
    );
  }
  const candidates = new Set([...original.keys(), ...rulesIn()]);
  return [...candidates].filter((file) => original.get(file) !== head.get(file));
}
