// Decides where a finding lands. The quote gives the lines, and the model's number only breaks ties.
import { createHash } from 'node:crypto';
import type { Finding } from '../../report/report.js';
import {
  hunkTouching,
  parsePatch,
  removedLines,
  type DiffLine,
  type Hunk,
} from '../../repository/hunks.js';
import type { ChangedFile, Repository } from '../../repository/repository.js';
import { headBytes, KIB } from '../../util/text.js';
import type { GivenFinding } from './answer.js';
import { closestLine, SearchableText, type Match } from './quote.js';
import { prepareSuggestion, type Target } from './suggestion.js';

/** A model's line number is rarely further off than this. */
const NEAR = 10;
/** How many lines on each side a suggestion is compared with. */
const SURROUNDINGS = 30;

const MAX_CODE_BYTES = KIB;

/** A file as findings can refer to it. */
interface SourceFile {
  path: string;
  /** The old text of a deleted file, and the new text of any other. */
  lines: string[];
  text: SearchableText;
  isDeleted: boolean;
  hunks: Hunk[];
  added: Set<number>;
  removed: DiffLine[];
}

interface Place {
  line: number;
  endLine: number;
  /** These are exactly the quoted lines, and no others could be meant. */
  isCertain: boolean;
}

/** Only the diff can show the lines of a file that the snapshot lacks. The gaps stay empty. */
function linesInDiff(hunks: Hunk[]): string[] {
  const lines = Array<string>(hunks.at(-1)?.last ?? 0).fill('');
  for (const { sign, text, number } of hunks.flatMap((hunk) => hunk.lines)) {
    if (sign !== '-') lines[number - 1] = text;
  }
  return lines;
}

function loadFile(
  path: string,
  repository: Repository,
  changed?: ChangedFile,
): SourceFile | undefined {
  const { hunks } = parsePatch(changed?.patch ?? '');
  const isDeleted = changed?.status === 'deleted';
  const removed = removedLines(hunks);
  const lines = isDeleted
    ? removed.map(({ text }) => text)
    : (repository.lines(path) ?? linesInDiff(hunks));
  if (lines.length === 0) return undefined;
  const addedLines = hunks.flatMap((hunk) => hunk.lines).filter(({ sign }) => sign === '+');
  const added = new Set(addedLines.map(({ number }) => number));
  return { path, lines, text: new SearchableText(lines), isDeleted, hunks, added, removed };
}

function chooseMatch(matches: Match[], given: GivenFinding, file: SourceFile): Place | undefined {
  const distance = ({ line }: Match): number => Math.abs(line - given.line);
  const isChanged = ({ line, endLine }: Match): boolean =>
    file.added.has(line) || file.added.has(endLine);
  const rank = (match: Match): number => {
    if (distance(match) === 0) return 0;
    // Findings are about the change, so a changed line wins over an unchanged one that is as near.
    return (distance(match) <= NEAR ? 1 : 3) + (isChanged(match) ? 0 : 1);
  };
  const [best, ...others] = matches.toSorted(
    (a, b) => rank(a) - rank(b) || distance(a) - distance(b),
  );
  if (!best) return undefined;

  const hasNoRival =
    others.length === 0 ||
    (distance(best) <= NEAR && others.every((other) => distance(other) > 2 * NEAR));
  // A longer range says that the model has quoted only the start of what it means.
  const isAllOfIt = (given.end_line ?? 0) - given.line <= best.endLine - best.line;
  return { ...best, isCertain: best.isWhole && hasNoRival && isAllOfIt };
}

/** A finding about removed lines lands on the line that now follows them. */
function placeOfRemoval(quote: string, given: GivenFinding, file: SourceFile): Place | undefined {
  const matches = new SearchableText(file.removed.map(({ text }) => text)).find(quote);
  const [line] = matches
    .map((match) => Math.min(file.removed[match.line - 1]?.number ?? 1, file.lines.length))
    .sort((a, b) => Math.abs(a - given.line) - Math.abs(b - given.line));
  return line ? { line, endLine: line, isCertain: false } : undefined;
}

function placeOfQuote(given: GivenFinding, file: SourceFile): Place | undefined {
  const { quote } = given;
  if (!quote) return undefined;
  const found =
    chooseMatch(file.text.find(quote), given, file) ?? placeOfRemoval(quote, given, file);
  if (found) return found;
  // The model has shortened or miscopied something, and its longest line is the best clue left.
  const [longest = ''] = quote.split('\n').sort((a, b) => b.trim().length - a.trim().length);
  const clue = chooseMatch(file.text.find(longest), given, file);
  return clue && { ...clue, isCertain: false };
}

function placeOfNumbers(given: GivenFinding, { lines, isDeleted }: SourceFile): Place | undefined {
  // The diff gives a deleted file no numbers.
  const line = Math.max(1, isDeleted ? Math.min(given.line, lines.length) : given.line);
  const endLine = Math.min(Math.max(line, given.end_line ?? line), lines.length);
  return line <= lines.length ? { line, endLine, isCertain: false } : undefined;
}

function targetOf({ line, endLine }: Place, { lines }: SourceFile): Target {
  const slice = (start: number, end: number): string[] =>
    lines.slice(Math.max(0, start), end).map((text) => text.replace(/\r$/, ''));
  return {
    before: slice(line - 1 - SURROUNDINGS, line - 1),
    lines: slice(line - 1, endLine),
    after: slice(endLine, endLine + SURROUNDINGS),
  };
}

