// Reads a whole folder of instructions, such as a skill.
import { Failure } from '../../util/failure.js';
import { code, count, decodeText, isText, MIB } from '../../util/text.js';
import { isProse } from './instruction-files.js';
import type { RuleFile } from './named-files.js';
import type { RuleSource, SourceEntry } from './source.js';

const MAX_FILES = 10_000;
const MAX_BYTES = 64 * MIB;
/** A larger file is an asset, and no instruction. */
const MAX_FILE_BYTES = 2 * MIB;

/** A file with the name that it has below the folder that was asked for. */
type Named = SourceEntry & { name: string };

/** Teams often link one tool's folder of skills to another's. `seen` ends a circle of links. */
async function listThroughLinks(
  source: RuleSource,
  start: string,
  seen: string[] = [],
): Promise<Named[]> {
  const real = await source.follow(start);
  if (!real || seen.includes(real)) return [];
  const found: Named[] = [];
  for (const entry of await source.list(real)) {
    const name = start + entry.path.slice(real.length);
    if (entry.isLink) found.push(...(await listThroughLinks(source, name, [...seen, real])));
    else found.push({ ...entry, name });
  }
  return found;
}

/** The text files at or below `start`, as far as `isShown` allows their names. */
export async function readFolder(
  source: RuleSource,
  start: string,
  isShown: (name: string) => boolean,
): Promise<RuleFile[]> {
  const all = (await listThroughLinks(source, start)).filter(({ name }) => isShown(name));
  const files = all.filter(({ size = Infinity }) => size <= MAX_FILE_BYTES);
  const total = files.reduce((sum, { size = 0 }) => sum + size, 0);
  if (all.length > MAX_FILES || total > MAX_BYTES) {
    throw new Failure(
      `${code(start)} holds more than ${count(MAX_FILES, 'file')} or ${MAX_BYTES / MIB} MiB: leave some out with \`exclude\`.`,
    );
  }
  const contents = await source.readAll(files.map((file) => file.path));
  return files.flatMap(({ name }, index) => {
    const bytes = contents[index];
    if (!bytes || !(isText(bytes) || isProse(name))) return [];
    return { path: name, text: decodeText(bytes, code(name)) };
  });
}
