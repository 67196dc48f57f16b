// One click commits a suggestion unread, so it is offered that way only when nothing is in doubt.
import { squeeze, withoutFence } from './quote.js';

export interface Suggestion {
  text: string;
  /** It replaces exactly the quoted lines. Otherwise it is shown as plain code. */
  isExact: boolean;
}

/** The lines that a suggestion would replace, and those around them. */
export interface Surroundings {
  before: string[];
  lines: string[];
  after: string[];
}

function indentOf(line = ''): string {
  return /^[ \t]*/.exec(line)?.[0] ?? '';
}

function hasText(line: string): boolean {
  return line.trim() !== '';
}

/** The new side of a suggestion that was written as a diff. Undefined if it is a diff of other lines. */
function fromDiff(lines: string[], original: string[]): string[] | undefined {
  const isSigned = (line: string): boolean => /^[-+]/.test(line);
  const side = (sign: string): string[] =>
    lines.filter((line) => [sign, ' ', undefined].includes(line[0])).map((line) => line.slice(1));
  const hasSigns = lines.some((line) => line.startsWith('+'));
  // In a YAML or Markdown list, the signs are the text.
  if (original.some(isSigned) && !hasSigns) return lines;
  if (!lines.some(isSigned)) return lines;

  const isAllDiff = lines.every((line) => /^([-+ ]|$)/.test(line));
  const oldText = squeeze(side('-').join(''));
  // In Sass or a wrapped sum, a "+" that has lost its indentation is the text too.
  const startsWithSign = original.some((line) => isSigned(line.trimStart()));
  const fits = oldText === squeeze(original.join('')) || (!oldText && !startsWithSign);
  return isAllDiff && hasSigns && fits ? side('+') : undefined;
}

/** The lines with the file's indentation, or undefined when that cannot be told. */
function reindent(lines: string[], original: string[]): string[] | undefined {
  const [first = '', ...others] = lines;
  const wanted = indentOf(original[0]);
  const given = indentOf(first);
  const rest = others.filter(hasText);
  if (given === wanted) return lines;
  if (rest.length === 0) return [wanted + first.trimStart(), ...others];
  if (given !== '') return undefined;

  // Either every line has lost the indentation, or the first alone has. The lines that it keeps tell.
  const shifted = lines.map((line) => (hasText(line) ? wanted + line : line));
  const known = original.slice(1).map((line) => line.trimEnd());
  const kept = rest.filter((line) => known.map(squeeze).includes(squeeze(line)));
  if (kept.length > 0) {
    const fitsAsIs = kept.every((line) => known.includes(line.trimEnd()));
    const fitsShifted = kept.every((line) => known.includes(wanted + line.trimEnd()));
    if (fitsAsIs !== fitsShifted) return fitsShifted ? shifted : [wanted + first, ...others];
  }
  const isFurtherLeft = (line: string): boolean => hasText(line) && !line.startsWith(wanted);
  return rest.some(isFurtherLeft) && !original.some(isFurtherLeft) ? shifted : undefined;
}

function mixesTabsAndSpaces(
  lines: string[],
  { before, lines: original, after }: Surroundings,
): boolean {
  const kindsIn = (all: string[]): string[] =>
    all.filter(hasText).flatMap((line) => [...new Set(indentOf(line))]);
  const inFile = kindsIn([...before, ...original, ...after]);
  return inFile.length > 0 && kindsIn(lines).some((kind) => !inFile.includes(kind));
}

function openBrackets(lines: string[]): number {
  const text = lines.join('');
  return (text.match(/[([{]/g)?.length ?? 0) - (text.match(/[)\]}]/g)?.length ?? 0);
}

/** Signs that the suggestion was written for more lines than were quoted, and would double those. */
function reachesBeyond(lines: string[], { before, lines: original, after }: Surroundings): boolean {
  if (openBrackets(lines) !== openBrackets(original)) return true;
  const quoted = new Set(original.map(squeeze));
  const nearby = [...before.slice(-lines.length), ...after.slice(0, lines.length)].map(squeeze);
  const isRepeated = (line: string): boolean =>
    /\w/.test(line) && !quoted.has(line) && nearby.includes(line);
  // A line without a word, such as `}`, is the next one only if its indentation is that too.
  const endsInNextLine = after.slice(0, lines.length).includes(lines.at(-1) ?? '');
  const isLonger = lines.length > original.length;
  if (isLonger && (endsInNextLine || lines.map(squeeze).some(isRepeated))) return true;

  // Without brackets, a block that was quoted by its head and is given with a body shows like this.
  const lastDepth = indentOf(original.at(-1)).length;
  const opensBlock = indentOf(after.find(hasText)).length > lastDepth;
  return opensBlock && indentOf(lines.at(-1)).length > lastDepth;
}

/** Mends what can be mended. Undefined when there is nothing to offer. */
export function prepareSuggestion(
  given: string,
  target: Surroundings | undefined,
): Suggestion | undefined {
  const text = withoutFence(given.replaceAll('\r\n', '\n'))
    .replace(/^\s*\n/, '')
    .trimEnd();
  if (!text) return undefined;
  const plain = { text, isExact: false };
  if (!target) return plain;

  const original = target.lines;
  const isNumbered = (lines: string[]): boolean => lines.every((line) => /^\d+ /.test(line));
  const newSide = fromDiff(text.split('\n'), original);
  const lines = newSide && reindent(newSide, original);
  const asText = (all: string[]): string => all.map((line) => line.trimEnd()).join('\n');
  if (lines && asText(lines) === asText(original)) return undefined;
  if (!lines) return squeeze(text) === squeeze(original.join('')) ? undefined : plain;

  const isInDoubt =
    (isNumbered(text.split('\n')) && !isNumbered(original)) ||
    // The file is not UTF-8, and the model has not seen these characters.
    original.some((line) => line.includes('\uFFFD')) ||
    mixesTabsAndSpaces(lines, target) ||
    reachesBeyond(lines, target);
  return { text: lines.join('\n'), isExact: !isInDoubt };
}
