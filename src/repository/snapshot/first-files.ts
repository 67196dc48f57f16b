// Gemini CLI reads its instruction files as it starts, and nothing else before the model's first reply.
import { readFileSync, readlinkSync } from 'node:fs';
import path, { posix } from 'node:path';
import { folderOf, pathsTo } from '../../util/paths.js';
import type { Change } from '../diff.js';
import { IMPORT, isInstructionFile } from '../rules/instruction-files.js';
import type { Origin } from '../source.js';
import { countFiles, filesOf, selects, type Selection } from './select.js';
import type { Snapshot } from './snapshot.js';

/** Fewer files are copied before the CLI has even loaded. */
const QUICK_COPY_FILES = 1_000;

/** A file that the CLI will read. Its imports start at `folder`, which for a link is the link's. */
interface Instruction {
  file: string;
  folder: string;
}

/** The text of each file, or the target of a link. */
async function readAll(files: string[], selection: Selection, origin: Origin): Promise<string[]> {
  const { fromStore, links } = selection;
  const entries = files.flatMap((file) => fromStore.get(file) ?? []);
  const stored = (await origin.store.contents(entries)).values();
  return files.map((file) => {
    if (fromStore.has(file)) return String(stored.next().value);
    const absolute = path.join(origin.checkout.root, file);
    try {
      return links.has(file) ? readlinkSync(absolute) : readFileSync(absolute, 'utf8');
    } catch {
      // A tracked file may be gone.
      return '';
    }
  });
}

/**
 * The instruction files, with all that they import or link to. Undefined when a link makes that
 * hard to tell, and the CLI must wait for the whole copy: only then are stray links gone.
 */
export async function findFirstFiles(
  selection: Selection,
  origin: Origin,
  names: string[],
): Promise<string[] | undefined> {
  const { links } = selection;
  const linkNames = new Set([...links].map((link) => link.toLowerCase()));
  const passesLink = (file: string): boolean =>
    file.startsWith('../') || pathsTo(file).some((step) => linkNames.has(step.toLowerCase()));

  const seen = new Map<string, string>();
  let round: Instruction[] = filesOf(selection)
    .filter((file) => isInstructionFile(file, names))
    .map((file) => ({ file, folder: folderOf(file) }));
  while (round.length > 0) {
    const files = round.map(({ file }) => file);
    const texts = await readAll(files, selection, origin);
    const next: Instruction[] = [];
    for (const [index, { file, folder }] of round.entries()) {
      if (seen.has(`${folder}\0${file}`)) continue;
      seen.set(`${folder}\0${file}`, file);
      const text = texts[index] ?? '';
      if (links.has(file)) {
        const target = posix.join(folderOf(file), text);
        const isPlain =
          posix.relative(`/${folderOf(file)}`, `/${target}`) === text.replace(/^\.\//, '');
        if (!isPlain || !selects(selection, target) || passesLink(target)) return undefined;
        next.push({ file: target, folder });
        continue;
      }
      for (const [, imported = ''] of text.matchAll(IMPORT)) {
        const target = posix.join(folder, imported);
        if (selects(selection, target)) next.push({ file: target, folder: folderOf(target) });
        else if (passesLink(target)) return undefined;
      }
    }
    round = next;
  }
  return [...seen.values()];
}

/** The files to copy before the model is asked. Undefined when that is all of them. */
export async function chooseFirstFiles(
  { selection, origin }: Snapshot,
  change: Change | undefined,
  names: string[],
): Promise<((file: string) => boolean) | undefined> {
  const isLarge = countFiles(selection) >= QUICK_COPY_FILES;
  const instructions = isLarge ? await findFirstFiles(selection, origin, names) : undefined;
  if (!instructions) return undefined;
  const changed = (change?.files ?? [])
    .map((file) => file.path)
    .filter((file) => !selection.links.has(file));
  // A file system may ignore letter case.
  const first = new Set([...instructions, ...changed].map((file) => file.toLowerCase()));
  return (file) => first.has(file.toLowerCase());
}
