// Reads a whole folder of instructions, such as a skill. Like all rules, it comes from the base.
import { isUtf8 } from 'node:buffer';
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { Failure } from '../util/failure.js';
import { pathsTo, relativeInside } from '../util/paths.js';
import { code, count, MIB } from '../util/text.js';
import { isSecretOrExcluded, type Filter } from './filter.js';
import type { RuleFile } from './rule-patterns.js';
import type { Origin } from './source.js';
import { idOf, MODES, type Store, type Tree } from './store.js';

const MAX_FILES = 10_000;
const MAX_BYTES = 64 * MIB;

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

function listOnDisk(root: string, start: string, filter: Filter, seen: string[] = []): string[] {
  const absolute = path.join(root, start);
  const stats = statSync(absolute, { throwIfNoEntry: false });
  const real = stats && relativeInside(root, realpathSync.native(absolute));
  if (!stats || !real || seen.includes(real) || /(^|\/)(\.git|node_modules)(\/|$)/i.test(real)) {
    return [];
  }
  if (stats.isDirectory()) {
    const names = readdirSync(absolute).sort();
    return names.flatMap((name) => listOnDisk(root, `${start}/${name}`, filter, [...seen, real]));
  }
  const isHidden = [start, real].some((one) => isSecretOrExcluded(filter.hidesOnDisk(one)));
  return stats.isFile() && !isHidden ? [start] : [];
}

function checkSize(start: string, sizes: (number | undefined)[]): void {
  const total = sizes.reduce((sum: number, size = 0) => sum + size, 0);
  if (sizes.length <= MAX_FILES && total <= MAX_BYTES) return;
  throw new Failure(
    `${code(start)} holds more than ${count(MAX_FILES, 'file')} or ${MAX_BYTES / MIB} MiB: leave some out with \`exclude\`.`,
  );
}

function textFiles(names: string[], contents: Buffer[]): RuleFile[] {
  return names.flatMap((name, index) => {
    const bytes = contents[index];
    const isText = bytes && isUtf8(bytes) && !bytes.includes(0);
    return isText ? { path: name, text: new TextDecoder().decode(bytes) } : [];
  });
}

/** The text files among `names`, which are in the folder `root`. */
export function readTextFiles(root: string, start: string, names: string[]): RuleFile[] {
  const files = names.map((name) => path.join(root, name));
  checkSize(
    start,
    files.map((file) => statSync(file).size),
  );
  return textFiles(
    names,
    files.map((file) => readFileSync(file)),
  );
}

async function readRuleFolder(
  { checkout, store, revision }: Origin,
  start: string,
  filter: Filter,
): Promise<RuleFile[]> {
  if (!revision) {
    return readTextFiles(checkout.root, start, listOnDisk(checkout.root, start, filter));
  }
  const tree = await listStored(store, revision.rules, start, filter);
  const entries = [...tree.values()];
  const sizes = await store.sizes(entries.map(idOf));
  checkSize(start, sizes);
  // A partial clone may lack some.
  const isThere = (_: string, index: number): boolean => sizes[index] !== undefined;
  return textFiles([...tree.keys()].filter(isThere), await store.contents(entries.filter(isThere)));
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
