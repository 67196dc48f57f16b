// Gemini CLI reads every file as UTF-8, and writes it back with one kind of line end. That changes
// bytes which the model never meant to touch, so this puts them back. It guesses no encoding.
import { isAscii, isUtf8 } from 'node:buffer';
import { diffArrays } from 'diff';
import { Failure } from '../util/failure.js';
import { code } from '../util/text.js';

const BOM = Buffer.from('\uFEFF');
const UTF_16_BOM = /^(fffe|feff)/;
const REPLACEMENT_CHARACTER = '\uFFFD';
/** Comparing takes quadratic time when almost every line differs. */
const COMPARE_TIMEOUT_MS = 10_000;

interface Line {
  /** Without the line end. */
  bytes: Buffer;
  end: string;
}

function splitLines(file: Buffer): Line[] {
  const lines = file
    .toString('latin1')
    .split(/(?<=\n)/)
    .filter(Boolean);
  return lines.map((line) => {
    const end = /(?<!\r)\r*\n$/.exec(line)?.[0] ?? '';
    return { bytes: Buffer.from(line.slice(0, line.length - end.length), 'latin1'), end };
  });
}

function hasBom(file: Buffer): boolean {
  return file.subarray(0, BOM.length).equals(BOM);
}

function withoutBom(file: Buffer): Buffer {
  return hasBom(file) ? file.subarray(BOM.length) : file;
}

function wouldDamage(file: string, why: string): Failure {
  return new Failure(
    `There is no patch, since the edit would damage ${code(file)}, which ${why}: make that edit by hand, or convert the file to UTF-8 first.`,
  );
}

/** Takes each line that reads the same from the original. A new line ends as its neighbour does. */
function mergeLines(before: Line[], after: Line[]): { kept: Line[]; all: Line[] } | undefined {
  const asRead = ({ bytes }: Line): string => bytes.toString();
  const runs = diffArrays(before.map(asRead), after.map(asRead), { timeout: COMPARE_TIMEOUT_MS });
  if (!runs) return undefined;

  const kept: Line[] = [];
  const all: Line[] = [];
  const oldLines = before.values();
  const newLines = after.values();
  let replacedEnds: string[] = [];
  let lastEnd = before[0]?.end || '\n';
  for (const { added, removed, count } of runs) {
    if (!added) replacedEnds = [];
    for (let index = 0; index < count; index++) {
      const old = added ? undefined : oldLines.next().value;
      const edited = removed ? undefined : newLines.next().value;
      if (old && !edited) replacedEnds.push(old.end);
      if (!edited) continue;
      if (old) kept.push(old);
      lastEnd = (old ? old.end : replacedEnds[index]) || lastEnd;
      // Whether the file ends with a line end is the model's choice.
      all.push({ bytes: (old ?? edited).bytes, end: edited.end && lastEnd });
    }
  }
  return { kept, all };
}

/** Different lines can read the same. If only some of those are kept, nothing says which. */
function isAmbiguous(before: Line[], kept: Set<Buffer>): boolean {
  const dropped = new Map<string, Buffer>();
  for (const { bytes } of before) if (!kept.has(bytes)) dropped.set(bytes.toString(), bytes);
  return [...kept].some((bytes) => dropped.get(bytes.toString())?.equals(bytes) === false);
}

/** `edited`, with the original's bytes wherever the model changed nothing. `file` is for errors. */
export function restoreBytes(original: Buffer, edited: Buffer, file: string): Buffer {
  const isUtf8Text = isUtf8(original);
  if (isUtf8Text && !original.includes('\r') && !hasBom(original)) return edited;
  if (UTF_16_BOM.test(original.toString('hex', 0, 2)) || original.includes(0)) {
    throw wouldDamage(file, 'is UTF-16 or binary');
  }

  const before = splitLines(withoutBom(original));
  const merged = mergeLines(before, splitLines(withoutBom(edited)));
  if (!merged) throw wouldDamage(file, 'has too many changed lines to keep its line ends');
  if (!isUtf8Text) {
    const kept = new Set(merged.kept.map(({ bytes }) => bytes));
    const written = merged.all.map(({ bytes }) => bytes).filter((bytes) => !kept.has(bytes));
    const losesBytes = written.some((bytes) => bytes.includes(REPLACEMENT_CHARACTER));
    const mixesEncodings = !written.every(isAscii) && ![...kept].every(isAscii);
    if (losesBytes || mixesEncodings || isAmbiguous(before, kept)) {
      throw wouldDamage(file, 'is not UTF-8');
    }
  }
  const lines = merged.all.flatMap(({ bytes, end }) => [bytes, Buffer.from(end)]);
  return Buffer.concat(hasBom(original) ? [BOM, ...lines] : lines);
}
