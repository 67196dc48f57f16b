import { existsSync } from 'node:fs';
import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Checkout } from './find-checkout.js';
import { Git, readOnlyGit } from './git.js';

/** `<mode> <type> <id>`, as git lists a file and takes it back. */
export type TreeEntry = string;

export const MODES = { file: '100644', executable: '100755', link: '120000', submodule: '160000' };

export interface StoredFile {
  /** Differs whenever what the path leads to differs. */
  identity: string;
  /** Undefined unless the path leads to a file inside the commit. */
  content?: Buffer;
}

/** A repository's own attributes must not hide a file from a diff or change its bytes. */
const NEUTRAL_ATTRIBUTES = '* -text -filter -ident !eol !diff !working-tree-encoding\n';

/** These always get a text diff, or a NUL byte in a comment would hide a program from review. */
const PROGRAM_ENDINGS =
  'js jsx mjs cjs ts tsx py rb php pl lua sh bash ps1 bat c h cc cpp hpp cs go rs java kt swift html vue yml yaml';
const ATTRIBUTES = NEUTRAL_ATTRIBUTES + PROGRAM_ENDINGS.replace(/(\w+) ?/g, '*.$1 diff\n');

interface CheckoutFacts {
  objectFormat: string;
  /** The checkout's git folder, where its objects can be shared. */
  gitDir?: string;
}

async function inspect({ root }: Checkout, signal: AbortSignal): Promise<CheckoutFacts> {
  const git = readOnlyGit(root, signal);
  const [facts, promisors] = await Promise.all([
    git.text(['rev-parse', '--show-object-format', '--git-common-dir']),
    git.text(['config', '--get-regexp', '^remote\\..*\\.promisor$'], { okCodes: [0, 1] }),
  ]);
  const [objectFormat = '', gitDir = ''] = facts.split('\n');
  // A partial clone claims commits whose files it lacks, so a fetch would not send them.
  return { objectFormat, gitDir: promisors ? undefined : path.resolve(root, gitDir) };
}

/** A scratch git repository. It reads the checkout's objects, and takes all new ones itself. */
export class Store {
  /** Works on the store, with none of the machine's configuration. */
  readonly git: Git;

  private constructor(
    readonly dir: string,
    signal: AbortSignal,
  ) {
    const noConfig = path.join(dir, 'no-config');
    const env = { GIT_DIR: dir, GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: noConfig };
    this.git = new Git({ cwd: dir, env, config: ['core.quotePath=false'], signal });
  }

  static async create(dir: string, checkout: Checkout, signal: AbortSignal): Promise<Store> {
    const store = new Store(dir, signal);
    const facts = checkout.isRepository ? await inspect(checkout, signal) : undefined;
    const format = `--object-format=${facts?.objectFormat ?? 'sha1'}`;
    await mkdir(path.join(dir, 'info'), { recursive: true });
    await store.git.bytes(['init', '--quiet', '--bare', '--template=', format]);
    await writeFile(path.join(dir, 'info', 'attributes'), ATTRIBUTES);
    if (facts?.gitDir) {
      await store.shareObjects(path.join(facts.gitDir, 'objects'));
      const shallow = path.join(facts.gitDir, 'shallow');
      if (existsSync(shallow)) await copyFile(shallow, path.join(dir, 'shallow'));
    }
    return store;
  }

  /** Lets the store read the objects in another repository's folder. */
  shareObjects(folder: string): Promise<void> {
    return writeFile(path.join(this.dir, 'objects', 'info', 'alternates'), folder);
  }

  /** Git with `folder` as its work tree, and with an index of the given name. */
  gitIn(folder: string, index = 'index'): Git {
    const env = { GIT_WORK_TREE: folder, GIT_INDEX_FILE: path.join(this.dir, index) };
    return this.git.with({ cwd: folder, env });
  }

  /** The files and submodules of a commit, under the given literal paths. */
  async listTree(commit: string, paths: string[]): Promise<Map<string, TreeEntry>> {
    const args = ['--literal-pathspecs', 'ls-tree', '-r', '-z', commit, '--', ...paths];
    const tree = new Map<string, TreeEntry>();
    for (const record of await this.git.records(args)) {
      const tab = record.indexOf('\t');
      tree.set(record.slice(tab + 1), record.slice(0, tab));
    }
    return tree;
  }

  /** Reads a path in a commit, following links. */
  async read(commit: string, file: string): Promise<StoredFile> {
    if (/\n|^\.\.(\/|$)/.test(file)) return { identity: 'missing' };
    const input = `${commit}:${file}\n`;
    const output = await this.git.bytes(['cat-file', '--batch', '--follow-symlinks'], { input });
    const lineEnd = output.indexOf('\n');
    const header = output.toString('utf8', 0, lineEnd);
    if (header.endsWith(' missing')) return { identity: 'missing' };
    if (!header.includes(' blob ')) return { identity: output.toString().replace(commit, '') };
    return { identity: header, content: output.subarray(lineEnd + 1, -1) };
  }
}
