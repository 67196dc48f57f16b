// What a run can read and write where the code is hosted. A forge only carries: it decides nothing.
// GitHub is the one real forge. The interface lets the rules about posts be tested without it.
import type { LinkedIssue } from '../prompt/subject.js';
import type { Annotation } from '../report/page.js';
import { Failure } from '../util/failure.js';
import { KIB } from '../util/text.js';

/** GitHub's limit is 65,536 characters. The rest is for our marker and our footer. */
export const MAX_COMMENT_BYTES = 62 * KIB;
export const MAX_CHECK_BYTES = 65_535;

export class ForgeFailure extends Failure {
  constructor(
    /** As in HTTP. */
    readonly status: number,
    reason: string,
  ) {
    super(reason);
  }
}

export function isForbidden(error: unknown): error is ForgeFailure {
  return error instanceof ForgeFailure && error.status === 403;
}

/** A pull request or an issue. */
export interface Item {
  kind: 'pull request' | 'issue';
  number: number;
}

/** Something that was written on an item. */
export interface Post {
  id: number;
  /** A `review` is a review's own text. An `inline` post is on a line, in a thread. */
  kind: 'comment' | 'review' | 'inline';
  /** Undefined for a deleted user. */
  author?: string;
  isByBot: boolean;
  body: string;
  url?: string;
  /** In milliseconds, of which the forge keeps only whole seconds. */
  createdAt: number;
  editedAt: number;
  /** The rest is for inline posts. */
  path?: string;
  line?: number;
  /** A later push has changed its lines. */
  isOutdated?: boolean;
  /** The first post of its thread, unless it is that one. */
  replyTo?: number;
  reviewId?: number;
  /** Where it was made. The hunk ends in its line. */
  original?: { line?: number; commit?: string; hunk?: string };
}

/** `LEFT` is the old file. A range starts at `start_line` and ends at `line`. */
export interface DiffPosition {
  line: number;
  side: 'LEFT' | 'RIGHT';
  start_line?: number;
  start_side?: 'RIGHT';
}

export interface NewReview {
  commit: string;
  body: string;
  comments: (DiffPosition & { path: string; body: string })[];
}

/** The posts of one item. A new post's first line must be unique, so that a retry cannot double it. */
export interface Discussion extends Item {
  /** Oldest first. */
  list(kind: Post['kind']): Promise<Post[]>;
  /** Returns the new post's id. With an inline post, it goes into that one's thread. */
  post(body: string, replyTo?: Post): Promise<number>;
  /** Returns false when the post is gone. */
  edit(post: Post, body: string): Promise<boolean>;
  remove(post: Post): Promise<void>;
  /** Shows that a post has been seen. */
  react(post: Post): Promise<void>;

  // The rest is for pull requests.
  head(): Promise<string>;
  /** The forge's own diff of each file, by which it judges where an inline post may go. */
  patches(): Promise<Map<string, string>>;
  /** Returns the review's id. */
  review(review: NewReview): Promise<number>;
  /** Who resolved each thread, by the id of its first post. */
  resolvedBy(): Promise<Map<number, string>>;
  /** Resolves those of these threads that we may. */
  resolve(firstPosts: number[]): Promise<void>;
  /** This repository's issues that the pull request closes. */
  closes(): Promise<LinkedIssue[]>;
}

export type Conclusion = 'success' | 'failure' | 'skipped' | 'cancelled' | 'action_required';

export interface CheckResult {
  conclusion: Conclusion;
  text?: { title: string; summary: string };
  annotations?: Annotation[];
}

export interface CheckRun {
  id: number;
  /** Undefined while it is in progress. */
  conclusion?: string;
  seal?: string;
}

export type GateState = 'pending' | 'success' | 'failure' | 'error';

/** The runs of one check on one commit. */
export interface Checks {
  /** Newest first. */
  list(): Promise<CheckRun[]>;
  /** Without a result, the run is in progress. Returns its id. */
  create(result?: CheckResult): Promise<number>;
  complete(id: number, result: CheckResult): Promise<void>;
  /** Stores a digest in a field that no posted text can reach. */
  seal(id: number, digest: string): Promise<void>;
  /** Sets the commit status that goes with the check. The last one that is set counts. */
  setGate(state: GateState, description: string): Promise<void>;
}

export interface Label {
  name: string;
  description?: string;
}

export type ItemText = Item & LinkedIssue & { state?: string };

/** This repository's issues, and never those of another that the token could read. */
export interface Issues {
  /** An issue or a pull request. */
  read(number: number): Promise<ItemText>;
  /** The issues that hold any of `words`, which have only letters and digits. The best come first. */
  search(words: string[], limit: number): Promise<ItemText[]>;
  /** The newest open issues that have no label. */
  unlabelled(limit: number): Promise<number[]>;
  labels(): Promise<Label[]>;
  /** It only adds, and so is safe to repeat. */
  addLabels(number: number, labels: string[]): Promise<void>;
}

export interface Forge {
  /** The name that our posts appear under. */
  login(): Promise<string>;
  canWrite(login: string): Promise<boolean>;
  discussion(item: Item): Discussion;
  checks(name: string, commit: string): Checks;
  issues: Issues;
}

/** What a run is doing, which decides the permission that an error names. */
export type Level = 'read' | 'write';

/** Gives a forge whose requests `signal` stops. */
export type Connect = (level: Level, signal: AbortSignal) => Forge;

/** What set a run off. */
export interface Trigger {
  sender: string;
  /** Only someone with write access can cause this event. */
  isByInsider: boolean;
  /** A pull request was opened, pushed to or reviewed. */
  isOfPullRequest: boolean;
  /** Another workflow's run has ended. It may or may not belong to a pull request. */
  followsRun: boolean;
  /** Set where the forge withholds secrets, so that a missing key is no mistake. */
  whyNoSecrets?: string;
  /** The page of our own run. */
  runUrl: string;
  item?: Item;
  /** The post on `item` that set the run off. */
  post?: Post;
  /** That post was edited, deleted or dismissed. Only a new one asks for anything. */
  isOldPost?: boolean;
  /** A post of ours set the run off, as it does under a personal token. */
  isOwnPost?: boolean;
}
