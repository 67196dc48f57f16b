import path from 'node:path';
import { Failure } from '../util/failure.js';
import type { Range } from './diff.js';
import { fetchRevision } from './fetch.js';
import type { Checkout } from './find-checkout.js';
import { isPartialClone, readOnlyGit } from './git.js';
import { localChange } from './local-change.js';
import type { Origin, Source } from './source.js';
import { Store } from './store.js';

export interface GitFacts {
  gitDir: string;
  objectFormat: string;
  /** Undefined before the first commit. */
  head?: string;
}

export async function inspectRepository(root: string, signal: AbortSignal): Promise<GitFacts> {
  const questions = ['--show-object-format', '--git-common-dir', '--verify', '--quiet', 'HEAD'];
  const answers = await readOnlyGit(root, signal).text(['rev-parse', ...questions], {
    okCodes: [0, 1],
  });
  const [objectFormat = '', gitDir = '', head] = answers.split('\n');
  return { gitDir: path.resolve(root, gitDir), objectFormat, head };
}

/** Makes the store, and brings into it what `source` needs. `range` is the change, if there is one. */
export async function openOrigin(
  checkout: Checkout,
  source: Source,
  scratch: string,
  signal: AbortSignal,
): Promise<{ origin: Origin; range?: Range }> {
  const facts = checkout.isRepository ? await inspectRepository(checkout.root, signal) : undefined;
  const format = facts?.objectFormat ?? 'sha1';
  const store = await Store.create(path.join(scratch, 'store'), format, signal);
  const folder = { checkout, store, signal };

  if (source.kind === 'remote') {
    // A partial clone claims commits whose files it lacks, so a fetch would not send them.
    if (facts && !(await isPartialClone(readOnlyGit(checkout.root, signal)))) {
      await store.shareHistory(facts.gitDir);
    }
    const { head, mergeBase, remote, commitMessages: messages } = source;
    const rules = await fetchRevision(folder, source);
    const revision = { head, mergeBase, rules, isCheckedOut: head === facts?.head, remote };
    return { origin: { ...folder, revision }, range: { from: mergeBase, to: head, messages } };
  }

  if (facts) await store.shareObjects(facts.gitDir);
  if (source.kind === 'folder') {
    const range = source.base ? await localChange(folder, source.base) : undefined;
    return { origin: folder, range };
  }
  if (!facts) return { origin: folder };
  const { head } = facts;
  if (!head) {
    throw new Failure(
      'The repository has no commit, and the action shows committed content only: check the repository out first (`actions/checkout`).',
    );
  }
  const revision = { head, mergeBase: head, rules: head, isCheckedOut: true };
  return { origin: { ...folder, revision } };
}
