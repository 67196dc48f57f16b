import { existsSync, lstatSync } from 'node:fs';
import path from 'node:path';
import { Failure } from '../util/failure.js';
import { folderOf, foldersAbove } from '../util/paths.js';
import { code, someOf } from '../util/text.js';
import { toRecords } from './git.js';
import { copySelection } from './snapshot/copy.js';
import { ignoredAmong } from './snapshot/list.js';
import type { Snapshot } from './snapshot/snapshot.js';

/** A workflow runs with the repository's secrets as soon as it is pushed. */
const WORKFLOWS = /^\.github[. ]*\/workflows[. ]*(\/|$)/i;

/** Applying a patch to such a path would write wherever the link leads. */
function passesLink(file: string, { origin, strayLinks }: Snapshot): boolean {
  const folders = foldersAbove(file).filter(Boolean);
  const steps = [file, ...folders.map((folder) => folder.slice(0, -1))].reverse();
  return steps.some((step) => {
    const stats = lstatSync(path.join(origin.checkout.root, step), { throwIfNoEntry: false });
    return strayLinks.includes(step) || stats?.isSymbolicLink();
  });
}

/** Those of the changed paths that a patch may not touch. */
export async function protectedAmong(changed: string[], snapshot: Snapshot): Promise<string[]> {
  const { origin, filter, selection, stamps, attachments } = snapshot;
  const { root, prefix } = origin.checkout;
  const attachmentFolders = new Set([...attachments].map(folderOf));
  // A file that is new to the snapshot and already in the checkout was hidden from it.
  const wasHidden = (file: string): boolean =>
    !origin.revision && !stamps.has(file) && existsSync(path.join(root, file));

  const barred = new Set(
    changed.filter(
      (file) =>
        WORKFLOWS.test(file) ||
        filter.hides(file) ||
        selection.baseRules.includes(file) ||
        !file.startsWith(prefix) ||
        attachmentFolders.has(folderOf(file)) ||
        passesLink(file, snapshot) ||
        wasHidden(file),
    ),
  );
  const created = changed.filter((file) => !stamps.has(file) && !barred.has(file));
  const ignored = created.length > 0 ? await ignoredAmong(origin, created) : [];
  return [...barred, ...ignored.filter((file) => !filter.includes?.(file))];
}

function refuseIfEditedMeanwhile(files: string[], { origin, takenAt }: Snapshot): void {
  for (const file of files) {
    const stats = lstatSync(path.join(origin.checkout.root, file), { throwIfNoEntry: false });
    if (!stats || Math.floor(stats.ctimeMs) > takenAt) {
      throw new Failure(
        `${code(file)} changed in the checkout during the run, and the patch would undo that: run again.`,
      );
    }
  }
}

/** The changes as a patch for `git apply` at the repository's root. Empty when the bytes are the same. */
export async function makePatch(changed: string[], snapshot: Snapshot): Promise<Buffer> {
  const { origin, selection, stamps, root } = snapshot;
  const { store } = origin;
  const barred = await protectedAmong(changed, snapshot);
  if (barred.length > 0) throw new Failure(`A patch may not touch ${someOf(barred)}.`);
  const existed = new Set(changed.filter((file) => stamps.has(file)));
  const fromDisk = [...existed].filter((file) => !selection.fromStore.has(file));
  refuseIfEditedMeanwhile(fromDisk, snapshot);

  // Only the changed files are hashed, so the cost does not grow with the repository.
  const originals = path.join(store.dir, 'originals');
  const fromStore = new Map([...selection.fromStore].filter(([file]) => existed.has(file)));
  await copySelection({ fromDisk, fromStore }, origin, originals);

  const treeOf = async (folder: string, paths: string[]): Promise<string> => {
    const git = store.gitIn(folder, 'patch-index');
    const input = toRecords(paths);
    await git.bytes(['update-index', '--add', '--remove', '-z', '--stdin'], { input });
    return git.text(['write-tree']);
  };
  const before = await treeOf(originals, [...existed]);
  const after = await treeOf(root, changed);
  return store.git.bytes(['diff-tree', '--patch', '--binary', before, after]);
}
