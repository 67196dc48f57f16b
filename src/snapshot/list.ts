import { existsSync } from 'node:fs';
import path from 'node:path';
import { nulJoined, records, type GitOptions } from '../base/git.js';
import { readRepository, type Checkout } from './checkout.js';
import type { OpenStore } from './store.js';

export const SUBMODULE_MODE = '160000';

export interface DiskFile {
  path: string;
  /** The outermost repository tracks it, so a commit of that repository can stand in for it. */
  tracked: boolean;
}

/** A folder that is no repository is read as the store's work tree, so `.gitignore` still counts. */
async function gitOptionsFor(checkout: Checkout, openStore: OpenStore): Promise<GitOptions> {
  const { root: cwd, isRepository } = checkout;
  return { cwd, env: isRepository ? {} : { ...(await openStore()).env, GIT_WORK_TREE: cwd } };
}

async function listRepository(
  options: GitOptions,
  scope: string[],
  includes: ((path: string) => boolean) | undefined,
): Promise<DiskFile[]> {
  const list = async (...flags: string[]): Promise<string[]> => {
    const args = ['--literal-pathspecs', 'ls-files', '-z', '--others', '--exclude-standard'];
    return records(await readRepository([...args, ...flags, '--', ...scope], options));
  };
  const [visible, ignored] = await Promise.all([
    list('-t', '--cached', '--stage'),
    includes ? list('--ignored') : [],
  ]);

  const files = new Map<string, DiskFile>();
  const nested = new Set<string>();
  const add = (file: string, tracked: boolean): void => {
    if (file.endsWith('/')) nested.add(file);
    else files.set(file, { path: file, tracked });
  };
  for (const record of visible) {
    const tracked = !record.startsWith('?');
    const file = record.slice(tracked ? record.indexOf('\t') + 1 : 2);
    add(tracked && record.startsWith(SUBMODULE_MODE, 2) ? `${file}/` : file, tracked);
  }
  for (const file of ignored) if (includes?.(file)) add(file, false);

  for (const folder of nested) {
    const cwd = path.join(options.cwd, folder);
    if (!existsSync(path.join(cwd, '.git'))) continue;
    const inner = await listRepository(
      { cwd },
      [],
      includes && ((file) => includes(folder + file)),
    );
    for (const file of inner) add(folder + file.path, false);
  }
  return [...files.values()];
}

/** Tracked files, submodules too, and untracked ones that git does not ignore or `includes` names. */
export async function listCheckout(
  checkout: Checkout,
  openStore: OpenStore,
  scope: string[],
  includes?: (path: string) => boolean,
): Promise<DiskFile[]> {
  return listRepository(await gitOptionsFor(checkout, openStore), scope, includes);
}

/** Those of `paths` that the checkout's ignore rules name. */
export async function ignoredAmong(
  checkout: Checkout,
  openStore: OpenStore,
  paths: string[],
): Promise<string[]> {
  const output = await readRepository(['check-ignore', '--no-index', '-z', '--stdin'], {
    ...(await gitOptionsFor(checkout, openStore)),
    // `./` keeps a leading colon from being read as pathspec magic.
    input: nulJoined(paths.map((file) => `./${file}`)),
    okCodes: [0, 1],
  });
  return records(output).map((file) => file.slice(2));
}
