import { existsSync } from 'node:fs';
import path from 'node:path';
import { inspectRepository, readOnlyGit, toRecords, type Git } from '../git.js';
import type { Origin } from '../source.js';
import { idOf, MODES, type Tree } from '../store.js';

export interface ListOptions {
  /** Literal paths. Empty means everything. */
  scope: string[];
  /** Brings in a file that git ignores. */
  includes?: (file: string) => boolean;
}

export interface Listing {
  /** Each file, with its id in the index if git tracks it. */
  files: Map<string, string | undefined>;
  /** The repositories directly inside this one, each with a final slash. */
  nested: string[];
}

/** A folder that is no repository is read as the store's work tree, so `.gitignore` still counts. */
function gitFor({ checkout, store, signal }: Origin): Git {
  return checkout.isRepository ? readOnlyGit(checkout.root, signal) : store.gitIn(checkout.root);
}

/** Git lists a repository inside another as a folder. */
async function listEntries(git: Git, { scope, includes }: ListOptions): Promise<Listing['files']> {
  const list = ['--literal-pathspecs', 'ls-files', '-z'];
  const others = [...list, '--others', '--exclude-standard'];
  const [tracked, untracked, ignored] = await Promise.all([
    git.records([...list, '--stage', '--', ...scope]),
    git.records([...others, '--', ...scope]),
    includes ? git.records([...others, '--ignored', '--', ...scope]) : [],
  ]);

  const entries: Listing['files'] = new Map();
  for (const record of tracked) {
    const file = record.slice(record.indexOf('\t') + 1);
    const [mode, id] = record.split(' ', 2);
    entries.set(mode === MODES.submodule ? `${file}/` : file, id);
  }
  for (const file of untracked) entries.set(file, undefined);
  for (const file of ignored) if (includes?.(file)) entries.set(file, undefined);
  return entries;
}

async function listRepository(
  git: Git,
  root: string,
  options: ListOptions,
  signal: AbortSignal,
): Promise<Listing> {
  const { includes } = options;
  const files = await listEntries(git, options);
  const folders = [...files.keys()].filter((entry) => entry.endsWith('/'));
  for (const folder of folders) files.delete(folder);

  const nested = folders.filter((folder) => existsSync(path.join(root, folder, '.git')));
  for (const folder of nested) {
    const innerRoot = path.join(root, folder);
    const innerGit = readOnlyGit(innerRoot, signal);
    const innerIncludes = includes && ((file: string) => includes(folder + file));
    const inner = await listRepository(
      innerGit,
      innerRoot,
      { scope: [], includes: innerIncludes },
      signal,
    );
    for (const [file, id] of inner.files) files.set(folder + file, id);
  }
  return { files, nested };
}

/** Tracked files, submodules too, and untracked ones that git does not ignore. */
export function listCheckout(origin: Origin, options: ListOptions): Promise<Listing> {
  return listRepository(gitFor(origin), origin.checkout.root, options, origin.signal);
}

/** The tracked files that a sparse checkout leaves out. */
export async function listSparseOmissions(origin: Origin): Promise<string[]> {
  const git = gitFor(origin);
  const isSparse = await git.text(['config', '--bool', 'core.sparseCheckout'], { okCodes: [0, 1] });
  if (isSparse !== 'true') return [];
  const records = await git.records(['ls-files', '-z', '-t']);
  return records.filter((record) => record.startsWith('S')).map((record) => record.slice(2));
}

/** The audit needs this also after the deadline has passed, so it has a limit of its own. */
const CHECK_IGNORE_MS = 5_000;

/** Those of `paths` that the checkout's ignore rules name. */
export async function ignoredAmong(origin: Origin, paths: string[]): Promise<string[]> {
  const git = gitFor(origin).with({ signal: AbortSignal.timeout(CHECK_IGNORE_MS) });
  // `./` keeps a leading colon from being read as pathspec magic.
  const input = toRecords(paths.map((file) => `./${file}`));
  const args = ['check-ignore', '--no-index', '-z', '--stdin'];
  const ignored = await git.records(args, { input, okCodes: [0, 1] });
  return ignored.map((file) => file.slice(2));
}

export function submodulesIn(tree: Tree): Tree {
  const submodules: Tree = new Map();
  for (const [file, entry] of tree) {
    if (entry.startsWith(MODES.submodule)) submodules.set(file, entry);
  }
  return submodules;
}

/**
 * Replaces each submodule in `tree` with its files at the commit that the tree names, as far as the
 * checkout has them. Returns the submodules that are checked out, but without that commit.
 */
export async function expandSubmodules(tree: Tree, origin: Origin): Promise<string[]> {
  const { checkout, store, signal } = origin;
  const outdated: string[] = [];
  // A map's iterator also visits what is added meanwhile, which covers nested submodules.
  for (const [folder, entry] of tree) {
    if (!entry.startsWith(MODES.submodule)) continue;
    tree.delete(folder);
    const root = path.join(checkout.root, folder);
    if (!existsSync(path.join(root, '.git'))) continue;

    const { gitDir } = await inspectRepository(root, signal);
    await store.shareObjects(gitDir);
    const [size] = await store.sizes([idOf(entry)]);
    if (size === undefined) {
      outdated.push(folder);
      continue;
    }
    for (const [file, inner] of await store.listTree(idOf(entry), [])) {
      tree.set(`${folder}/${file}`, inner);
    }
  }
  return outdated;
}
