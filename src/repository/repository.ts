import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { LeftOut } from '../report/report.js';
import { once } from '../util/async.js';
import type { NamedFile } from '../util/files.js';
import { encodePath, foldersAbove, relativeInside } from '../util/paths.js';
import type { Scratch } from '../util/scratch.js';
import { someOf } from '../util/text.js';
import type { Checkout } from './find-checkout.js';
import { readChange, type Change, type ChangedFile } from './diff.js';
import { readLaterChange, type Seen } from './later-change.js';
import { createFilter, isSecretOrExcluded, type Filter } from './filter.js';
import { History } from './history/history.js';
import { openOrigin } from './origin.js';
import { readRuleFolders, readTextFiles } from './rule-folder.js';
import { findFirstFiles } from './snapshot/first-files.js';
import { makePatch, protectedAmong } from './patch.js';
import { readBaseVersion, readIgnoreFiles, readRuleFile } from './instruction-files.js';
import { readRulePatterns, type RuleFile } from './rule-patterns.js';
import { search } from './search.js';
import { allRules, nestedRules } from './snapshot/nested-rules.js';
import { countFiles, select, selects } from './snapshot/select.js';
import {
  attach,
  changedFiles,
  copyAndStamp,
  startSnapshot,
  type Snapshot,
} from './snapshot/snapshot.js';
import type { Origin, Source } from './source.js';

export type { Change, ChangedFile } from './diff.js';
export type { RuleFile } from './rule-patterns.js';
export type { Remote, Source } from './source.js';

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
    for (const text of await readIgnoreFiles(origin, folder)) ignoreFiles.push({ folder, text });
  }
  const secretFile = credentialsFile && relativeInside(root, credentialsFile);
  const secretFiles = secretFile ? [secretFile] : [];
  const filter = createFilter({ prefix, include, exclude, ignoreFiles, secretFiles });
  // A credential that is staged by mistake has not left the machine yet.
  return options.source.kind === 'staged' ? { ...filter, hides: filter.hidesOnDisk } : filter;
}

/**
 * The user's code, as far as the model may see it. Nothing outside this folder runs git or holds the
 * filter, so nothing can forget it. A path starts at the repository's root, except where a method
 * speaks of the model's paths, which start at the working directory.
 */
export class Repository {
  readonly #snapshot: Snapshot;

  private constructor(
    snapshot: Snapshot,
    readonly change: Change | undefined,
    /** Undefined when there is no commit. */
    readonly history: History | undefined,
    /** Starts to copy the rest of the files, the first time, and settles when the copy is whole. */
    readonly finishCopy: () => Promise<void>,
    private readonly instructionNames: string[],
  ) {
    this.#snapshot = snapshot;
  }

  /** Copies only the instruction files and the changed files. `finishCopy` brings the rest. */
  static async open(options: RepositoryOptions): Promise<Repository> {
    const { checkout, source, scratch, instructionNames: names } = options;
    const signal = AbortSignal.any([options.signal, scratch.signal]);
    const { origin, range, commits } = await openOrigin(checkout, source, scratch.dir, signal);
    const filter = await loadFilter(origin, options);
    const [selection, change] = await Promise.all([
      select(origin, filter, names),
      range && readChange(origin, range, filter),
    ]);

    const folder = await scratch.folderFor({
      files: countFiles(selection),
      bytes: selection.bytes,
    });
    // The copy gets a parent of its own, since instruction files can import from that folder.
    const root = path.join(folder, 'snapshot', 'repository');
    const snapshot = startSnapshot({ root, origin, filter, selection });
    const changed = (change?.files ?? []).map((file) => file.path);
    const instructions = await findFirstFiles(selection, origin, names);
    const wanted = instructions?.concat(changed.filter((file) => !selection.links.has(file)));
    const first = wanted && new Set(wanted.map((file) => file.toLowerCase()));
    const isFirst = (file: string): boolean => first?.has(file.toLowerCase()) ?? true;
    await copyAndStamp(snapshot, isFirst);

    const finishCopy = once(async () => {
      if (first) await scratch.during(copyAndStamp(snapshot, (file) => !isFirst(file)));
    });
    const history = commits && new History(commits, snapshot);
    return new Repository(snapshot, change, history, finishCopy, names);
  }

  /** Waits for the whole copy only if one of these files is not there yet. */
  async waitFor(files: string[]): Promise<void> {
    const { selection, stamps } = this.#snapshot;
    if (files.some((file) => selects(selection, file) && !stamps.has(file))) {
      await this.finishCopy();
    }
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
    return { head, mergeBase, unsent: this.change?.leftOut.map((item) => item.path) ?? [] };
  }

  /** What the change has gained since then, without what its base has brought in. */
  async changeSince(earlier: Seen): Promise<ChangedFile[] | undefined> {
    const { origin, filter } = this.#snapshot;
    return this.change && readLaterChange(origin, filter, earlier, this.change);
  }

