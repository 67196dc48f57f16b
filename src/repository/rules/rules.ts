import type { NamedFile } from '../../util/files.js';
import { foldersAbove } from '../../util/paths.js';
import { isSecretOrExcluded } from '../filter.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import { readFolder } from './folder.js';
import { allRules, nestedRules } from './in-snapshot.js';
import { readBaseVersion, readRulePatterns, type RuleFile } from './named-files.js';
import { diskSource, readText, ruleSourceOf, type RuleSource } from './source.js';

/**
 * The text in a repository that instructs the model. A change must not write its own instructions,
 * so all of it comes from the base when there is one.
 */
export class Rules {
  readonly #snapshot: Snapshot;
  readonly #source: RuleSource;

  /** `names` are the file names that Gemini CLI reads as instructions. */
  constructor(
    snapshot: Snapshot,
    private readonly names: string[],
  ) {
    this.#snapshot = snapshot;
    this.#source = ruleSourceOf(snapshot.origin, snapshot.filter);
  }

  /** The working directory and the folders above it, nearest first. */
  get projectFolders(): string[] {
    return foldersAbove(this.#snapshot.origin.checkout.prefix);
  }

  readFile(file: string): Promise<string | undefined> {
    return readText(this.#source, file);
  }

  /** The text files in these folders. */
  async readFolders(folders: string[]): Promise<RuleFile[]> {
    const isShown = (name: string): boolean =>
      !isSecretOrExcluded(this.#snapshot.filter.hides(name));
    const lists = await Promise.all(
      folders.map((folder) => readFolder(this.#source, folder, isShown)),
    );
    return lists.flat();
  }

  /** The files that `patterns` name from the workspace. */
  readPatterns(
    patterns: string[],
    workspace: string,
  ): Promise<{ files: RuleFile[]; notes: string[] }> {
    const { origin, filter } = this.#snapshot;
    return readRulePatterns(origin, filter, patterns, workspace);
  }

  /** The text at or below a path that is to become part of a prompt. */
  async readForPrompt(target: string): Promise<RuleFile[]> {
    const { origin, filter, selection } = this.#snapshot;
    const isRule = origin.revision !== undefined || /(^|\/)\.gemini(\/|$)/.test(target);
    const rules = isRule ? await this.readFolders([target]) : [];
    // The rest is what the snapshot takes from disk, such as the files that `include` names.
    const known = new Set(rules.map((file) => file.path));
    const isOther = (name: string): boolean =>
      selection.fromDisk.has(name) && !selection.links.has(name) && !known.has(name);
    return [...rules, ...(await readFolder(diskSource(origin, filter), target, isOther))];
  }

  /** The base's version of a file that an input names, or undefined when the one on disk will do. */
  readBaseVersion(file: NamedFile, workspace: string): Promise<Buffer | undefined> {
    return readBaseVersion(this.#snapshot.origin, file, workspace);
  }

  /** The instruction files for the folders that hold `files`. Each `path` is such a folder. */
  forFiles(files: string[]): RuleFile[] {
    return nestedRules(this.#snapshot, files, this.names);
  }

  /** Every instruction file in the copy. */
  all(): RuleFile[] {
    return allRules(this.#snapshot, this.names);
  }
}
