import { Failure } from '../util/failure.js';
import { foldersAbove, relativeInside } from '../util/paths.js';
import { code, count } from '../util/text.js';
import { createFilter, type Filter } from './filter.js';
import { IGNORE_FILE, pinInstructions } from './instructions.js';
import { listCheckout } from './list.js';
import { readRuleFile, type Source } from './source.js';
import { listTree, MODES, type Blob } from './store.js';

const MOST_FILES = 500_000;

export interface Wishes {
  include: string[];
  exclude: string[];
  instructionNames: string[];
  /** An absolute path. */
  credentialsFile?: string;
}

/** What goes into a snapshot. Paths start at the repository's root. */
export interface Selection {
  fromDisk: string[];
  fromStore: Map<string, Blob>;
  /** Instruction files that show the base's text instead of the head's. */
  pinned: string[];
  filter: Filter;
}

async function loadFilter(source: Source, wishes: Wishes): Promise<Filter> {
  const { root, prefix } = source.checkout;
  const ignoreFiles = await Promise.all(
    foldersAbove(prefix).map(async (folder) => ({
      folder,
      text: (await readRuleFile(source, folder + IGNORE_FILE)) ?? '',
    })),
  );
  const secretFile = wishes.credentialsFile && relativeInside(root, wishes.credentialsFile);
  return createFilter({
    ...wishes,
    prefix,
    ignoreFiles,
    secretFiles: secretFile ? [secretFile] : [],
  });
}

/** The working directory, and the instruction files above it. Empty means everything. */
function scopeOf(prefix: string, names: string[]): string[] {
  const above = foldersAbove(prefix).slice(1);
  return prefix ? [prefix, ...above.flatMap((folder) => names.map((name) => folder + name))] : [];
}

/** Such a checkout would show the change's own instructions beside the base's. */
function refuseCheckoutBelow(folder: string): never {
  throw new Failure(
    `The repository is checked out in ${code(folder)}: set \`working_directory\` to that folder.`,
  );
}

export async function select(source: Source, wishes: Wishes): Promise<Selection> {
  const { checkout, openStore, revision } = source;
  const { instructionNames: names, include } = wishes;
  const filter = await loadFilter(source, wishes);
  const scope = scopeOf(checkout.prefix, names);
  const includes = include.length > 0 ? filter.includes : undefined;
  const onDisk = await listCheckout(source, {
    scope,
    includes,
    tracked: !revision,
    onNested: revision && !checkout.isRepository ? refuseCheckoutBelow : undefined,
  });

  let fromStore = new Map<string, Blob>();
  let pinned: string[] = [];
  if (revision) {
    const store = await openStore();
    fromStore = await listTree(store, revision.head, scope);
    if (revision.rules !== revision.head) {
      pinned = await pinInstructions(fromStore, {
        store,
        base: revision.rules,
        scope,
        names,
        filter,
      });
    }
    for (const [file, blob] of fromStore) {
      if (blob.startsWith(MODES.submodule) || filter.hides(file)) fromStore.delete(file);
    }
  }
  const fromDisk = onDisk.filter((file) => !fromStore.has(file) && !filter.hides(file));

  if (fromDisk.length + fromStore.size > MOST_FILES) {
    throw new Failure(
      `The snapshot would hold more than ${count(MOST_FILES, 'file')}: narrow it with \`working_directory\` or \`exclude\`.`,
    );
  }
  return { fromDisk, fromStore, pinned, filter };
}
