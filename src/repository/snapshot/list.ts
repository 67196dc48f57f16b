import { existsSync } from 'node:fs';
import path from 'node:path';
import { readOnlyGit, toRecords, type Git } from '../git.js';
import type { Origin } from '../source.js';
import { MODES } from '../store.js';

export interface ListOptions {
  /** Literal paths. Empty means everything. */
  scope: string[];
  /** Brings in a file that git ignores. */
  includes?: (file: string) => boolean;
  /** False when a commit stands in for the tracked files. Submodules are listed either way. */
  tracked: boolean;
}

export interface Listing {
  files: string[];
  /** The repositories directly inside this one, each with a final slash. */
  nested: string[];
}

/** A folder that is no repository is read as the store's work tree, so `.gitignore` still counts. */
function gitFor({ checkout, store, signal }: Origin): Git {
  return checkout.isRepository ? readOnlyGit(checkout.root, signal) : store.gitIn(checkout.root);
}

/** Git lists a repository inside another as a folder. */
async function listEntries(git: Git, { scope, includes, tracked }: ListOptions): Promise<string[]> {
  const list = ['--literal-pathspecs', 'ls-files', '-z', '--others', '--exclude-standard'];
  const [visible, ignored] = await Promise.all([
    git.records([...list, '-t', '--cached', '--stage', '--', ...scope]),
    includes ? git.records([...list, '--ignored', '--', ...scope]) : [],
  ]);

  const entries = new Set(ignored.filter((file) => includes?.(file)));
  for (const record of visible) {
    const trackedFile = record.slice(record.indexOf('\t') + 1);
    if (record.startsWith('?')) entries.add(record.slice(2));
    else if (record.startsWith(MODES.submodule, 2)) entries.add(`${trackedFile}/`);
    else if (tracked) entries.add(trackedFile);
  }
  return [...entries];
}

async function listRepository(
  git: Git,
  root: string,
  options: ListOptions,
  signal: AbortSignal,
): Promise<Listing> {
  const entries = await listEntries(git, options);
  let files = entries.filter((entry) => !entry.endsWith('/'));
  const nested = entries.filter(
    (entry) => entry.endsWith('/') && existsSync(path.join(root, entry, '.git')),
  );
  for (const folder of nested) {
    const innerRoot = path.join(root, folder);
    const includes = options.includes && ((file: string) => !!options.includes?.(folder + file));
    const innerOptions = { scope: [], tracked: true, includes };
    const inner = await listRepository(
      readOnlyGit(innerRoot, signal),
      innerRoot,
      innerOptions,
      signal,
    );
    files = files.concat(inner.files.map((file) => folder + file));
  }
  return { files, nested };
}

/** Tracked files, submodules too, and untracked ones that git does not ignore. */
export function listCheckout(origin: Origin, options: ListOptions): Promise<Listing> {
  return listRepository(gitFor(origin), origin.checkout.root, options, origin.signal);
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
