import { lstatSync, type Stats } from 'node:fs';
import type { LeftOut } from '../../report/report.js';
import { Failure } from '../../util/failure.js';
import { foldersAbove } from '../../util/paths.js';
import { code, count, MIB } from '../../util/text.js';
import type { Filter } from '../filter.js';
import { isInstructionFile, listBaseRules, useBaseRules } from '../rules/instruction-files.js';
import { showsCheckout, type Origin, type Revision } from '../source.js';
import { idOf, MODES, type Tree } from '../store.js';
import { expandSubmodules, listCheckout, listSparseOmissions, submodulesIn } from './list.js';

const MAX_FILES = 500_000;
/** Gemini CLI refuses to read a larger file, and its search would hold all of one in memory. */
const MAX_FILE_BYTES = 20 * MIB;
const TOO_LARGE = `over ${MAX_FILE_BYTES / MIB} MiB, which Gemini CLI does not read`;

/** What goes into a snapshot. */
export interface Selection {
  fromDisk: Set<string>;
  fromStore: Tree;
  /** Those of both that are symbolic links. */
  links: Set<string>;
  /** The size of them all. */
  bytes: number;
  /** Those that a repository here does not track. */
  untracked: string[];
  /** Instruction files that do not show the head's text. */
  baseRules: string[];
  /** What stays out although the filter allows it. */
  leftOut: LeftOut[];
}

interface Context {
  origin: Origin;
  filter: Filter;
  /** Literal paths. Empty means everything. */
  scope: string[];
  /** The file names that Gemini CLI reads as instructions. */
  names: string[];
}

/** The working directory, and the instruction files above it. */
function scopeOf(prefix: string, names: string[]): string[] {
  const above = foldersAbove(prefix).slice(1);
  return prefix ? [prefix, ...above.flatMap((folder) => names.map((name) => folder + name))] : [];
}

/** A submodule that the change moves to another commit must not bring instructions of its own. */
async function bumpedSubmodules(tree: Tree, { store }: Origin, base: string): Promise<string[]> {
  const inHead = submodulesIn(tree);
  if (inHead.size === 0) return [];
  const inBase = await store.listTree(base, [...inHead.keys()]);
  return [...inHead.keys()].filter((folder) => inBase.get(folder) !== inHead.get(folder));
}

async function selectCommitted(
  { origin, filter, scope, names }: Context,
  revision: Revision,
): Promise<Pick<Selection, 'fromStore' | 'bytes' | 'baseRules' | 'leftOut'>> {
  const { store } = origin;
  const { head, rules: base } = revision;
  const hasOwnRules = base === head;
  const rules = { store, base, head, scope, names, filter };
  const [tree, omitted, baseFiles] = await Promise.all([
    store.listTree(head, scope),
    showsCheckout(revision) ? listSparseOmissions(origin) : [],
    hasOwnRules ? [] : listBaseRules(rules),
  ]);
  for (const file of omitted) tree.delete(file);

  const baseRules = hasOwnRules ? [] : await useBaseRules(tree, baseFiles, rules);
  const bumped = hasOwnRules ? [] : await bumpedSubmodules(tree, origin, base);
  const outdated = await expandSubmodules(tree, origin);
  const leftOut = outdated.map((path) => ({ path, reason: 'a submodule at another commit' }));
  for (const file of tree.keys()) {
    const isBumped = bumped.some((folder) => file.startsWith(`${folder}/`));
    if (filter.hides(file) || (isBumped && isInstructionFile(file, names))) tree.delete(file);
  }

  const files = [...tree.keys()];
  const sizes = await store.sizes(Array.from(tree.values(), idOf));
  let bytes = 0;
  files.forEach((path, index) => {
    const size = sizes[index];
    if (size !== undefined && size <= MAX_FILE_BYTES) {
      bytes += size;
      return;
    }
    tree.delete(path);
    leftOut.push({ path, reason: size === undefined ? 'not in this partial clone' : TOO_LARGE });
  });
  return { fromStore: tree, bytes, baseRules, leftOut };
}

