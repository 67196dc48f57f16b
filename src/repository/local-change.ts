// Turns work that is not committed into a tree in the store.
import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import path from 'node:path';
import { Failure } from '../util/failure.js';
import { relativeInside } from '../util/paths.js';
import { Git, type GitFacts } from './git.js';
import type { Origin } from './source.js';

/** For `git commit --all` or a commit of named files, a hook is given an index of its own. */
async function findIndex(git: Git, root: string): Promise<string> {
  const usual = path.resolve(root, await git.text(['rev-parse', '--git-path', 'index']));
  const given = path.resolve(root, process.env.GIT_INDEX_FILE ?? usual);
  // The hook may be another repository's.
  return relativeInside(path.dirname(usual), given) ? given : usual;
}

/** `from` is what the tree will be compared with. */
export async function writeLocalTree(
  { checkout, store, signal }: Origin,
  facts: GitFacts,
  kind: 'folder' | 'staged',
  from: string,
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
  const diff = ['diff', '--shortstat', '--no-ext-diff', '--no-textconv', '--no-renames', from, to];
  if (await facts.isPartial()) await staging.bytes(diff);
  return to;
}
