// Rules are read from a commit or from disk. Nothing else about them depends on which.
import { lstatSync, readFileSync, statSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import path from 'node:path';
import { settle } from '../../util/async.js';
import { relativeInside } from '../../util/paths.js';
import { code, decodeText } from '../../util/text.js';
import { isSecretOrExcluded, type Filter } from '../filter.js';
import { listCheckout } from '../snapshot/list.js';
import type { Origin } from '../source.js';
import { idOf, MODES, type Resolved, type Store, type Tree } from '../store.js';

export interface SourceEntry {
  path: string;
  isLink: boolean;
  /** Undefined for a file that a partial clone lacks. */
  size?: number;
}

/** Paths start at the repository's root. A link must never turn a hidden file into instructions. */
export interface RuleSource {
  /** Where a path leads. Undefined when that is outside the repository, or by way of a hidden path. */
  follow(file: string): Promise<string | undefined>;
  /** The content of a file, through any links. */
  read(file: string): Promise<Buffer | undefined>;
  /** The files and links at or below a path that `follow` gave, apart from hidden ones. */
  list(folder: string): Promise<SourceEntry[]>;
  /** The content of files that `list` gave. */
  readAll(files: string[]): Promise<Buffer[]>;
}

/** Undefined when the way there passes a hidden path. */
export async function resolveVisible(
  store: Store,
  commit: string,
  file: string,
  filter?: Filter,
): Promise<Resolved | undefined> {
  const resolved = await store.resolve(commit, file);
  const isHidden = resolved.paths.some((step) => isSecretOrExcluded(filter?.hides(step)));
  return isHidden ? undefined : resolved;
}

/** Without a filter, a source is for the files that the filter is made from. */
export function commitSource(store: Store, commit: string, filter?: Filter): RuleSource {
  const isHidden = (file: string): boolean => isSecretOrExcluded(filter?.hides(file));
  const listed: Tree = new Map();
  const resolve = (file: string): Promise<Resolved | undefined> =>
    resolveVisible(store, commit, file, filter);
  return {
    follow: async (file) => (await resolve(file))?.paths.at(-1),
    read: async (file) => store.content((await resolve(file))?.entry),
    async list(folder) {
      const tree = await store.listTree(commit, [folder], (file) => !isHidden(file));
      const files = [...tree].filter(([, entry]) => !entry.startsWith(MODES.submodule));
      const sizes = await store.sizes(files.map(([, entry]) => idOf(entry)));
      for (const [file, entry] of files) listed.set(file, entry);
      return files.map(([file, entry], index) => {
        return { path: file, isLink: entry.startsWith(MODES.link), size: sizes[index] };
      });
    },
    readAll: (files) => store.contents(files.flatMap((file) => listed.get(file) ?? [])),
  };
}

/** As in the snapshot, what git ignores is listed only if `include` names it. */
export function diskSource(origin: Origin, filter?: Filter): RuleSource {
  const { root } = origin.checkout;
  const follow = async (file: string): Promise<string | undefined> => {
    const { value: real } = await settle(realpath(path.join(root, file)));
    const target = real && relativeInside(root, real);
    if (!target || isSecretOrExcluded(filter?.hides(file))) return undefined;
    return target !== file && isSecretOrExcluded(filter?.hidesOnDisk(target)) ? undefined : target;
  };
  const readAll = (files: string[]): Buffer[] =>
    files.map((file) => readFileSync(path.join(root, file)));
  return {
    follow,
    async read(file) {
      const target = await follow(file);
      // On disk, the settings of git and of Gemini CLI can hold a token too.
      if (!target || (target !== file && filter?.hidesOnDisk(target))) return undefined;
      return statSync(path.join(root, target)).isFile() ? readAll([target])[0] : undefined;
    },
    async list(folder) {
      const { files } = await listCheckout(origin, { scope: [folder], includes: filter?.includes });
      return [...files.keys()].sort().flatMap((file) => {
        const stats = lstatSync(path.join(root, file), { throwIfNoEntry: false });
        const isInside = `${file}/`.startsWith(`${folder}/`);
        if (!isInside || isSecretOrExcluded(filter?.hidesOnDisk(file))) return [];
        const isLink = stats?.isSymbolicLink() ?? false;
        return isLink || stats?.isFile() ? { path: file, isLink, size: stats?.size } : [];
      });
    },
    readAll: (files) => Promise.resolve(readAll(files)),
  };
}

/** A change must not rewrite its own rules, so where there is a base, they come from there. */
export function ruleSourceOf(origin: Origin, filter?: Filter): RuleSource {
  const { store, revision } = origin;
  return revision ? commitSource(store, revision.rules, filter) : diskSource(origin, filter);
}

export async function readText(source: RuleSource, file: string): Promise<string | undefined> {
  const bytes = await source.read(file);
  return bytes && decodeText(bytes, code(file));
}
