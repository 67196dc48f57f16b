// Reads a whole folder of instructions, such as a skill. Like all rules, it comes from the base.
import { lstatSync, readFileSync, statSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import path from 'node:path';
import { settle } from '../util/async.js';
import { Failure } from '../util/failure.js';
import { pathsTo, relativeInside } from '../util/paths.js';
import { code, count, decodeText, isText, MIB } from '../util/text.js';
import { isSecretOrExcluded, type Filter } from './filter.js';
import { isProse } from './instruction-files.js';
import type { RuleFile } from './rule-patterns.js';
import { listCheckout } from './snapshot/list.js';
import type { Origin } from './source.js';
import { idOf, MODES, type Store, type Tree } from './store.js';

const MAX_FILES = 10_000;
const MAX_BYTES = 64 * MIB;
/** A larger file is an asset, and no instruction. */
const MAX_FILE_BYTES = 2 * MIB;

/** Teams often link one tool's folder of skills to another's. `seen` ends a circle of links. */
async function listStored(
  store: Store,
  commit: string,
  start: string,
  filter: Filter,
  seen: string[] = [],
): Promise<Tree> {
  const found: Tree = new Map();
  const real = (await store.resolve(commit, start)).paths.at(-1);
  if (!real || seen.includes(real)) return found;
  for (const [file, entry] of await store.listTree(commit, [real])) {
    const name = start + file.slice(real.length);
    if ([file, name].some((one) => isSecretOrExcluded(filter.hides(one)))) continue;
    if (entry.startsWith(MODES.link)) {
      const linked = await listStored(store, commit, name, filter, [...seen, real]);
      for (const [inner, innerEntry] of linked) found.set(inner, innerEntry);
    } else if (!entry.startsWith(MODES.submodule)) {
      found.set(name, entry);
    }
  }
  return found;
}

/** The same on disk, where what git ignores stays hidden, as it does in the snapshot. */
async function listOnDisk(
  origin: Origin,
  start: string,
  filter: Filter,
  seen: string[] = [],
): Promise<string[]> {
  const { root } = origin.checkout;
  const { value: absolute } = await settle(realpath(path.join(root, start)));
  const real = absolute && relativeInside(root, absolute);
  if (!real || seen.includes(real)) return [];

  const found: string[] = [];
  const { files } = await listCheckout(origin, { scope: [real] });
  for (const file of [...files.keys()].sort()) {
    const name = start + file.slice(real.length);
    const isInside = `${file}/`.startsWith(`${real}/`);
    if (!isInside || [file, name].some((one) => isSecretOrExcluded(filter.hidesOnDisk(one)))) {
      continue;
    }
    const stats = lstatSync(path.join(root, file), { throwIfNoEntry: false });
    if (stats?.isFile()) found.push(name);
    if (stats?.isSymbolicLink()) {
      found.push(...(await listOnDisk(origin, name, filter, [...seen, real])));
    }
  }
  return found;
}

/** The files that are worth reading. One without a size is missing from a partial clone. */
function withinLimits(start: string, names: string[], sizes: (number | undefined)[]): string[] {
  const fits = (size = Infinity): boolean => size <= MAX_FILE_BYTES;
  const total = sizes.filter(fits).reduce((sum: number, size = 0) => sum + size, 0);
  if (names.length <= MAX_FILES && total <= MAX_BYTES) {
    return names.filter((_, index) => fits(sizes[index]));
  }
  throw new Failure(
    `${code(start)} holds more than ${count(MAX_FILES, 'file')} or ${MAX_BYTES / MIB} MiB: leave some out with \`exclude\`.`,
  );
}

function textFiles(names: string[], contents: Buffer[]): RuleFile[] {
  return names.flatMap((name, index) => {
    const bytes = contents[index];
    if (!bytes || !(isText(bytes) || isProse(name))) return [];
    return { path: name, text: decodeText(bytes, code(name)) };
  });
}

/** The text files among `names`, which are in the folder `root`. */
export function readTextFiles(root: string, start: string, names: string[]): RuleFile[] {
  const sizes = names.map((name) => statSync(path.join(root, name)).size);
  const wanted = withinLimits(start, names, sizes);
  const contents = wanted.map((name) => readFileSync(path.join(root, name)));
  return textFiles(wanted, contents);
}

async function readRuleFolder(origin: Origin, start: string, filter: Filter): Promise<RuleFile[]> {
  const { checkout, store, revision } = origin;
  if (!revision) {
    return readTextFiles(checkout.root, start, await listOnDisk(origin, start, filter));
  }
  const tree = await listStored(store, revision.rules, start, filter);
  const sizes = await store.sizes(Array.from(tree.values(), idOf));
  const wanted = withinLimits(start, [...tree.keys()], sizes);
  return textFiles(wanted, await store.contents(wanted.flatMap((name) => tree.get(name) ?? [])));
}

/** The text files at or below each of `starts`, apart from hidden ones. */
export async function readRuleFolders(
  origin: Origin,
  starts: string[],
  filter: Filter,
): Promise<RuleFile[]> {
  const { store, revision } = origin;
  // Most repositories have none of them, and one look is enough to tell.
  const near = revision && (await store.listLevel(revision.rules, starts.flatMap(pathsTo)));
  const mayExist = (start: string): boolean =>
    !near ||
    near.has(start) ||
    pathsTo(start).some((step) => near.get(step)?.startsWith(MODES.link));
  const folders = starts.filter(mayExist).map((start) => readRuleFolder(origin, start, filter));
  return (await Promise.all(folders)).flat();
}
