import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { LeftOut } from '../report/report.js';
import type { Clock } from '../util/deadline.js';
import { encodePath, foldersAbove, relativeInside } from '../util/paths.js';
import type { Scratch } from '../util/scratch.js';
import { type Change, type ChangedFile, isHandWritten, readChange } from './diff.js';
import { createFilter, isSecretOrExcluded, type Filter } from './filter.js';
import { History } from './history/history.js';
import { readLaterChange, type Seen } from './later-change.js';
import { openOrigin } from './origin.js';
import { makePatch, protectedAmong, type Patch } from './patch.js';
import { prepareRules } from './rules/in-snapshot.js';
import { readIgnoreFiles } from './rules/instruction-files.js';
import { Rules } from './rules/rules.js';
import { type Query, search, type SearchHit } from './search.js';
import { chooseFirstFiles } from './snapshot/first-files.js';
import { explainMisses, explainUnusedIncludes, leftOutOf } from './unseen.js';
import { countFiles, select } from './snapshot/select.js';
import {
  attach,
  changedFiles,
  copyAndStamp,
  emptySnapshot,
  type Snapshot,
} from './snapshot/snapshot.js';
import { type Checkout, type Source, type Origin } from './source.js';

export { isHandWritten, type Change, type ChangedFile } from './diff.js';
export { shortenContext } from './long-lines.js';
export type { Edit } from './patch.js';
export type { RuleFile } from './rules/named-files.js';
export type { Query } from './search.js';
export { findCheckout, type Checkout, type Remote, type Source } from './source.js';

/** What a task may let the model do. `edit` still reaches only the throwaway copy. */
export type Access = 'read' | 'edit';

export interface RepositoryOptions {
  checkout: Checkout;
  source: Source;
  include: string[];
  exclude: string[];
  /** The file names that Gemini CLI reads as instructions. */
  instructionNames: string[];
  /** An absolute path. */
  credentialsFile?: string;
  scratch: Scratch;
  signal: AbortSignal;
  clock: Clock;
}

/** What became of the snapshot while the model worked. */
export interface Inspection {
  files: number;
  changed: string[];
  forbidden: string[];
}

async function loadFilter(origin: Origin, options: RepositoryOptions): Promise<Filter> {
  const { root, prefix } = origin.checkout;
  const { include, exclude, credentialsFile } = options;
  const ignoreFiles = [];
  for (const folder of foldersAbove(prefix)) {
    ignoreFiles.push(...(await readIgnoreFiles(origin, folder)));
  }
  const secretFile = credentialsFile && relativeInside(root, credentialsFile);
  const secretFiles = secretFile ? [secretFile] : [];
  const filter = createFilter({ prefix, include, exclude, ignoreFiles, secretFiles });
  // A credential in work that is not committed has not left the machine yet.
  const isLocalTree = origin.revision && ['staged', 'folder'].includes(options.source.kind);
  return isLocalTree ? { ...filter, hides: filter.hidesOnDisk } : filter;
}

/**
 * The user's code, as far as the model may see it. Nothing outside this folder runs git or holds the
 * filter, so nothing can forget it. A path starts at the repository's root, except where a method
 * speaks of the model's paths, which start at the working directory.
 */
export class Repository {
  readonly #snapshot: Snapshot;
  readonly #copying: Promise<void>;

  private constructor(
    snapshot: Snapshot,
    copying: Promise<void>,
    readonly change: Change | undefined,
    /** Undefined when there is no commit. */
    readonly history: History | undefined,
    readonly rules: Rules,
  ) {
    this.#snapshot = snapshot;
    this.#copying = copying;
  }

  static async open(options: RepositoryOptions): Promise<Repository> {
    const { checkout, source, scratch, clock, instructionNames: names } = options;
    const signal = AbortSignal.any([options.signal, scratch.signal]);
    const { origin, range, commits } = await openOrigin(checkout, source, scratch.dir, {
      signal,
      clock,
    });
    const filter = await loadFilter(origin, options);
    const [selection, change] = await Promise.all([
      select(origin, filter, names),
      range && readChange(origin, range, filter),
    ]);

    const snapshot = await emptySnapshot({ origin, filter, selection }, scratch);
    const isFirst = await chooseFirstFiles(snapshot, change, names);
    await copyAndStamp(snapshot, isFirst ?? (() => true));
    prepareRules(snapshot, names);
    const rest = isFirst ? copyAndStamp(snapshot, (file) => !isFirst(file)) : Promise.resolve();
    const history = commits && new History(commits, snapshot);
    return new Repository(
      snapshot,
      scratch.during(rest),
      change,
      history,
      new Rules(snapshot, names),
    );
  }

  /**
   * Most of a large repository is copied while Gemini CLI starts and the model thinks. Our own methods
   * wait where they need to. This is for whoever lets a tool run in the copy.
   */
  whole(): Promise<void> {
    return this.#copying;
  }

