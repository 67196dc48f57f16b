import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import path from 'node:path';
import { Failure } from '../util/failure.js';
import { code } from '../util/text.js';
import type { Range } from './diff.js';
import { Git, isPartialClone } from './git.js';
import type { Origin } from './source.js';

const MAX_MESSAGES = 100;

async function findMergeBase(git: Git, base: string): Promise<string> {
  const mayFindNothing = { okCodes: [0, 1] };
  const verify = ['rev-parse', '--quiet', '--verify', '--end-of-options', `${base}^{commit}`];
  const tip = await git.text(verify, mayFindNothing);
  const mergeBase = tip && (await git.text(['merge-base', tip, 'HEAD'], mayFindNothing));
  if (mergeBase) return mergeBase;
  const what = tip ? 'shares no history with HEAD' : 'is not a branch, tag or commit here';
  throw new Failure(`\`--base\` ${code(base)} ${what}: fetch it, with its history, or correct it.`);
}

/** Everything in the folder, committed or not, against the point where it left `base`. */
export async function localChange(
  { checkout, store, signal }: Origin,
  base: string,
): Promise<Range> {
  if (!checkout.isRepository) {
    throw new Failure('`--base` needs a git repository: run the command inside one.');
  }
  const git = new Git({ cwd: checkout.root, signal });
  const from = await findMergeBase(git, base);

  const index = path.resolve(checkout.root, await git.text(['rev-parse', '--git-path', 'index']));
  const scratchIndex = path.join(store.dir, 'local-index');
  // git compares the index's own time with its files' to spot edits made in the same instant.
  if (existsSync(index)) await cp(index, scratchIndex, { preserveTimestamps: true });

  // The user's git settings apply, while the index and every new object go to the store.
  const staging = git.with({
    env: { GIT_INDEX_FILE: scratchIndex, GIT_OBJECT_DIRECTORY: path.join(store.dir, 'objects') },
    config: ['core.splitIndex=false'],
  });
  await staging.bytes(['add', '--all']);
  const to = await staging.text(['write-tree', '--missing-ok']);
  // A partial clone fetches the old files that a diff needs, and here they land in the store.
  const diff = ['diff', '--shortstat', '--no-ext-diff', '--no-textconv', '--no-renames', from, to];
  if (await isPartialClone(git)) await staging.bytes(diff);
  const log = ['log', '-z', '--no-merges', '--no-show-signature', '--format=%B', '--reverse'];
  const messages = await git.records([...log, `--max-count=${MAX_MESSAGES}`, `${from}..HEAD`]);
  return { from, to, messages };
}
