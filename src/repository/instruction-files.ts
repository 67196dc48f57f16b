// Files that instruct the model or filter what it sees. A change must not rewrite its own rules, so
// on a pull request they come from the base.
import { realpathSync } from 'node:fs';
import { readFile, realpath } from 'node:fs/promises';
import path, { posix } from 'node:path';
import { Failure } from '../util/failure.js';
import type { NamedFile } from '../util/files.js';
import { folderOf, foldersAbove, relativeInside } from '../util/paths.js';
import { code, decodeText } from '../util/text.js';
import type { Filter } from './filter.js';
import type { Origin } from './source.js';
import { MODES, type Store, type TreeEntry } from './store.js';

export const IGNORE_FILE = '.geminiignore';

async function readInside(
  root: string,
  file: string,
  filter?: Filter,
): Promise<Buffer | undefined> {
  const real = await realpath(path.join(root, file)).catch(() => undefined);
  const target = real && relativeInside(root, real);
  // A link must not turn some other file of the runner into instructions.
  return target && (target === file || !filter?.hides(target)) ? readFile(real) : undefined;
}

export async function readRuleFile(
  { checkout, store, revision }: Origin,
  file: string,
  filter?: Filter,
): Promise<string | undefined> {
  const bytes = revision
    ? (await store.read(revision.rules, file)).content
    : await readInside(checkout.root, file, filter);
  return bytes && decodeText(bytes, file);
}

/** The base's version of a file that an input names, or undefined when the one on disk will do. */
export async function readBaseVersion(
  { checkout, store, revision }: Origin,
  named: NamedFile,
  workspace: string,
): Promise<Buffer | undefined> {
  const fromWorkspace = path.relative(workspace, path.resolve(workspace, named.path));
  const absolute = path.resolve(realpathSync.native(workspace), fromWorkspace);
  const file = relativeInside(checkout.root, absolute);
  if (!revision || !file) return undefined;

  const [head, mergeBase, base] = await Promise.all([
    store.read(revision.head, file),
    store.read(revision.mergeBase, file),
    store.read(revision.rules, file),
  ]);
  const isUntouched = head.identity === mergeBase.identity;
  if (isUntouched) return checkout.isRepository ? undefined : base.content;
  if (base.content) return base.content;
  throw new Failure(
    `\`${named.input}\` ${code(named.path)} is new in this pull request, which may not write its own instructions: merge the file first, or put its text in the workflow.`,
  );
}

/** Gemini CLI replaces `@path` in an instruction file with that file's text. */
const IMPORT = /(?<!\S)@([A-Za-z./]\S*)/g;

export interface BaseRules {
  store: Store;
  commit: string;
  /** Literal paths. Empty means everything. */
  scope: string[];
  /** The file names that Gemini CLI reads as instructions. */
  names: string[];
  filter: Filter;
}

async function withImports(file: string, base: BaseRules, seen: Set<string>): Promise<string> {
  if (seen.has(file) || base.filter.hides(file)) return '';
  seen.add(file);
  const { content = '' } = await base.store.read(base.commit, file);
  const parts = content.toString().split(IMPORT);
  for (let index = 1; index < parts.length; index += 2) {
    const target = parts[index] ?? '';
    const imported = await withImports(posix.join(folderOf(file), target), base, seen);
    // The word joiner stops the CLI from importing a file that only the head has.
    parts[index] = imported || `\u2060@${target}`;
  }
  return parts.join('');
}

/**
 * Replaces the instruction files in `head` with the base's, their imports written out, so that no
 * file of the head reaches the model as instructions. Returns the paths that differ from the head.
 */
export async function useBaseRules(
  head: Map<string, TreeEntry>,
  base: BaseRules,
): Promise<string[]> {
  const { store, commit, scope, names } = base;
  const ruleNames = new Set([...names, IGNORE_FILE].map((name) => name.toLowerCase()));
  const isRule = (file: string): boolean => ruleNames.has(posix.basename(file).toLowerCase());

  const folders = new Set([...new Set([...head.keys()].map(folderOf))].flatMap(foldersAbove));
  const original = new Map([...head].filter(([file]) => isRule(file)));
  for (const file of original.keys()) head.delete(file);

  const touched = new Set(original.keys());
  for (const [file, entry] of await store.listTree(commit, scope)) {
    // Where the head has no such folder, the base's file could displace one of the head's.
    if (!isRule(file) || !folders.has(folderOf(file)) || folders.has(`${file}/`)) continue;
    const input = await withImports(file, base, new Set());
    const id = await store.git.text(['hash-object', '-w', '--stdin'], { input });
    const mode = entry.startsWith(MODES.executable) ? MODES.executable : MODES.file;
    head.set(file, `${mode} blob ${id}`);
    touched.add(file);
  }
  return [...touched].filter((file) => original.get(file) !== head.get(file));
}
