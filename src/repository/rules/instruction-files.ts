// Files that instruct the model or filter what it sees. A change must not rewrite its own rules, so
// on a pull request they come from the base.
import { posix } from 'node:path';
import { folderOf, foldersAbove } from '../../util/paths.js';
import { code, decodeText } from '../../util/text.js';
import type { Filter, IgnoreFile } from '../filter.js';
import { showsCheckout, type Origin } from '../source.js';
import { MODES, type Store, type Tree, type TreeEntry } from '../store.js';
import { commitSource, diskSource, readText, resolveVisible, ruleSourceOf } from './source.js';

const IGNORE_FILE = '.geminiignore';

/**
 * Each version of a folder's ignore file that counts. On a user's own machine, or after an earlier
 * step has written one, hiding more is the safe side.
 */
export async function readIgnoreFiles(origin: Origin, folder: string): Promise<IgnoreFile[]> {
  const { store, revision } = origin;
  const sources = [ruleSourceOf(origin)];
  if (revision && showsCheckout(revision)) {
    sources.push(commitSource(store, revision.head), diskSource(origin));
  }
  const texts = await Promise.all(sources.map((source) => readText(source, folder + IGNORE_FILE)));
  const hasBaseRules = revision?.rules !== revision?.head;
  return [...new Set(texts)].flatMap((text, index) =>
    text === undefined ? [] : { folder, text, isOfChange: hasBaseRules && index > 0 },
  );
}

/** Gemini CLI replaces `@path` in an instruction file with that file's text. */
export const IMPORT = /(?<!\S)@([A-Za-z./]\S*)/g;

export interface BaseRules {
  store: Store;
  base: string;
  head: string;
  /** Literal paths. Empty means everything. */
  scope: string[];
  /** The file names that Gemini CLI reads as instructions. */
  names: string[];
  filter: Filter;
}

/** The text of `file` with its imports written out. `sources` collects what that was made from. */
async function withImports(
  commit: string,
  file: string,
  rules: BaseRules,
  sources: Map<string, TreeEntry | undefined>,
): Promise<string> {
  if (sources.has(file)) return '';
  const { entry } = (await resolveVisible(rules.store, commit, file, rules.filter)) ?? {};
  // For a file in a submodule, there is no content to compare, and the entry tells when that has moved.
  sources.set(file, entry);
  const content = await rules.store.content(entry);
  const mustBeText = content && commit === rules.base && isProse(file, rules.names);
  const text = mustBeText ? decodeText(content, `The base's ${code(file)}`) : content?.toString();
  const parts = (text ?? '').split(IMPORT);
  for (let index = 1; index < parts.length; index += 2) {
    const target = parts[index] ?? '';
    const imported = await withImports(commit, posix.join(folderOf(file), target), rules, sources);
    // The word joiner stops the CLI from importing a file that only the head has.
    parts[index] = imported || `\u2060@${target}`;
  }
  return parts.join('');
}

/** Undefined when the head's own file says the same, through all its links and imports. */
async function baseEntryFor(file: string, rules: BaseRules): Promise<TreeEntry | undefined> {
  const inBase = new Map<string, TreeEntry | undefined>();
  const inHead = new Map<string, TreeEntry | undefined>();
  const [input] = await Promise.all([
    withImports(rules.base, file, rules, inBase),
    withImports(rules.head, file, rules, inHead),
  ]);
  if (JSON.stringify([...inBase]) === JSON.stringify([...inHead])) return undefined;
  const id = await rules.store.git.text(['hash-object', '-w', '--stdin'], { input });
  return `${MODES.file} blob ${id}`;
}

export function isInstructionFile(file: string, names: string[]): boolean {
  const name = file.slice(file.lastIndexOf('/') + 1).toLowerCase();
  return name === IGNORE_FILE || names.some((known) => known.toLowerCase() === name);
}

/** Such a file is meant to be read, unlike an image or other data that rules may point at. */
export function isProse(file: string, names: string[] = []): boolean {
  return /\.(md|mdx|markdown)$/i.test(file) || isInstructionFile(file, names);
}

export async function listBaseRules({ store, base, scope, names }: BaseRules): Promise<string[]> {
  const files = await store.listNamed(base, [...names, IGNORE_FILE]);
  const isInScope = (file: string): boolean =>
    scope.length === 0 || scope.some((start) => file.startsWith(start));
  return [...files.keys()].filter((file) => isInScope(file) && isInstructionFile(file, names));
}

/**
 * Makes the instruction files in `head` say what the base's say, so that no file of the change
 * reaches the model as instructions. Returns the paths that now differ from the head commit.
 */
export async function useBaseRules(
  head: Tree,
  baseFiles: string[],
  rules: BaseRules,
): Promise<string[]> {
  const isRule = (file: string): boolean => isInstructionFile(file, rules.names);
  const inBase = new Set(baseFiles);

  const folders = new Set<string>();
  const added: string[] = [];
  for (const file of head.keys()) {
    if (!folders.has(folderOf(file))) foldersAbove(file).forEach((folder) => folders.add(folder));
    if (isRule(file) && !inBase.has(file)) added.push(file);
  }
  for (const file of added) head.delete(file);

  const replaced: string[] = [];
  for (const file of inBase) {
    // Where the head has no such folder, the base's file could displace one of the head's.
    if (!folders.has(folderOf(file)) || folders.has(`${file}/`)) continue;
    const entry = await baseEntryFor(file, rules);
    if (!entry) continue;
    head.set(file, entry);
    replaced.push(file);
  }
  return [...added, ...replaced];
}
