import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import path from 'node:path';
import { Failure } from '../util/failure.js';
import { git, slowGit } from '../util/git.js';
import { code } from '../util/text.js';
import type { Source } from '../snapshot/source.js';
import type { Context } from './context.js';

/** Everything in the folder, committed or not, against the point where it left `base`. */
export async function localChanges(
  { checkout, openStore, signal }: Source,
  base: string,
): Promise<Context> {
  if (!checkout.isRepository) {
    throw new Failure('`--base` needs a git repository: run the command inside one.');
  }
  const cwd = checkout.root;
  const ask = async (args: string[], env?: Record<string, string>): Promise<string> =>
    (await git(args, { cwd, env, okCodes: [0, 1] })).toString().trim();

  const tip = await ask([
    'rev-parse',
    '--quiet',
    '--verify',
    '--end-of-options',
    `${base}^{commit}`,
  ]);
  const from = tip && (await ask(['merge-base', tip, 'HEAD']));
  if (!from) {
    const fault = tip ? 'shares no history with HEAD' : 'is not a branch, tag or commit here';
    throw new Failure(
      `\`--base\` ${code(base)} ${fault}: fetch it, with its history, or correct it.`,
    );
  }

  // The user's git settings apply, while the index and every new object go to the store.
  const store = await openStore();
  const locate = async (name: string): Promise<string> =>
    path.resolve(cwd, await ask(['rev-parse', '--git-path', name]));
  const [index, objects] = await Promise.all([locate('index'), locate('objects')]);
  const env = {
    GIT_INDEX_FILE: path.join(store.dir, 'local-index'),
    GIT_OBJECT_DIRECTORY: path.join(store.dir, 'objects'),
  };
  await store.borrow(objects);
  // git compares the index's own time with its files' to spot edits made in the same instant.
  if (existsSync(index)) await cp(index, env.GIT_INDEX_FILE, { preserveTimestamps: true });
  await slowGit(['-c', 'core.splitIndex=false', 'add', '--all'], { cwd, env }, signal);
  return { range: { from, to: await ask(['-c', 'core.splitIndex=false', 'write-tree'], env) } };
}
