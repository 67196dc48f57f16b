import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { appendFile, copyFile, mkdir, writeFile } from 'node:fs/promises';
import path, { posix } from 'node:path';
import { folderOf, pathsTo } from '../util/paths.js';
import { Git, toRecords } from './git.js';

/** `<mode> <type> <id>`, as git lists a file and takes it back. */
export type TreeEntry = string;
export type Tree = Map<string, TreeEntry>;

export const MODES = { file: '100644', executable: '100755', link: '120000', submodule: '160000' };

export function idOf(entry: TreeEntry): string {
  return entry.slice(entry.lastIndexOf(' ') + 1);
}

/** Where a path in a commit leads. */
export interface Resolved {
  /** The path itself, and each that a link on the way leads to. */
  paths: string[];
  /** The file at the end, or the submodule that holds it. Undefined when there is neither. */
  entry?: TreeEntry;
}

/** A repository's own attributes must not hide a file from a diff or change its bytes. */
const NEUTRAL_ATTRIBUTES = '* -text -filter -ident !eol !diff !working-tree-encoding\n';

/** These always get a text diff, or a NUL byte in a comment would hide a program from review. */
const PROGRAM_ENDINGS =
  'js jsx mjs cjs ts tsx py rb php pl lua sh bash ps1 bat c h cc cpp hpp cs go rs java kt swift html vue yml yaml';
const ATTRIBUTES = NEUTRAL_ATTRIBUTES + PROGRAM_ENDINGS.replace(/(\w+) ?/g, '*.$1 diff\n');

/** Links can go round in a circle. */
const MAX_LINKS = 8;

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

  static async create(dir: string, objectFormat: string, signal: AbortSignal): Promise<Store> {
    const store = new Store(dir, signal);
    await mkdir(path.join(dir, 'info'), { recursive: true });
    const format = `--object-format=${objectFormat}`;
    await store.git.bytes(['init', '--quiet', '--bare', '--template=', format]);
    await writeFile(path.join(dir, 'info', 'attributes'), ATTRIBUTES);
    return store;
  }

  /** Lets the store read the objects of another repository. */
  shareObjects(gitDir: string): Promise<void> {
    const alternates = path.join(this.dir, 'objects', 'info', 'alternates');
    return appendFile(alternates, `${path.join(gitDir, 'objects')}\n`);
  }

  /** A fetch must know where that repository's history stops. */
  async shareHistory(gitDir: string): Promise<void> {
    await this.shareObjects(gitDir);
    const shallow = path.join(gitDir, 'shallow');
    if (existsSync(shallow)) await copyFile(shallow, path.join(this.dir, 'shallow'));
  }

  /** Git with `folder` as its work tree, and with an index of the given name. */
  gitIn(folder: string, index = 'index'): Git {
    const env = { GIT_WORK_TREE: folder, GIT_INDEX_FILE: path.join(this.dir, index) };
    return this.git.with({ cwd: folder, env });
  }

  /** Git with a new index that holds these files of `tree`, and no others. */
  async indexOf(tree: Tree, files = [...tree.keys()], folder = this.dir): Promise<Git> {
    const git = this.gitIn(folder, `index-${randomUUID()}`);
    const input = toRecords(files.map((file) => `${tree.get(file)}\t${file}`));
    await git.bytes(['update-index', '-z', '--index-info'], { input });
    return git;
  }

  /** The files and submodules of a commit, under the given literal paths. */
  listTree(commit: string, paths: string[], wanted?: (file: string) => boolean): Promise<Tree> {
    return this.#list(['-r', commit, '--', ...paths], wanted);
  }

  /** The files with these names, in any folder and any letter case. Git sifts faster than we would. */
  async listNamed(commit: string, names: string[]): Promise<Tree> {
    const patterns = names.map((name) => `:(glob,icase)**/${name.replace(/[*?[\\]/g, '\\$&')}`);
    const trees = [await this.emptyTree(), commit];
    const records = await this.git.records(['diff-tree', '-r', '-z', ...trees, '--', ...patterns]);
    const tree: Tree = new Map();
    for (let index = 0; index < records.length; index += 2) {
      const [, mode, , id] = records[index]?.split(' ') ?? [];
      tree.set(
        records[index + 1] ?? '',
        `${mode} ${mode === MODES.submodule ? 'commit' : 'blob'} ${id}`,
      );
    }
    return tree;
  }

  /** What a commit has at the given literal paths, folders too. */
  listLevel(commit: string, paths: string[]): Promise<Tree> {
    return this.#list(['-t', commit, '--', ...paths]);
  }

  /** The size of each object in bytes, or undefined where the store does not have it. */
  async sizes(ids: string[]): Promise<(number | undefined)[]> {
    if (ids.length === 0) return [];
    const args = ['cat-file', '--batch-check=%(objectsize)', '--buffer'];
    const lines = await this.git.text(args, { input: `${ids.join('\n')}\n` });
    return lines.split('\n').map((line) => (line.endsWith('missing') ? undefined : Number(line)));
  }

  /** Follows links itself, since the caller must be able to filter each path on the way. */
  async resolve(commit: string, file: string): Promise<Resolved> {
    const paths: string[] = [];
    let current = posix.normalize(file);
    while (paths.length < MAX_LINKS && !/^(\/|\.\.?(\/|$))/.test(current)) {
      paths.push(current);
      const tree = await this.listLevel(commit, pathsTo(current));
      const step = pathsTo(current).find(
        (one) => tree.has(one) && !tree.get(one)?.includes(' tree '),
      );
      const entry = tree.get(step ?? '');
      if (!step || !entry) break;
      if (!entry.startsWith(MODES.link)) {
        return step === current || entry.startsWith(MODES.submodule) ? { paths, entry } : { paths };
      }
      const target = String(await this.content(entry));
      if (posix.isAbsolute(target)) break;
      current = posix.join(folderOf(step), target, current.slice(step.length));
    }
    return { paths };
  }

  /** Undefined for a submodule, or for no entry. */
  async content(entry: TreeEntry | undefined): Promise<Buffer | undefined> {
    if (!entry || entry.startsWith(MODES.submodule)) return undefined;
    return this.git.bytes(['cat-file', 'blob', idOf(entry)]);
  }

  /** The content of many files, from one start of git. */
  async contents(entries: TreeEntry[]): Promise<Buffer[]> {
    if (entries.length === 0) return [];
    const input = `${entries.map(idOf).join('\n')}\n`;
    const output = await this.git.bytes(['cat-file', '--batch=%(objectsize)'], { input });
    let position = 0;
    return entries.map(() => {
      const start = output.indexOf('\n', position) + 1;
      const end = start + Number(output.toString('latin1', position, start));
      position = end + 1;
      return output.subarray(start, end);
    });
  }

  /** What comes before a first commit. */
  emptyTree(): Promise<string> {
    return this.git.text(['mktree']);
  }

  async #list(args: string[], wanted?: (file: string) => boolean): Promise<Tree> {
    const tree: Tree = new Map();
    for (const record of await this.git.records([
      '--literal-pathspecs',
      'ls-tree',
      '-z',
      ...args,
    ])) {
      const tab = record.indexOf('\t');
      const file = record.slice(tab + 1);
      if (!wanted || wanted(file)) tree.set(file, record.slice(0, tab));
    }
    return tree;
  }
}
