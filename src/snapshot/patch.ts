import { existsSync, lstatSync } from 'node:fs';
import path from 'node:path';
import { Failure } from '../util/failure.js';
import { nulJoined } from '../util/git.js';
import { folderOf } from '../util/paths.js';
import { code } from '../util/text.js';
import { ignoredAmong } from './list.js';
import type { Snapshot } from './snapshot.js';
import { writeSelection } from './write.js';

/** A workflow runs with the repository's secrets as soon as it is pushed. */
const WORKFLOWS = /^\.github[. ]*\/workflows[. ]*(\/|$)/i;

/** Those of the changed paths that a patch may not touch. */
export async function protectedAmong(changed: string[], snapshot: Snapshot): Promise<string[]> {
  const { source, selection, files, strayLinks, attachments } = snapshot;
  const { root, prefix } = source.checkout;
  const attachmentFolders = new Set([...attachments.keys()].map((file) => prefix + folderOf(file)));
  const isLink = (step: string): boolean =>
    strayLinks.includes(step) ||
    (lstatSync(path.join(root, step), { throwIfNoEntry: false })?.isSymbolicLink() ?? false);
  const passesLink = (file: string): boolean =>
    file.split('/').some((_, index, names) => isLink(names.slice(0, index + 1).join('/')));
  // A file that is new to the snapshot and already in the checkout was hidden from it.
  const wasHidden = (file: string): boolean =>
    !source.revision && !files.has(file) && existsSync(path.join(root, file));

  const barred = new Set(
    changed.filter(
      (file) =>
        WORKFLOWS.test(file) ||
        selection.filter.hides(file) ||
        selection.pinned.includes(file) ||
        !file.startsWith(prefix) ||
        attachmentFolders.has(folderOf(file)) ||
        passesLink(file) ||
        wasHidden(file),
    ),
  );
  const created = changed.filter((file) => !files.has(file) && !barred.has(file));
  const ignored = created.length > 0 ? await ignoredAmong(source, created) : [];
  return [...barred, ...ignored.filter((file) => !selection.filter.includes(file))];
}

function refuseIfEditedMeanwhile(files: string[], { source, takenAt }: Snapshot): void {
  for (const file of files) {
    const stats = lstatSync(path.join(source.checkout.root, file), { throwIfNoEntry: false });
    if (!stats || Math.floor(stats.ctimeMs) > takenAt) {
      throw new Failure(
        `${code(file)} changed in the checkout during the run, and the patch would undo that: run again.`,
      );
    }
  }
}

/** The changes as a patch for `git apply` at the repository's root. Empty when the bytes are the same. */
export async function makePatch(changed: string[], snapshot: Snapshot): Promise<Buffer> {
  const { source, selection, files, root } = snapshot;
  const store = await source.openStore();
  const existed = changed.filter((file) => files.has(file));
  const fromDisk = existed.filter((file) => !selection.fromStore.has(file));
  refuseIfEditedMeanwhile(fromDisk, snapshot);

  // Only the changed files are hashed, so the cost does not grow with the repository.
  const originals = path.join(store.dir, 'originals');
  const wanted = new Set(existed);
  const fromStore = new Map([...selection.fromStore].filter(([file]) => wanted.has(file)));
  await writeSelection({ fromDisk, fromStore }, source, originals);

  const treeOf = async (cwd: string, paths: string[]): Promise<string> => {
    const env = { GIT_WORK_TREE: cwd, GIT_INDEX_FILE: path.join(store.dir, 'patch-index') };
    const input = nulJoined(paths);
    await store.git(['update-index', '--add', '--remove', '-z', '--stdin'], { cwd, env, input });
    return (await store.git(['write-tree'], { cwd, env })).toString().trim();
  };
  const before = await treeOf(originals, existed);
  const after = await treeOf(root, changed);
  return store.git(['diff-tree', '--patch', '--binary', before, after]);
}
