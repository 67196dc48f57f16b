import fs from 'node:fs';
import path from 'node:path';
import { setImmediate as nextTick } from 'node:timers/promises';
import { codeOf } from '../../util/failure.js';
import { folderOf, foldersAbove, relativeInside } from '../../util/paths.js';
import type { Origin } from '../source.js';
import { MODES, type Store, type Tree } from '../store.js';
import type { Selection } from './select.js';

/**
 * Blocking calls copy small files faster than the thread pool does. The copy yields this often, so
 * that the download of the CLI and the gateway, which run at the same time, can go on.
 */
export const FILES_PER_TICK = 64;

function realPath(file: string): string | undefined {
  try {
    return fs.realpathSync.native(file);
  } catch {
    return undefined;
  }
}

/** The folder exists, and no link lies on the way to it from `root`. */
function isPlainFolder(root: string, folder: string): boolean {
  return foldersAbove(folder)
    .reverse()
    .every((step) =>
      fs.lstatSync(path.resolve(root, step), { throwIfNoEntry: false })?.isDirectory(),
    );
}

/** Without EXCL the new file is truncated first, which makes ext4 flush it: three times the cost. */
const COPY_MODE = fs.constants.COPYFILE_EXCL | fs.constants.COPYFILE_FICLONE;

function copyEntry(source: string, target: string): 'link' | undefined {
  const stats = fs.lstatSync(source, { throwIfNoEntry: false });
  try {
    if (stats?.isFile()) fs.copyFileSync(source, target, COPY_MODE);
    if (!stats?.isSymbolicLink()) return undefined;
    fs.symlinkSync(fs.readlinkSync(source), target);
    return 'link';
  } catch (error) {
    // Two tracked names are one file where the file system ignores letter case.
    if (codeOf(error) === 'EEXIST') return undefined;
    throw error;
  }
}

/** Copies, and never hard-links: a write to a link would reach the checkout. Returns the symlinks. */
async function copyFiles(
  files: string[],
  from: string,
  to: string,
  signal: AbortSignal,
): Promise<string[]> {
  const links: string[] = [];
  const realFolders = new Map<string, boolean>();
  for (const [index, file] of files.entries()) {
    if (index % FILES_PER_TICK === 0) await nextTick(null, { signal });
    const folder = folderOf(file);
    if (!realFolders.has(folder)) {
      // A tracked folder that has become a link would lead the copy out of the checkout.
      const real = isPlainFolder(from, folder);
      realFolders.set(folder, real);
      if (real) fs.mkdirSync(path.join(to, folder), { recursive: true });
    }
    if (!realFolders.get(folder)) continue;

    if (copyEntry(`${from}/${file}`, `${to}/${file}`) === 'link') links.push(file);
  }
  return links;
}

/** git writes these itself, since it knows how a crafted tree can escape through links. */
async function checkOut(files: string[], tree: Tree, store: Store, to: string): Promise<string[]> {
  if (files.length === 0) return [];
  const git = await store.indexOf(tree, files, to);
  await git.bytes(['checkout-index', '--all', '--force']);
  return files.filter((file) => tree.get(file)?.startsWith(MODES.link));
}

/** Copies the wanted files to the folder `to`. Returns the links that it left out for leading elsewhere. */
export async function copySelection(
  { fromDisk, fromStore }: Selection,
  isWanted: (file: string) => boolean,
  { checkout, store, signal }: Origin,
  to: string,
): Promise<string[]> {
  fs.mkdirSync(to, { recursive: true });
  const links = await copyFiles([...fromDisk].filter(isWanted), checkout.root, to, signal);
  const stored = await checkOut([...fromStore.keys()].filter(isWanted), fromStore, store, to);

  const strays = [...links, ...stored].filter((link) => {
    // The commit may have put a link where this one's folder was. Then this one is gone already.
    if (!isPlainFolder(to, folderOf(link))) return false;
    const target = realPath(path.join(to, link));
    return target === undefined || relativeInside(to, target) === undefined;
  });
  for (const link of strays) fs.rmSync(path.join(to, link), { force: true });
  return strays;
}
