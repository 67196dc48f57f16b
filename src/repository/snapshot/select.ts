import { Failure } from '../../util/failure.js';
import { foldersAbove } from '../../util/paths.js';
import { code, count } from '../../util/text.js';
import type { Filter } from '../filter.js';
import { useBaseRules } from '../instruction-files.js';
import type { Origin } from '../source.js';
import { MODES, type TreeEntry } from '../store.js';
import { listCheckout } from './list.js';

const MAX_FILES = 500_000;

/** What goes into a snapshot. */
export interface Selection {
  fromDisk: string[];
  fromStore: Map<string, TreeEntry>;
  /** Instruction files that show the base's text instead of the head's. */
  baseRules: string[];
}

/** The working directory, and the instruction files above it. Empty means everything. */
function scopeOf(prefix: string, names: string[]): string[] {
  const above = foldersAbove(prefix).slice(1);
  return prefix ? [prefix, ...above.flatMap((folder) => names.map((name) => folder + name))] : [];
}

/** `names` are the file names that Gemini CLI reads as instructions. */
export async function select(origin: Origin, filter: Filter, names: string[]): Promise<Selection> {
  const { checkout, store, revision } = origin;
  const scope = scopeOf(checkout.prefix, names);
  const onDisk = await listCheckout(origin, {
    scope,
    includes: filter.includes,
    tracked: !revision,
  });
  const [nested] = onDisk.nested;
  // Such a checkout would show the change's own instructions beside the base's.
  if (revision && !checkout.isRepository && nested) {
    throw new Failure(
      `The repository is checked out in ${code(nested)}: set \`working_directory\` to that folder.`,
    );
  }

  const fromStore = revision
    ? await store.listTree(revision.head, scope)
    : new Map<string, TreeEntry>();
  const baseRules =
    revision && revision.rules !== revision.head
      ? await useBaseRules(fromStore, { store, commit: revision.rules, scope, names, filter })
      : [];
  for (const [file, entry] of fromStore) {
    if (entry.startsWith(MODES.submodule) || filter.hides(file)) fromStore.delete(file);
  }
  const fromDisk = onDisk.files.filter((file) => !fromStore.has(file) && !filter.hides(file));

  if (fromDisk.length + fromStore.size > MAX_FILES) {
    throw new Failure(
      `The snapshot would hold more than ${count(MAX_FILES, 'file')}: narrow it with \`working_directory\` or \`exclude\`.`,
    );
  }
  const inScope = (file: string): boolean => file.startsWith(checkout.prefix);
  if (!fromDisk.some(inScope) && ![...fromStore.keys()].some(inScope)) {
    throw new Failure(
      'There are no files for Gemini to read: check the repository out first (`actions/checkout`), and check `working_directory` and `exclude`.',
    );
  }
  return { fromDisk, fromStore, baseRules };
}
