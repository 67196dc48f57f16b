import path from 'node:path';
import { once } from '../util/async.js';
import { Failure } from '../util/failure.js';
import type { Range } from './diff.js';
import { fetchRevision } from './fetch.js';
import { inspectRepository, type GitFacts } from './git.js';
import { Commits } from './history/commits.js';
import { since } from './history/since.js';
import { autoMerge, listUntracked, writeLocalTree } from './local-change.js';
import type { Checkout, Origin, RemoteSource, Revision, Source } from './source.js';
import { Store } from './store.js';

export interface Opened {
  origin: Origin;
  /** The change, if there is one. */
  range?: Range;
  /** Undefined when there is no commit. */
  commits?: () => Promise<Commits>;
}

interface Start extends Omit<Range, 'to'> {
  /** The commit whose rules count, where the change's own do not. */
  rules?: string;
}

async function openRemote(
  folder: Origin,
  source: RemoteSource,
  facts: GitFacts | undefined,
  start: Start = { from: source.mergeBase, messages: source.commitMessages },
): Promise<Opened> {
  const { head, remote } = source;
  const rules = await fetchRevision(folder, source);
  const isCheckedOut = head === facts?.head;
  const revision = { head, mergeBase: start.from, rules, isCheckedOut, remote };
  return { origin: { ...folder, revision }, range: { ...start, to: head } };
}

function showing(folder: Origin, head: string, start?: Start, more?: Partial<Revision>): Opened {
  const { from: mergeBase = head, rules = head } = start ?? {};
  const revision = { head, mergeBase, rules, isCheckedOut: true, ...more };
  return { origin: { ...folder, revision }, range: start && { ...start, to: head } };
}

async function openStaged(folder: Origin, facts?: GitFacts, given?: Start): Promise<Opened> {
  if (!facts) throw new Failure('`staged` needs a git repository: run the command inside one.');
  const head = facts.head ?? (await folder.store.emptyTree());
  const start = given ?? { from: await autoMerge(folder, head, facts.merging), messages: [] };
  const tree = await writeLocalTree(folder, facts, 'staged', [
    start.from,
    start.rules ?? start.from,
  ]);
  return showing(folder, tree, start, { lastCommit: start.rules && head });
}

async function openFolder(folder: Origin, facts?: GitFacts, start?: Start): Promise<Opened> {
  if (!facts || !start) return { origin: folder };
  const to = await writeLocalTree(folder, facts, 'folder', [start.from, start.rules ?? start.from]);
  if (!start.rules) return { origin: folder, range: { ...start, to } };
  return showing(folder, to, start, {
    lastCommit: facts.head,
    untracked: await listUntracked(folder),
  });
}

function openCommitted(folder: Origin, facts?: GitFacts, start?: Start): Opened {
  if (!facts) return { origin: folder };
  if (facts.head) return showing(folder, facts.head, start);
  throw new Failure(
    'The repository has no commit, and the action shows committed content only: check the repository out first (`actions/checkout`).',
  );
}

async function shareCheckout(store: Store, source: Source, facts: GitFacts): Promise<void> {
  if (source.kind !== 'remote') await store.shareObjects(facts.gitDir);
  else if (!(await facts.isPartial())) await store.shareHistory(facts.gitDir);
}

async function findStart(
  { store }: Origin,
  { kind, base, takesRulesFromBase }: Source,
  open: Opened['commits'],
  facts?: GitFacts,
): Promise<Start | undefined> {
  if (!base) return undefined;
  if (!open) throw new Failure('`base` needs a git repository with a commit: run inside one.');
  const commits = await open();
  await store.shareObjects(commits.origin.store.dir);
  const merging = kind === 'staged' || kind === 'folder' ? (facts?.merging ?? []) : [];
  const { tip, ...start } = await since(commits, base, {
    isCheckedOut: kind !== 'remote',
    merging,
  });
  return { ...start, rules: takesRulesFromBase ? tip : undefined };
}

/** Makes the store, and brings into it what `source` needs. */
export async function openOrigin(
  checkout: Checkout,
  source: Source,
  scratch: string,
  { signal, clock }: Pick<Origin, 'signal' | 'clock'>,
): Promise<Opened> {
  const facts = checkout.isRepository ? await inspectRepository(checkout.root, signal) : undefined;
  const format = facts?.objectFormat ?? 'sha1';
  const store = await Store.create(path.join(scratch, 'store'), format, signal);
  const folder = { checkout, store, signal, clock };
  if (facts) await shareCheckout(store, source, facts);

  const head = source.kind === 'remote' ? source.head : facts?.head;
  const remote = 'remote' in source ? source.remote : undefined;
  const commits = head ? once(() => Commits.open(folder, { head, facts, remote })) : undefined;
  const start = await findStart(folder, source, commits, facts);
  switch (source.kind) {
    case 'remote':
      return { ...(await openRemote(folder, source, facts, start)), commits };
    case 'staged':
      return { ...(await openStaged(folder, facts, start)), commits };
    case 'folder':
      return { ...(await openFolder(folder, facts, start)), commits };
    case 'committed':
      return { ...openCommitted(folder, facts, start), commits };
  }
}