/** The files to take from disk, each with whether git tracks it. */
async function listFromDisk(context: Context, committed: Tree): Promise<[string, boolean][]> {
  const { origin, filter, scope } = context;
  const { checkout, revision } = origin;
  if (revision && checkout.isRepository && !filter.includes) return [];

  const { files, nested } = await listCheckout(origin, { scope, includes: filter.includes });
  // Such a checkout would show the change's own instructions beside the base's.
  if (revision && !checkout.isRepository && nested[0]) {
    throw new Failure(
      `The repository is checked out in ${code(nested[0])}: set \`working_directory\` to that folder.`,
    );
  }
  const isWanted = (file: string, id: string | undefined): boolean => {
    if (!revision) return true;
    if (!filter.includes?.(file)) return false;
    // The checkout may be of another commit, whose version must not replace the change's own.
    const entry = committed.get(file);
    const isAllOurs = revision.isCheckedOut && revision.rules === revision.head;
    return isAllOurs || id === (entry && idOf(entry));
  };
  return [...files]
    .filter(([file, id]) => isWanted(file, id) && !filter.hidesOnDisk(file))
    .map(([file, id]) => [file, id !== undefined]);
}

function statOnDisk(file: string): Stats | undefined {
  try {
    return lstatSync(file);
  } catch {
    // A tracked file may be gone, and a file may stand where its folder was.
    return undefined;
  }
}

export function countFiles({ fromDisk, fromStore }: Selection): number {
  return fromDisk.size + fromStore.size;
}

export function selects({ fromDisk, fromStore }: Selection, file: string): boolean {
  return fromStore.has(file) || fromDisk.has(file);
}

export function filesOf({ fromDisk, fromStore }: Selection): string[] {
  return [...fromDisk, ...fromStore.keys()];
}

function checkCount(selection: Selection, prefix: string): void {
  if (countFiles(selection) > MAX_FILES) {
    throw new Failure(
      `The snapshot would hold more than ${count(MAX_FILES, 'file')}: narrow it with \`working_directory\` or \`exclude\`.`,
    );
  }
  if (!filesOf(selection).some((file) => file.startsWith(prefix))) {
    throw new Failure(
      'There are no files for Gemini to read: check the repository out first (`actions/checkout`), check `working_directory` and `exclude`, and `include` what is not committed.',
    );
  }
}

/** `names` are the file names that Gemini CLI reads as instructions. */
export async function select(origin: Origin, filter: Filter, names: string[]): Promise<Selection> {
  const { checkout, revision } = origin;
  const context = { origin, filter, names, scope: scopeOf(checkout.prefix, names) };
  const committed = revision
    ? await selectCommitted(context, revision)
    : { fromStore: new Map<string, string>(), bytes: 0, baseRules: [], leftOut: [] };
  const selection: Selection = {
    ...committed,
    fromDisk: new Set(),
    links: new Set(),
    untracked: revision?.untracked?.filter((file) => committed.fromStore.has(file)) ?? [],
  };

  for (const [path, isTracked] of await listFromDisk(context, selection.fromStore)) {
    const wasShown = selection.fromStore.delete(path);
    const stats = statOnDisk(`${checkout.root}/${path}`);
    if (stats && stats.size > MAX_FILE_BYTES) {
      selection.leftOut.push({ path, reason: TOO_LARGE });
      continue;
    }
    selection.fromDisk.add(path);
    selection.bytes += stats?.size ?? 0;
    if (stats?.isSymbolicLink()) selection.links.add(path);
    if (!isTracked && !wasShown && checkout.isRepository) selection.untracked.push(path);
  }
  for (const [path, entry] of selection.fromStore) {
    if (entry.startsWith(MODES.link)) selection.links.add(path);
  }
  checkCount(selection, checkout.prefix);
  return selection;
}
