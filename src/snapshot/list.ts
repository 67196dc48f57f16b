import { existsSync } from 'node:fs';
import path from 'node:path';
import { eachRecord, nulJoined, slowGit, type GitOptions } from '../util/git.js';
import { ANY_OWNER, readRepository } from './checkout.js';
import type { Source } from './source.js';
import { MODES } from './store.js';

export interface Listing {
  /** Literal paths. Empty means everything. */
  scope: string[];
  /** Brings in a file that git ignores. */
  includes?: (file: string) => boolean;
  /** False when a commit stands in for the tracked files. Submodules are listed either way. */
  tracked: boolean;
  /** Hears of each repository inside this one. */
  onNested?: (folder: string) => void;
}

/** A folder that is no repository is read as the store's work tree, so `.gitignore` still counts. */
async function gitOptionsFor({ checkout, openStore }: Source): Promise<GitOptions> {
  const { root: cwd, isRepository } = checkout;
  return { cwd, env: isRepository ? {} : { ...(await openStore()).env, GIT_WORK_TREE: cwd } };
}

async function listRepository(
  options: GitOptions,
  { scope, includes, tracked, onNested }: Listing,
  signal: AbortSignal,
): Promise<string[]> {
  const list = async (...flags: string[]): Promise<Iterable<string>> => {
    const args = ['--literal-pathspecs', 'ls-files', '-z', '--others', '--exclude-standard'];
    return eachRecord(
      await slowGit([...ANY_OWNER, ...args, ...flags, '--', ...scope], options, signal),
    );
  };
  const [visible, ignored] = await Promise.all([
    list('-t', '--cached', '--stage'),
    includes ? list('--ignored') : [],
  ]);

  const files = new Set<string>();
  const nested = new Set<string>();
  const add = (file: string): unknown => (file.endsWith('/') ? nested : files).add(file);
  for (const record of visible) {
    const trackedFile = record.slice(record.indexOf('\t') + 1);
    if (record.startsWith('?')) add(record.slice(2));
    else if (record.startsWith(MODES.submodule, 2)) add(`${trackedFile}/`);
    else if (tracked) add(trackedFile);
  }
  for (const file of ignored) if (includes?.(file)) add(file);

  for (const folder of nested) {
    const cwd = path.join(options.cwd, folder);
    if (!existsSync(path.join(cwd, '.git'))) continue;
    onNested?.(folder);
    const inner = {
      scope: [],
      tracked: true,
      includes: includes && ((file: string) => includes(folder + file)),
    };
    for (const file of await listRepository({ cwd }, inner, signal)) files.add(folder + file);
  }
  return [...files];
}

/** Tracked files, submodules too, and untracked ones that git does not ignore. */
export async function listCheckout(source: Source, listing: Listing): Promise<string[]> {
  return listRepository(await gitOptionsFor(source), listing, source.signal);
}

/** Those of `paths` that the checkout's ignore rules name. */
export async function ignoredAmong(source: Source, paths: string[]): Promise<string[]> {
  const output = await readRepository(['check-ignore', '--no-index', '-z', '--stdin'], {
    ...(await gitOptionsFor(source)),
    // `./` keeps a leading colon from being read as pathspec magic.
    input: nulJoined(paths.map((file) => `./${file}`)),
    okCodes: [0, 1],
  });
  return [...eachRecord(output.toString())].map((file) => file.slice(2));
}
