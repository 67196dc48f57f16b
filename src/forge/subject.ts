// Chooses what the model reads of the posts on a pull request or an issue.
import type { Comment, Question, ReadItem, Subject } from '../prompt/subject.js';
import { Failure } from '../util/failure.js';
import type { Forge, ItemText, Post } from './forge.js';
import { readMarker } from './marker.js';
import { isByPerson, isOurAnswer, listAll, loginAmong, textOf, threadOf } from './posts.js';

/** What a page of ours has after its answer: the evidence, the footer and stored data. */
const AFTER_ANSWER = /\n\n(<details><summary>(Left out|Evidence): |<sub>)/;
/** A repository's workflows share 1,000 requests an hour. */
const MAX_ITEMS_READ = 150;

/** `post` is by a person, or an answer of ours. */
export function toComment(post: Post): Comment {
  const { author = 'a deleted user', body, path, line } = post;
  const marker = readMarker(body);
  const place = line ? `${path}:${line}` : path;
  if (!marker) return { author, body, place };
  const [answer = ''] = textOf(post, marker.failed ? 1 : 0).split(AFTER_ANSWER);
  return { author, body: answer, place, isOurs: true };
}

/** What people and we have said, oldest first, with each inline thread kept together. */
export function toComments(posts: Post[], login: string | undefined): Comment[] {
  const inline = posts.filter(({ kind }) => kind === 'inline');
  const starts = new Map(inline.map(({ id, createdAt }) => [id, createdAt]));
  const startOf = (post: Post): number => starts.get(post.replyTo ?? 0) ?? post.createdAt;
  return posts
    .filter((post) => isByPerson(post) || isOurAnswer(post, login))
    .sort((a, b) => startOf(a) - startOf(b) || threadOf(a) - threadOf(b) || a.id - b.id)
    .map(toComment);
}

export function toSubject(item: ItemText, posts: Post[], login: string | undefined): Subject {
  const current = posts.filter((post) => !post.isOutdated);
  return { ...item, comments: toComments(current, login) };
}

/** The request in `post`, with the thread that it is in. An outdated thread counts here. */
export function toQuestion(
  post: Post,
  text: string,
  posts: Post[],
  login: string | undefined,
): Question {
  const { author = '', path, line, original } = post;
  if (!path) return { author, text };
  const earlier = posts.filter(
    (other) => threadOf(other) === threadOf(post) && other.id !== post.id,
  );
  const place = { path, line: line ?? original?.line, code: original?.hunk ?? '' };
  return { author, text, thread: { ...place, comments: toComments(earlier, login) } };
}

async function readItem(number: number, forge: Forge): Promise<Subject> {
  const item = await forge.issues.read(number);
  const posts = await listAll(forge.discussion(item));
  return toSubject(item, posts, await loginAmong(posts, forge));
}

/** Reads any issue or pull request by its number, and each only once. */
export function itemReader(forge: Forge): ReadItem {
  const subjects = new Map<number, Promise<Subject>>();
  return (number) => {
    if (!subjects.has(number) && subjects.size >= MAX_ITEMS_READ) {
      return Promise.reject(new Failure(`One run reads at most ${MAX_ITEMS_READ} issues.`));
    }
    const subject = subjects.get(number) ?? readItem(number, forge);
    subjects.set(number, subject);
    return subject;
  };
}
