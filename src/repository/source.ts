import type { Checkout } from './find-checkout.js';
import type { Store } from './store.js';

/** Commits that take the place of the checkout's tracked files. */
export interface Revision {
  /** What the snapshot shows. */
  head: string;
  /** Where the change to `head` starts. */
  mergeBase: string;
  /** Where instructions and filters come from, so that a change cannot rewrite its own rules. */
  rules: string;
}

export interface Remote {
  /** Such as `https://github.com`. */
  server: string;
  /** Such as `owner/name`. */
  name: string;
  /** The repository that a pull request comes from, which the checkout may be of. */
  fork?: string;
  token: string;
}

/** What a host wants the model to see. */
export type Source =
  /** The checkout as it is. With `base`, the change is everything since that ref. */
  | { kind: 'folder'; base?: string }
  /** A change on a server. The checkout need not have it. */
  | { kind: 'remote'; remote: Remote; revision: Revision };

/** Where files are read from, once the store has all the commits that a source needs. */
export interface Origin {
  checkout: Checkout;
  store: Store;
  revision?: Revision;
  signal: AbortSignal;
}