/** Names a line by its text and its occurrence, so it stays the same when the line moves. */
function fingerprintOf({ path, lines }: SourceFile, line: number): string {
  const text = lines[line - 1];
  const occurrence = lines.slice(0, line).filter((other) => other === text).length;
  const hash = createHash('sha256').update(JSON.stringify([path, text, occurrence]));
  return hash.digest('hex').slice(0, 16);
}

/** Where the code of an earlier finding is now. Undefined when it is gone. */
function placeOfCode(earlier: Finding, file: SourceFile): Place | undefined {
  const { code = '', line, fingerprint } = earlier;
  const matches = file.text.find(code);
  // Among equal lines, the fingerprint knows which one it was.
  const nearest = matches.toSorted((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line));
  const same = nearest
    .slice(0, NEAR)
    .find((match) => fingerprintOf(file, match.line) === fingerprint);
  const match = same ?? nearest[0];
  if (match) return { ...match, isCertain: match.isWhole && matches.length === 1 };
  const edited = closestLine(code, file.lines, file.added, line);
  return edited ? { line: edited, endLine: edited, isCertain: false } : undefined;
}

/** Checks the places that the model names against real files and lines. */
export class Anchors {
  readonly #changed: Map<string, ChangedFile>;
  readonly #files = new Map<string, SourceFile | undefined>();

  constructor(private readonly repository: Repository) {
    this.#changed = new Map(repository.change?.files.map((file) => [file.path, file]));
  }

  hasQuote(path: string, quote: string): boolean {
    return Boolean(this.#find(path)?.text.find(quote).length);
  }

  place(given: GivenFinding): Finding {
    const file = this.#find(given.path);
    const place = file && (placeOfQuote(given, file) ?? placeOfNumbers(given, file));
    return this.#at(given, file, place);
  }

  /** Moves a finding of an earlier commit to where its code is now. */
  follow<T extends Finding>(earlier: T): T {
    const file = this.#find(this.#newPathOf(earlier));
    const found = file && placeOfCode(earlier, file);
    const lastLine = file?.lines.length ?? 0;
    const oldLine = { ...earlier, line: Math.min(earlier.line, lastLine), end_line: undefined };
    const moved = this.#at(earlier, file, found ?? (file && placeOfNumbers(oldLine, file)));
    return {
      ...earlier,
      ...{ inDiff: undefined, url: undefined, deleted: undefined },
      ...moved,
      code: found ? moved.code : earlier.code,
      exactSuggestion: earlier.exactSuggestion && moved.exactSuggestion,
    };
  }

  /** A file that the pull request adds has no old name, so its code must tell where it went. */
  #newPathOf({ path, code = '' }: Finding): string {
    const status = this.#changed.get(path)?.status;
    if (status !== 'deleted' && this.#find(path)) return path;
    const arrivals = [...this.#changed.values()].filter(
      (file) => file.status === 'renamed' || file.status === 'added',
    );
    const renamed = arrivals.find(({ oldPath }) => oldPath === path);
    return (renamed ?? arrivals.find((file) => this.hasQuote(file.path, code)))?.path ?? path;
  }

  #at(given: GivenFinding, file?: SourceFile, place?: Place): Finding {
    const { path, id, severity, title, message, quote } = given;
    const target = place?.isCertain && file && !file.isDeleted ? targetOf(place, file) : undefined;
    const suggestion = prepareSuggestion(given.suggestion ?? '', target);
    const text = { id, severity, title, message, quote, suggestion: suggestion?.text };
    if (!file || !place) {
      return { path, line: given.line, end_line: given.end_line, ...text, resolved: false };
    }

    const { line, endLine } = place;
    const page = this.repository.urlOf(file.path, file.isDeleted ? 'before' : 'after');
    const range = endLine > line ? `L${line}-L${endLine}` : `L${line}`;
    return {
      path: file.path,
      line,
      end_line: endLine > line ? endLine : undefined,
      end_column: (file.lines[endLine - 1]?.trimEnd().length ?? 0) + 1,
      ...text,
      exactSuggestion: suggestion?.isExact,
      resolved: true,
      deleted: file.isDeleted || undefined,
      inDiff: file.isDeleted || hunkTouching(file.hunks, line, endLine) !== undefined,
      fingerprint: fingerprintOf(file, line),
      code: headBytes(file.lines.slice(line - 1, endLine).join('\n'), MAX_CODE_BYTES),
      // Without `plain`, GitHub renders a Markdown file and ignores the line.
      url: page && `${page}?plain=1#${range}`,
    };
  }

  /** Models name a file from the working directory, from the root, or as a diff's header does. */
  #find(given: string): SourceFile | undefined {
    const bare = given
      .trim()
      .replaceAll('\\', '/')
      .replace(/^(\.?\/)+/, '');
    const candidates = [given, bare, bare.replace(/^[ab]\//, '')].flatMap((name) => [
      this.repository.fromModelPath(name) ?? '',
      name,
    ]);
    for (const path of candidates) {
      if (!this.#files.has(path)) {
        this.#files.set(path, loadFile(path, this.repository, this.#changed.get(path)));
      }
      const file = this.#files.get(path);
      if (file) return file;
    }
    return undefined;
  }
}
