// What a run is about: a pull request or an issue with what was said on it, or a failed build.
import { setImmediate as nextTick } from 'node:timers/promises';
import type { Repository } from '../repository/repository.js';
import { KIB } from '../util/text.js';
import type { UntrustedText } from './untrusted.js';
import { visibleText } from './visible-text.js';

/** This much of each goes into a request. The rest goes into files that the model can read. */
const INLINE_BYTES = { discussion: 100 * KIB, issue: 20 * KIB, logs: 64 * KIB };

export interface Comment {
  author: string;
  body: string;
  /** The file and line of a review comment. */
  place?: string;
  /** This action posted it. */
  isOurs?: boolean;
}

export interface LinkedIssue {
  number: number;
  title: string;
  body: string;
}

/** Anyone may have written any of it. */
export interface Subject extends LinkedIssue {
  kind: 'pull request' | 'issue';
  /** Such as `open`. */
  state?: string;
  /** Oldest first, with the comments of one thread together. */
  comments: Comment[];
  /** The issues that a pull request closes. */
  closes?: LinkedIssue[];
}

/** Reads an issue or a pull request of this repository. The host keeps the token. */
export type ReadItem = (number: number) => Promise<Subject>;

/** A comment that is addressed to us. */
export interface Question {
  author: string;
  /** Without the words that address us. It can be empty. */
  text: string;
  /** The inline thread that it is in. `code` is the part of the diff that the thread is about. */
  thread?: { path: string; line?: number; code: string; comments: Comment[] };
}

/** Each comment has its own tags, so that none can pass for another's, or for one of ours. */
export function describeComment(comment: Comment, untrusted: UntrustedText): string {
  const where = comment.place ? ` on ${JSON.stringify(comment.place)}` : '';
  const text = `${comment.isOurs ? 'You' : comment.author} wrote${where}:\n${visibleText(comment.body)}`;
  return untrusted.mark(comment.isOurs ? 'your own earlier post' : 'comment', text);
}

/** The newest comments matter most, so it is the oldest that go into a file. */
async function describeDiscussion(
  comments: Comment[],
  untrusted: UntrustedText,
  signal: AbortSignal,
  maxBytes = INLINE_BYTES.discussion,
): Promise<string[]> {
  const inline: string[] = [];
  const attached: string[] = [];
  let size = 0;
  for (const comment of comments.toReversed()) {
    // Parsing a long discussion must not keep the deadline from firing.
    await nextTick();
    signal.throwIfAborted();
    const block = describeComment(comment, untrusted);
    size += Buffer.byteLength(block);
    (size <= maxBytes ? inline : attached).push(block);
  }
  if (attached.length > 0) {
    const file = untrusted.attach('discussion', attached.reverse().join('\n\n'));
    inline.push(`The discussion is too long to show here. Read its start in ${file}`);
  }
  return inline.reverse();
}

export async function describeSubject(
  { kind, title, body, comments, closes = [] }: Subject,
  untrusted: UntrustedText,
  signal: AbortSignal,
  maxDiscussionBytes?: number,
): Promise<string[]> {
  const blocks = [
    untrusted.mark(`${kind} title`, visibleText(title)),
    untrusted.mark(`${kind} body`, visibleText(body)),
  ];
  for (const issue of closes) {
    const text = `${visibleText(issue.title)}\n\n${visibleText(issue.body)}`;
    const label = `issue #${issue.number}, which this closes`;
    blocks.push(untrusted.markOrAttach(label, text, INLINE_BYTES.issue));
  }
  return blocks.concat(await describeDiscussion(comments, untrusted, signal, maxDiscussionBytes));
}

/** The sender has been checked, so this one comment is a request and not data. */
export async function describeQuestion(
  { author, text, thread }: Question,
  repository: Repository,
  untrusted: UntrustedText,
  signal: AbortSignal,
): Promise<string[]> {
  const blocks = [];
  if (thread) {
    const place = JSON.stringify([thread.path, thread.line].filter(Boolean).join(':'));
    // GitHub's own diff knows nothing of what is hidden.
    const code = repository.mayShow(thread.path) ? thread.code : 'The file is hidden from you.';
    blocks.push(
      `The request was made in a thread on ${place}, the last line of this:`,
      untrusted.markOrAttach('code of the thread', code, INLINE_BYTES.issue),
      ...(await describeDiscussion(thread.comments, untrusted, signal)),
    );
  }
  if (text) blocks.push(`The request, from a comment by ${author}:\n\n${visibleText(text)}`);
  return blocks;
}

export interface FailedJob {
  name: string;
  failedSteps: string[];
  /** The failing part of its log. */
  log: string;
}

/** The run of another workflow that this one follows. A fork's code may have written all of it. */
export interface EndedRun {
  name: string;
  conclusion: string;
  commit: string;
  jobs: FailedJob[];
}

export function describeRun({ jobs, ...run }: EndedRun, untrusted: UntrustedText): string[] {
  const blocks = [untrusted.mark('workflow run that has ended', JSON.stringify(run))];
  // The jobs of a matrix mostly fail alike, so the first few are enough to start with.
  let room = INLINE_BYTES.logs;
  for (const { log, ...job } of jobs) {
    const text = `${JSON.stringify(job)}\n${log}`;
    blocks.push(untrusted.markOrAttach('log of a failed job', text, room));
    room -= Buffer.byteLength(text);
  }
  return blocks;
}
