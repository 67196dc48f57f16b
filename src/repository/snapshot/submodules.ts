import { existsSync } from 'node:fs';
import path from 'node:path';
import { inspectRepository } from '../git.js';
import type { Origin } from '../source.js';
import { idOf, MODES, type Tree } from '../store.js';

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
