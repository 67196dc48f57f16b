// Turns work that is not committed into a tree in the store.
import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import path from 'node:path';
import { Failure } from '../util/failure.js';
import { relativeInside } from '../util/paths.js';
import { Git, readOnlyGit, type GitFacts } from './git.js';
import { replay } from './later-change.js';
import type { Origin } from './source.js';

/** For `git commit --all` or a commit of named files, a hook is given an index of its own. */
async function findIndex(git: Git, root: string): Promise<string> {
  const usual = path.resolve(root, await git.text(['rev-parse', '--git-path', 'index']));
  const given = path.resolve(root, process.env.GIT_INDEX_FILE ?? usual);
  // The hook may be another repository's.
  return relativeInside(path.dirname(usual), given) ? given : usual;
}

/** What git has merged by itself, with its conflict markers. Only what differs from that is the author's. */
export async function autoMerge(
  { checkout, store, signal }: Origin,
  head: string,
  merging: string[],
): Promise<string> {
  const git = readOnlyGit(checkout.root, signal);
  let tree = head;
  for (const other of merging) {
    const common = await git.text(['merge-base', head, other], { okCodes: [0, 1] });
    tree = await replay(
      store,
      { head: tree, mergeBase: common || (await store.emptyTree()) },
      other,
    );
  }
  return tree;
}

export async function listUntracked({ checkout, signal }: Origin): Promise<string[]> {
  return readOnlyGit(checkout.root, signal).records([
    'ls-files',
    '-z',
    '--others',
    '--exclude-standard',
  ]);
}

/** `others` are what the tree will be compared with. */
export async function writeLocalTree(
  { checkout, store, signal }: Origin,
  facts: GitFacts,
  kind: 'folder' | 'staged',
  others: string[],
): Promise<string> {
  const git = new Git({ cwd: checkout.root, signal });
  const index = await findIndex(git, checkout.root);
  const scratchIndex = path.join(store.dir, 'local-index');
  // git compares the index's own time with its files' to spot edits made in the same instant.
  if (existsSync(index)) await cp(index, scratchIndex, { preserveTimestamps: true });

  // The user's git settings apply, while the index and every new object go to the store.
  const staging = git.with({
    env: { GIT_INDEX_FILE: scratchIndex, GIT_OBJECT_DIRECTORY: path.join(store.dir, 'objects') },
    config: ['core.splitIndex=false'],
  });
  if (kind === 'folder') {
    await staging.bytes(['add', '--all']);
  } else if (await staging.text(['ls-files', '--unmerged'])) {
    throw new Failure('`staged` found conflicts that are not resolved: resolve and stage them.');
  }
  const to = await staging.text(['write-tree', '--missing-ok']);
  // A partial clone fetches the old files that a diff needs, and here they land in the store.
  const diff = ['diff', '--shortstat', '--no-ext-diff', '--no-textconv', '--no-renames'];
  if (await facts.isPartial()) {
    for (const other of new Set(others)) await staging.bytes([...diff, other, to]);
  }
  return to;
}