  /** Where the copy is, and the working directory inside it. */
  get folders(): { root: string; cwd: string } {
    return { root: this.#snapshot.root, cwd: this.#snapshot.cwd };
  }

  get fileCount(): number {
    return countFiles(this.#snapshot.selection);
  }

  /** The commit that the copy shows, when that is not the one that is checked out. */
  get head(): string | undefined {
    const { revision } = this.#snapshot.origin;
    return revision?.isCheckedOut ? undefined : revision?.head;
  }

  /** The change as it is now, for a later run's `changeSince`. */
  get seen(): Seen {
    const { head = '', mergeBase = '' } = this.#snapshot.origin.revision ?? {};
    const { files = [], leftOut = [] } = this.change ?? {};
    const sent = new Set(files.filter(isHandWritten).map((file) => file.path));
    const unsent = leftOut.map((item) => item.path).filter((file) => !sent.has(file));
    return { head, mergeBase, unsent };
  }

  /** What the change has gained since then, without what its base has brought in. */
  async changeSince(earlier: Seen): Promise<ChangedFile[] | undefined> {
    const { origin, filter } = this.#snapshot;
    return this.change && readLaterChange(origin, filter, earlier, this.change);
  }

  get leftOut(): LeftOut[] {
    return [...(this.change?.leftOut ?? []), ...leftOutOf(this.#snapshot)];
  }

  /** The files in the copy that git does not track. */
  get untracked(): string[] {
    return this.#snapshot.selection.untracked;
  }

  /** What a reader of the answer should know of what the model could not see. */
  get notes(): string[] {
    return [...(this.change?.notes ?? []), ...explainUnusedIncludes(this.#snapshot)];
  }

  /** A note on those of the model's paths that it could not read for being only in the workspace. */
  explainMisses(asked: string[]): string[] {
    const known = new Set(this.leftOut.map((item) => item.path));
    const files = asked.flatMap((file) => this.fromModelPath(file) ?? []);
    const unexplained = files.filter((file) => !known.has(file));
    return explainMisses(this.#snapshot, unexplained);
  }

  /** Whether the model may see the text of a committed file. */
  mayShow(file: string): boolean {
    const { origin, filter } = this.#snapshot;
    return file.startsWith(origin.checkout.prefix) && !isSecretOrExcluded(filter.hides(file));
  }

  toModelPath(file: string): string {
    return file.slice(this.#snapshot.origin.checkout.prefix.length);
  }

  /** Undefined for a path that leads out of the repository. */
  fromModelPath(file: string): string | undefined {
    const { root, cwd } = this.#snapshot;
    return relativeInside(root, path.resolve(cwd, file));
  }

  /** The page of a file on the server, as it is after the change or was before it. */
  urlOf(file: string, when: 'before' | 'after'): string | undefined {
    const { revision } = this.#snapshot.origin;
    if (!revision?.remote) return undefined;
    const { server, name } = revision.remote;
    const commit = when === 'after' ? revision.head : revision.mergeBase;
    return `${server}/${name}/blob/${commit}/${encodePath(file)}`;
  }

  /** Undefined when the copy does not hold the file's own, current text. */
  async lines(file: string): Promise<string[] | undefined> {
    if (!this.#snapshot.stamps.has(file)) await this.whole();
    return this.linesOfChanged({ path: file });
  }

  /** The same for a file of the change, which is there from the start. */
  linesOfChanged({ path: file }: Pick<ChangedFile, 'path'>): string[] | undefined {
    const { root, stamps, selection, attachments } = this.#snapshot;
    if (!stamps.has(file) || attachments.has(file) || selection.baseRules.includes(file)) {
      return undefined;
    }
    try {
      const lines = readFileSync(path.join(root, file), 'utf8').split('\n');
      return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
    } catch {
      // A link to a folder has no lines.
      return [];
    }
  }

  search(query: Query, signal: AbortSignal): Promise<SearchHit[]> {
    return search(this.#snapshot, query, signal);
  }

  /** Adds a file for the model to read, at one of the model's paths. */
  attach(file: string, text: string): void {
    attach(this.#snapshot, this.#snapshot.origin.checkout.prefix + file, text);
  }

  /** The model's edits, or undefined when every byte is as it was. */
  async makePatch(): Promise<Patch | undefined> {
    const changed = changedFiles(this.#snapshot);
    const patch = changed.length > 0 ? await makePatch(changed, this.#snapshot) : undefined;
    return patch?.bytes.length ? patch : undefined;
  }

  async inspect(access: Access): Promise<Inspection> {
    await this.whole();
    const changed = changedFiles(this.#snapshot);
    const forbidden = access === 'edit' ? await protectedAmong(changed, this.#snapshot) : changed;
    return { files: this.#snapshot.stamps.size, changed, forbidden };
  }
}
