import { existsSync } from 'node:fs';
import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { once } from '../util/async.js';
import { eachRecord, git, slowGit, type GitOptions } from '../util/git.js';
import { readRepository, type Checkout } from './checkout.js';

/** `<mode> <type> <id>`, as git lists a file and takes it back. */
export type Blob = string;

export const MODES = { file: '100644', executable: '100755', link: '120000', submodule: '160000' };

/** A scratch git repository. It borrows the checkout's objects, and takes all new ones itself. */
export interface Store {
  dir: string;
  /** Makes a git command use the store, and none of the machine's configuration. */
  env: Record<string, string>;
  git(args: string[], options?: Partial<GitOptions>): Promise<Buffer>;
  /** For a command that can take long or list every file. */
  slowGit(args: string[]): Promise<string>;
  /** Lets the store read the objects in another repository's folder. */
  borrow(objects: string): Promise<void>;
}

export type OpenStore = () => Promise<Store>;

/** A repository's own attributes must not hide a file from a diff or change its bytes. */
const NEUTRAL_ATTRIBUTES = '* -text -filter -ident !eol !diff !working-tree-encoding\n';

/** Nor may a NUL byte in a comment make a program pass for a binary file. */
const PROGRAM_ENDINGS =
  'js jsx mjs cjs ts tsx py rb php pl lua sh bash ps1 bat c h cc cpp hpp cs go rs java kt swift html vue yml yaml';
const ATTRIBUTES = NEUTRAL_ATTRIBUTES + PROGRAM_ENDINGS.replace(/(\w+) ?/g, '*.$1 diff\n');

async function inspect({ root: cwd }: Checkout): Promise<{ format: string; lender?: string }> {
  const [facts, promisors] = await Promise.all([
    readRepository(['rev-parse', '--show-object-format', '--git-common-dir'], { cwd }),
    readRepository(['config', '--get-regexp', '^remote\\..*\\.promisor$'], {
      cwd,
      okCodes: [0, 1],
    }),
  ]);
  const [format = '', gitDir = ''] = facts.toString().split('\n');
  // A partial clone claims commits whose files it lacks, so a fetch would not send them.
  return { format, lender: promisors.length > 0 ? undefined : path.resolve(cwd, gitDir) };
}

async function createStore(dir: string, checkout: Checkout, signal: AbortSignal): Promise<Store> {
  const env = {
    GIT_DIR: dir,
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CONFIG_GLOBAL: path.join(dir, 'no-config'),
  };
  const store: Store = {
    dir,
    env,
    git: (args, options) => git(args, { cwd: dir, ...options, env: { ...env, ...options?.env } }),
    slowGit: (args) => slowGit(args, { cwd: dir, env }, signal),
    borrow: (objects) => writeFile(path.join(dir, 'objects', 'info', 'alternates'), objects),
  };
  const { format, lender } = checkout.isRepository ? await inspect(checkout) : { format: 'sha1' };
  await mkdir(path.join(dir, 'info'), { recursive: true });
  await store.git(['init', '--quiet', '--bare', '--template=', `--object-format=${format}`]);
  await writeFile(path.join(dir, 'info', 'attributes'), ATTRIBUTES);
  if (lender) {
    await store.borrow(path.join(lender, 'objects'));
    const shallow = path.join(lender, 'shallow');
    if (existsSync(shallow)) await copyFile(shallow, path.join(dir, 'shallow'));
  }
  return store;
}

/** Most runs never need the store, so it is made on first use. */
export function lazyStore(dir: string, checkout: Checkout, signal: AbortSignal): OpenStore {
  return once(() => createStore(dir, checkout, signal));
}

/** The files and submodules of a commit, under the given literal paths. */
export async function listTree(
  store: Store,
  commit: string,
  paths: string[],
  wanted: (file: string) => boolean = () => true,
): Promise<Map<string, Blob>> {
  const args = ['--literal-pathspecs', 'ls-tree', '-r', '-z', commit, '--', ...paths];
  const tree = new Map<string, Blob>();
  for (const record of eachRecord(await store.slowGit(args))) {
    const tab = record.indexOf('\t');
    const file = record.slice(tab + 1);
    if (wanted(file)) tree.set(file, record.slice(0, tab));
  }
  return tree;
}

export interface StoredFile {
  /** Differs whenever what the path leads to differs. */
  identity: string;
  /** Undefined unless the path leads to a file inside the commit. */
  content?: Buffer;
}

/** Reads a path in a commit, following links. */
export async function readStored(store: Store, commit: string, file: string): Promise<StoredFile> {
  if (/\n|^\.\.(\/|$)/.test(file)) return { identity: 'missing' };
  const input = `${commit}:${file}\n`;
  const output = await store.git(['cat-file', '--batch', '--follow-symlinks'], { input });
  const lineEnd = output.indexOf('\n');
  const header = output.toString('utf8', 0, lineEnd);
  if (header.endsWith(' missing')) return { identity: 'missing' };
  if (!header.includes(' blob ')) return { identity: output.toString().replace(commit, '') };
  return { identity: header, content: output.subarray(lineEnd + 1, -1) };
}
