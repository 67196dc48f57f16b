import { randomUUID } from 'node:crypto';
import { existsSync, lstatSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Failure } from '../util/failure.js';
import { folderOf, pathsTo } from '../util/paths.js';
import { code, someOf } from '../util/text.js';
import { toRecords } from './git.js';
import { restoreBytes } from './restore-bytes.js';
import { copySelection } from './snapshot/copy.js';
import { ignoredAmong } from './snapshot/list.js';
import type { Snapshot } from './snapshot/snapshot.js';

export interface Edit {
  path: string;
  /** Undefined for a new file. */
  before?: Buffer;
  after?: Buffer;
}

export interface Patch {
  /** For `git apply` at the repository's root. Empty when every byte is as it was. */
  bytes: Buffer;
  edits: Edit[];
}

/** A workflow runs with the repository's secrets as soon as it is pushed. */
const WORKFLOWS = /^\.github[. ]*\/workflows[. ]*(\/|$)/i;

/** Applying a patch to such a path would write wherever the link leads. */
function passesLink(file: string, { origin, strayLinks }: Snapshot): boolean {
  return pathsTo(file).some((step) => {
    const stats = lstatSync(path.join(origin.checkout.root, step), { throwIfNoEntry: false });
    return strayLinks.includes(step) || stats?.isSymbolicLink();
  });
}

/** Those of the changed paths that a patch may not touch. */
export async function protectedAmong(changed: string[], snapshot: Snapshot): Promise<string[]> {
  const { origin, filter, stamps, attachments } = snapshot;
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

/** A patch against these would not apply to the head, which is no fault of the model's. */
async function refuseIfNotShown(changed: string[], snapshot: Snapshot): Promise<void> {
  const { origin, selection, stamps } = snapshot;
  const { store, revision } = origin;
  const rule = changed.find((file) => selection.baseRules.includes(file));
  if (rule) {
    throw new Failure(
      `There is no patch, since Gemini edited ${code(rule)}, of which it was shown the base's version: make that edit by hand, or after the merge.`,
    );
  }
  const created = changed.filter((file) => !stamps.has(file));
  if (!revision || created.length === 0) return;
  const [existing] = (await store.listTree(revision.head, created)).keys();
  if (existing) {
    throw new Failure(
      `There is no patch, since Gemini wrote ${code(existing)} anew, which is committed and was not in the snapshot: make that edit by hand.`,
    );
  }
}

function restoreUntouchedBytes(files: Iterable<string>, originals: string, root: string): void {
  for (const file of files) {
    const original = path.join(originals, file);
    const edited = path.join(root, file);
    if (!lstatSync(edited, { throwIfNoEntry: false })?.isFile()) continue;
    writeFileSync(edited, restoreBytes(readFileSync(original), readFileSync(edited), file));
  }
}

function readIfFile(file: string): Buffer | undefined {
  return lstatSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file) : undefined;
}

export async function makePatch(changed: string[], snapshot: Snapshot): Promise<Patch> {
  const { origin, selection, stamps, root } = snapshot;
  const { store } = origin;
  const barred = await protectedAmong(changed, snapshot);
  if (barred.length > 0) throw new Failure(`A patch may not touch ${someOf(barred)}.`);
  await refuseIfNotShown(changed, snapshot);
  const existed = new Set(changed.filter((file) => stamps.has(file)));
  const fromDisk = [...existed].filter((file) => !selection.fromStore.has(file));
  refuseIfEditedMeanwhile(fromDisk, snapshot);

  // Only the changed files are hashed, so the cost does not grow with the repository.
  const originals = path.join(store.dir, 'originals');
  await copySelection(selection, (file) => existed.has(file), origin, originals);
  restoreUntouchedBytes(existed, originals, root);

  const treeOf = async (folder: string, paths: string[]): Promise<string> => {
    const git = store.gitIn(folder, `index-${randomUUID()}`);
    const input = toRecords(paths);
    await git.bytes(['update-index', '--add', '--remove', '-z', '--stdin'], { input });
    return git.text(['write-tree']);
  };
  const before = await treeOf(originals, [...existed]);
  const after = await treeOf(root, changed);
  const bytes = await store.git.bytes(['diff-tree', '--patch', '--binary', before, after]);
  const edits = changed.map((file) => ({
    path: file,
    before: readIfFile(path.join(originals, file)),
    after: readIfFile(path.join(root, file)),
  }));
  return { bytes, edits };
}
