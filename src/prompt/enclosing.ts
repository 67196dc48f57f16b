// Finds the function around a change by indentation alone, which works for most languages.

/** More context than the enclosing function makes reviews worse, so a long one is cut off. */
const MAX_LINES = { above: 40, below: 20 };

const CONTROL_FLOW =
  /^[\s})\]]*(if|else|elif|elsif|unless|for|foreach|while|switch|case|match|when|try|catch|except|finally|with|do|return|await)\b/;
const FUNCTION_START = /\b(function|def|fn|func|fun|sub|proc)\b|=>|\w\s*\(.*(\{|:|\))\s*$/;
/** Closes a block or a list of parameters, at the indentation of the line that opened it. */
const CLOSER = /^\s*([})\]]|end\b)/;

/** A blank line belongs to whatever is around it. */
function indentOf(line = ''): number {
  return line.trim() ? line.length - line.trimStart().length : Infinity;
}

/** The number of the line that starts the innermost function around `line`. */
function findStart(lines: string[], line: number): number | undefined {
  // The line itself may be the start.
  let depth = indentOf(lines[line - 1]) + 1;
  for (let number = line; number >= Math.max(1, line - MAX_LINES.above); number--) {
    const text = lines[number - 1] ?? '';
    if (indentOf(text) >= depth || CLOSER.test(text) || text.trim() === '{') continue;
    const next = lines[number]?.trim() ? lines[number] : text;
    const opensBlock = number < line || indentOf(next) > indentOf(text);
    const continuesBelow = /\w\(\s*$/.test(text) && number < line;
    const isStart = opensBlock && (FUNCTION_START.test(text) || continuesBelow);
    if (isStart && !CONTROL_FLOW.test(text)) return number;
    depth = indentOf(text);
  }
  return undefined;
}

function findEnd(lines: string[], line: number, indent: number): number {
  const limit = Math.min(lines.length, line + MAX_LINES.below);
  let end = line;
  for (let number = line + 1; number <= limit; number++) {
    const text = lines[number - 1] ?? '';
    if (indentOf(text) <= indent) return CLOSER.test(text) ? number : end;
    if (text.trim()) end = number;
  }
  return end;
}

/** The lines from `first` to `last`, grown to the functions that they start and end in. */
export function enclosingRange(lines: string[], first: number, last: number): [number, number] {
  const start = findStart(lines, first) ?? first;
  const lastStart = findStart(lines, last);
  return [start, lastStart ? findEnd(lines, last, indentOf(lines[lastStart - 1])) : last];
}
