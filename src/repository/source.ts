import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import type { Clock } from '../util/deadline.js';
import { nearest, relativeInside } from '../util/paths.js';
import type { Store } from './store.js';

export interface Remote {
  /** Such as `https://github.com`. */
  server: string;
  /** Such as `owner/name`. */
  name: string;
  /** The repository that a pull request comes from, which the checkout may be of. */
  fork?: string;
  token: string;
}

/** A change on a server. The checkout need not have it. */
export interface RemoteSource {
  kind: 'remote';
  remote: Remote;
  head: string;
  mergeBase: string;
  /** Oldest first. The commits themselves are not fetched. */
  commitMessages: string[];
  /** Rules come from the tip of `branch`, or from `commit` when there is no such branch. */
  rules: { branch?: string; commit: string };
}

/** What a host wants the model to see. With `base`, the change is everything since that ref. */
export type Source = { base?: string; takesRulesFromBase?: boolean } &
  /** The folder as it is, with uncommitted work. */
  (
    | { kind: 'folder' }
    /** What a commit would hold now. */
    | { kind: 'staged' }
    /** The commit that is checked out. Earlier steps of a job leave credentials in its folder. */
    | { kind: 'committed'; remote?: Remote }
    | RemoteSource
  );

/** Commits in the store that take the place of the checkout's files. */
export interface Revision {
  /** What the snapshot shows. For work that is not committed, it is a tree. */
  head: string;
  /** Where the change to `head` starts. */
  mergeBase: string;
  /** Where instructions and filters come from, so that a change cannot rewrite its own rules. */
  rules: string;
  /** `head` is the commit that is checked out. */
  isCheckedOut: boolean;
  /** Set when the commits are on a server. */
  remote?: Remote;
  /** The commit under a tree. A file that an input names, and that this lacks, is the user's own. */
  lastCommit?: string;
  /** The files of a tree that git does not track. */
  untracked?: string[];
}

/** The checkout has a say in what is shown, as it must not for a pull request. */
export function showsCheckout({ isCheckedOut, remote, rules, head }: Revision): boolean {
  return isCheckedOut && (!remote || rules === head);
}

/** Where files are read from, once the store has all the commits that a source needs. */
export interface Origin {
  checkout: Checkout;
  store: Store;
  /** Undefined when the files come from the folder as it is. */
  revision?: Revision;
  signal: AbortSignal;
  clock: Clock;
}

/** The user's files. Nothing is ever written here. */
export interface Checkout {
  root: string;
  /** The working directory from the root, with a final slash, or `''`. */
  prefix: string;
  isRepository: boolean;
}

/** The working directory need not exist yet: a pull request's head may add it. */
export function findCheckout(workspace: string, workingDirectory: string): Checkout {
  const wanted = path.resolve(workspace, workingDirectory);
  const existing = nearest(wanted, existsSync) ?? wanted;
  const folder = path.join(realpathSync.native(existing), path.relative(existing, wanted));
  const top = nearest(folder, (candidate) => existsSync(path.join(candidate, '.git')));
  const home = realpathSync.native(workspace);
  const root = top ?? (relativeInside(home, folder) === undefined ? folder : home);
  const prefix = relativeInside(root, folder) ?? '';
  return { root, prefix: prefix && `${prefix}/`, isRepository: top !== undefined };
}
