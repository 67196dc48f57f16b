// Chooses what the model reads of the posts on a pull request or an issue.
import type { Comment, Question } from '../../prompt/subject.js';
import { isByPerson, timeOf, type Post, type Posts } from './discussion.js';
import { textOf } from './history/identity.js';
import { hasAnswer } from './history/our-comments.js';
import { readMarker } from './marker.js';
import type { Route } from './route.js';

/** What a page of ours has after its answer: the evidence, the footer and the ledger. */
const AFTER_ANSWER = /\n\n(<details><summary>(Left out|Evidence): |<sub>)/;

export function allOf({ comments, reviews, reviewComments }: Posts): Post[] {
  return [...comments, ...reviews, ...reviewComments];
}

/** An answer, a plan or a finding. Anyone can paste our marker, so the author must match too. */
export function isOurAnswer(post: Post, login: string | undefined): boolean {
  const marker = post.user?.login === login ? readMarker(post.body) : undefined;
  return marker !== undefined && (marker.finding !== undefined || hasAnswer(marker, textOf(post)));
}

/** `post` is by a person, or an answer of ours. */
export function toComment(post: Post): Comment {
  const { user, body = '', path, line } = post;
  const marker = readMarker(body);
  const place = line ? `${path}:${line}` : path;
  const author = user?.login ?? 'a deleted user';
  if (!marker) return { author, body, place };
  const [answer = ''] = textOf(post, marker.failed ? 1 : 0).split(AFTER_ANSWER);
  return { author, body: answer, place, isOurs: true };
}

function isOutdated({ path, line, subject_type }: Post): boolean {
  return path !== undefined && !line && subject_type !== 'file';
}

/** The id of the first comment in an inline comment's thread. */
export function threadOf({ id, in_reply_to_id }: Post): number {
  return in_reply_to_id ?? id;
}

/** What people and we have said, oldest first, with each inline thread kept together. */
export function toComments(posts: Post[], login: string | undefined): Comment[] {
  const starts = new Map(posts.filter(({ path }) => path).map((post) => [post.id, timeOf(post)]));
  const startOf = (post: Post): number => starts.get(post.in_reply_to_id ?? 0) ?? timeOf(post);
  return posts
    .filter((post) => isByPerson(post) || isOurAnswer(post, login))
    .sort((a, b) => startOf(a) - startOf(b) || threadOf(a) - threadOf(b) || a.id - b.id)
    .map(toComment);
}

export function discussionOf(posts: Post[], login: string | undefined): Comment[] {
  return toComments(
    posts.filter((post) => !isOutdated(post)),
    login,
  );
}

/** A review gets its own findings, and the replies to them, from its history. */
export function withoutFindings(posts: Post[]): Post[] {
  const isOfCheck = (post: Post): boolean => readMarker(post.body)?.check !== undefined;
  const ours = new Set(posts.filter(isOfCheck).map(({ id }) => id));
  return posts.filter((post) => !ours.has(threadOf(post)));
}

/** Takes the request, with its inline thread, out of `posts`. An outdated thread counts here. */
export function splitQuestion(
  { comment, text }: Route,
  posts: Post[],
  login: string | undefined,
): { question: Question; others: Post[] } {
  const { user, path, line, original_line, diff_hunk: code = '' } = comment;
  const isInThread = (post: Post): boolean => threadOf(post) === threadOf(comment);
  const earlier = posts.filter((post) => isInThread(post) && post.id !== comment.id);
  const comments = toComments(earlier, login);
  const thread = path ? { path, line: line ?? original_line, code, comments } : undefined;
  return {
    question: { author: user?.login ?? '', text, thread },
    others: posts.filter((post) => !isInThread(post)),
  };
}