  get leftOut(): LeftOut[] {
    const reason = 'a link that leads out of the snapshot';
    const links = this.#snapshot.strayLinks.map((link) => ({ path: link, reason }));
    return [...(this.change?.leftOut ?? []), ...this.#snapshot.selection.leftOut, ...links];
  }

  /** The files in the copy that git does not track. */
  get untracked(): string[] {
    return this.#snapshot.selection.untracked;
  }

  /** What a reader of the answer should know of what the model could not see. */
  get notes(): string[] {
    const { filter, selection } = this.#snapshot;
    const notes = [...(this.change?.notes ?? [])];
    const unused = someOf(filter.unusedIncludes([...selection.fromDisk]));
    if (unused) {
      notes.push(
        `\`include\` brought in nothing for ${unused}: check the pattern and the step that makes the files. Credential files stay hidden.`,
      );
    }
    return notes;
  }

  /** A note on those of the model's paths that it could not read for being only in the workspace. */
  explainMisses(asked: string[]): string[] {
    const { origin, filter, root } = this.#snapshot;
    const isOnlyInWorkspace = (file: string): boolean =>
      !existsSync(path.join(root, file)) &&
      existsSync(path.join(origin.checkout.root, file)) &&
      !filter.hidesOnDisk(file) &&
      !this.leftOut.some((item) => item.path === file);
    const files = asked.flatMap((file) => this.fromModelPath(file) ?? []);
    const names = someOf([...new Set(files)].filter(isOnlyInWorkspace));
    if (!names) return [];
    return [
      `Gemini asked for ${names}, which is in the workspace and not committed: add it to \`include\` to show it.`,
    ];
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

  /** A file of standing instructions, from the base when there is one. */
  readRules(file: string): Promise<string | undefined> {
    return readRuleFile(this.#snapshot.origin, file, this.#snapshot.filter);
  }

  /** The working directory and the folders above it, nearest first. */
  get projectFolders(): string[] {
    return foldersAbove(this.#snapshot.origin.checkout.prefix);
  }

  /** The text files in these folders of instructions, from the base when there is one. */
  readRuleFolders(folders: string[]): Promise<RuleFile[]> {
    return readRuleFolders(this.#snapshot.origin, folders, this.#snapshot.filter);
  }

  /** The text at or below a path that is to become part of a prompt. The change has written none of it. */
  async readForPrompt(target: string): Promise<RuleFile[]> {
    const { origin, root, selection, stamps } = this.#snapshot;
    const isRule = origin.revision !== undefined || /(^|\/)\.gemini(\/|$)/.test(target);
    const rules = isRule ? await this.readRuleFolders([target]) : [];
    const onDisk = [...selection.fromDisk].filter((file) => `${file}/`.startsWith(`${target}/`));
    await this.waitFor(onDisk);
    const known = new Set(rules.map((file) => file.path));
    const others = onDisk.filter((file) => stamps.has(file) && !known.has(file));
    const files = others.filter((file) => !selection.links.has(file));
    return [...rules, ...readTextFiles(root, target, files)];
  }

  /** The instructions for the folders that hold `files`. Each `path` is such a folder. */
  rulesFor(files: string[]): RuleFile[] {
    return nestedRules(this.#snapshot, files, this.instructionNames);
  }

  /** Every instruction file in the copy. */
  allRules(): RuleFile[] {
    return allRules(this.#snapshot, this.instructionNames);
  }

  /** The files that `patterns` name from the workspace, never as the change has them. */
  readRulePatterns(
    patterns: string[],
    workspace: string,
  ): Promise<{ files: RuleFile[]; notes: string[] }> {
    const { origin, filter } = this.#snapshot;
    return readRulePatterns(origin, filter, patterns, workspace);
  }

  /** The page of a file on the server, as it is after the change or was before it. */
  urlOf(file: string, when: 'before' | 'after'): string | undefined {
    const { revision } = this.#snapshot.origin;
    if (!revision?.remote) return undefined;
    const { server, name } = revision.remote;
    const commit = when === 'after' ? revision.head : revision.mergeBase;
    return `${server}/${name}/blob/${commit}/${encodePath(file)}`;
  }

  /** The base's version of a file that an input names, or undefined when the one on disk will do. */
  readBaseVersion(file: NamedFile, workspace: string): Promise<Buffer | undefined> {
    return readBaseVersion(this.#snapshot.origin, file, workspace);
  }

  /** Undefined when the copy does not hold the file's own, current text. */
  lines(file: string): string[] | undefined {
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

  /** `glob` and the result have the model's paths. */
  search(pattern: string, glob: string | undefined, signal: AbortSignal): Promise<string> {
    return search(this.#snapshot, pattern, glob, signal);
  }

  /** Adds a file for the model to read, at one of the model's paths. */
  attach(file: string, text: string): void {
    attach(this.#snapshot, this.#snapshot.origin.checkout.prefix + file, text);
  }

  hasEdits(): boolean {
    return changedFiles(this.#snapshot).length > 0;
  }

  /** The model's edits, or undefined when every byte is as it was. */
  async makePatch(): Promise<Buffer | undefined> {
    const changed = changedFiles(this.#snapshot);
    const patch = changed.length > 0 ? await makePatch(changed, this.#snapshot) : undefined;
    return patch?.length ? patch : undefined;
  }

  async inspect(access: Access): Promise<Inspection> {
    await this.finishCopy();
    const changed = changedFiles(this.#snapshot);
    const forbidden = access === 'edit' ? await protectedAmong(changed, this.#snapshot) : changed;
    return { files: this.#snapshot.stamps.size, changed, forbidden };
  }
}
