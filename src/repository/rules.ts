import type { NamedFile } from '../util/files.js';
import { foldersAbove } from '../util/paths.js';
import { readBaseVersion, readRuleFile } from './instruction-files.js';
import { readRuleFolders, readTextFiles } from './rule-folder.js';
import { readRulePatterns, type RuleFile } from './rule-patterns.js';
import { allRules, nestedRules } from './snapshot/nested-rules.js';
import { waitForFiles, type Snapshot } from './snapshot/snapshot.js';

/**
 * The text in a repository that instructs the model. A change must not write its own instructions,
 * so all of it comes from the base when there is one.
 */
export class Rules {
  readonly #snapshot: Snapshot;

  /** `names` are the file names that Gemini CLI reads as instructions. */
  constructor(
    snapshot: Snapshot,
    private readonly names: string[],
  ) {
    this.#snapshot = snapshot;
  }

  /** The working directory and the folders above it, nearest first. */
  get projectFolders(): string[] {
    return foldersAbove(this.#snapshot.origin.checkout.prefix);
  }

  readFile(file: string): Promise<string | undefined> {
    return readRuleFile(this.#snapshot.origin, file, this.#snapshot.filter);
  }

  /** The text files in these folders. */
  readFolders(folders: string[]): Promise<RuleFile[]> {
    return readRuleFolders(this.#snapshot.origin, folders, this.#snapshot.filter);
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
    const { origin, root, selection, stamps } = this.#snapshot;
    const isRule = origin.revision !== undefined || /(^|\/)\.gemini(\/|$)/.test(target);
    const rules = isRule ? await this.readFolders([target]) : [];
    const onDisk = [...selection.fromDisk].filter((file) => `${file}/`.startsWith(`${target}/`));
    await waitForFiles(this.#snapshot, onDisk);
    const known = new Set(rules.map((file) => file.path));
    const others = onDisk.filter((file) => stamps.has(file) && !known.has(file));
    const files = others.filter((file) => !selection.links.has(file));
    return [...rules, ...readTextFiles(root, target, files)];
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
