import { mkdirSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { Failure } from '../util/failure.js';
import { scan, type Scan } from './scan.js';
import type { Selection } from './select.js';
import type { Source } from './source.js';
import { writeSelection } from './write.js';

/** Extra files for the model to read, by their paths from the working directory. */
export type Attachments = Map<string, string>;

/** The throwaway copy that Gemini runs in. */
export interface Snapshot {
  root: string;
  /** The working directory inside it. */
  cwd: string;
  source: Source;
  selection: Selection;
  attachments: Attachments;
  /** Links left out because they lead to something that is not in the copy. */
  strayLinks: string[];
  /** Its files as they were handed to Gemini. */
  files: Scan;
  takenAt: number;
}

/** Replaces whatever is at `root`. */
export async function takeSnapshot(
  recipe: Pick<Snapshot, 'root' | 'source' | 'selection' | 'attachments'>,
): Promise<Snapshot> {
  const { root, source, selection, attachments } = recipe;
  const { prefix } = source.checkout;
  const takenAt = Date.now();
  await rm(root, { recursive: true, force: true });
  const strayLinks = await writeSelection(selection, source, root);

  const inScope = (file: string): boolean => file.startsWith(prefix);
  if (!selection.fromDisk.some(inScope) && ![...selection.fromStore.keys()].some(inScope)) {
    throw new Failure(
      'There are no files for Gemini to read: check the repository out first (`actions/checkout`), and check `working_directory` and `exclude`.',
    );
  }

  const cwd = path.resolve(root, prefix);
  mkdirSync(cwd, { recursive: true });
  for (const [file, text] of attachments) {
    mkdirSync(path.dirname(path.join(cwd, file)), { recursive: true });
    writeFileSync(path.join(cwd, file), text);
  }
  return { root, cwd, source, selection, attachments, strayLinks, files: scan(root), takenAt };
}
