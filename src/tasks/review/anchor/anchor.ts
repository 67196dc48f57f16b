import { hunkTouching } from '../../../repository/hunks.js';
import type { ChangedFile, Repository } from '../../../repository/repository.js';
import { headBytes, KIB } from '../../../util/text.js';
import type { GivenFinding } from '../examine/answer.js';
import type { Finding } from '../finding.js';
import { placeOfCode, placeOfNumbers, placeOfQuote, type Place } from './place.js';
import { fingerprintOf, loadFile, type SourceFile } from './source-file.js';
import { prepareSuggestion, type Surroundings } from './suggestion.js';

/** How many lines on each side a suggestion is compared with. */
const SURROUNDINGS = 30;

const MAX_CODE_BYTES = KIB;

function surroundingsOf({ line, endLine }: Place, { lines }: SourceFile): Surroundings {
  const slice = (start: number, end: number): string[] =>
    lines.slice(Math.max(0, start), end).map((text) => text.replace(/\r$/, ''));
  return {
    before: slice(line - 1 - SURROUNDINGS, line - 1),
    lines: slice(line - 1, endLine),
    after: slice(endLine, endLine + SURROUNDINGS),
  };
}

/** Checks the places that the model names against real files and lines. */
export class Anchors {
  readonly #changed: Map<string, ChangedFile>;
  readonly #files = new Map<string, Promise<SourceFile | undefined>>();
  /** The changed files by their old and new names, with accents in their composed form. */
  readonly #aliases = new Map<string, string>();

  constructor(private readonly repository: Repository) {
    this.#changed = new Map(repository.change?.files.map((file) => [file.path, file]));
    for (const { path, oldPath } of this.#changed.values()) {
      this.#aliases.set(oldPath.normalize(), path).set(path.normalize(), path);
    }
  }

  async hasQuote(path: string, quote: string): Promise<boolean> {
    const file = await this.#find(path);
    return Boolean(file?.text.find(quote).length);
  }

  async place(given: GivenFinding): Promise<Finding> {
    const file = await this.#find(given.path);
    const place = file && (placeOfQuote(given, file) ?? placeOfNumbers(given, file));
    return this.#at(given, file, place);
  }

  /** Moves a finding of an earlier commit to where its code is now. */
  async relocate<T extends Finding>(earlier: T): Promise<T> {
    const file = await this.#fileNow(earlier);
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
  async #fileNow({ path, code = '' }: Finding): Promise<SourceFile | undefined> {
    const file =
      (await this.#load(path)) ?? (await this.#load(this.#aliases.get(path.normalize()) ?? path));
    if (file && !file.isDeleted) return file;
    for (const { path: candidate, status } of this.#changed.values()) {
      const arrival =
        status === 'renamed' || status === 'added' ? await this.#load(candidate) : undefined;
      if (arrival?.text.find(code).length) return arrival;
    }
    return file;
  }

  #at(given: GivenFinding, file?: SourceFile, place?: Place): Finding {
    const { path, id, severity, title, message, quote } = given;
    const target =
      place?.isCertain && file && !file.isDeleted ? surroundingsOf(place, file) : undefined;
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
  async #find(given: string): Promise<SourceFile | undefined> {
    const bare = given
      .trim()
      .replaceAll('\\', '/')
      .replace(/^(\.?\/)+/, '');
    const names = [given, bare, bare.replace(/^[ab]\//, '')].flatMap((name) => [
      this.repository.fromModelPath(name) ?? '',
      name,
    ]);
    const others = names.flatMap((name) => [
      this.#aliases.get(name.normalize()) ?? name.normalize(),
      name.normalize('NFD'),
    ]);
    for (const path of [...names, ...others]) {
      const file = await this.#load(path);
      if (file) return file;
    }
    return undefined;
  }

  /** `path` starts at the repository's root. */
  #load(path: string): Promise<SourceFile | undefined> {
    const file = this.#files.get(path) ?? loadFile(path, this.repository, this.#changed.get(path));
    this.#files.set(path, file);
    return file;
  }
}
