import type { Remark } from '../context/context.js';
import type { Api } from './api.js';
import type { Pull, Thread } from './event.js';
import { readMarker } from './marker.js';

/** What a comment, a review and a review comment have in common. */
export interface Post {
  id: number;
  user: { login: string } | null;
  body?: string;
  created_at?: string;
  submitted_at?: string;
  path?: string;
  line?: number;
}

export function permissionFor({ kind }: Thread, level: 'read' | 'write'): string {
  return `${kind === 'issue' ? 'issues' : 'pull-requests'}: ${level}`;
}

export async function getPull(api: Api, pull_number: number): Promise<Pull> {
  const { data } = await api.call({
    permission: 'pull-requests: read',
    send: ({ rest }, scope) => rest.pulls.get({ ...scope, pull_number }),
  });
  return data;
}

export function listPosts(
  kind: 'comments' | 'reviews' | 'review comments',
  thread: Thread,
  api: Api,
  level: 'read' | 'write',
): Promise<Post[]> {
  return api.list<Post>(permissionFor(thread, level), ({ rest }, scope) => {
    if (kind === 'comments')
      return rest.issues.listComments({ ...scope, issue_number: thread.number });
    const list = kind === 'reviews' ? rest.pulls.listReviews : rest.pulls.listReviewComments;
    return list({ ...scope, pull_number: thread.number });
  });
}

/** What people have said, oldest first. Our own posts stay out, so that one answer does not feed the next. */
export async function readDiscussion(thread: Thread, api: Api): Promise<Remark[]> {
  const kinds =
    thread.kind === 'issue'
      ? (['comments'] as const)
      : (['comments', 'reviews', 'review comments'] as const);
  const posts = await Promise.all(kinds.map((kind) => listPosts(kind, thread, api, 'read')));
  const timeOf = (post: Post): number =>
    Date.parse(post.created_at ?? post.submitted_at ?? '') || 0;
  return posts
    .flat()
    .filter(({ body }) => body && !readMarker(body))
    .sort((a, b) => timeOf(a) - timeOf(b))
    .map(({ user, body = '', path, line }) => ({
      author: user?.login ?? 'a deleted user',
      body,
      place: path && `${path}:${line ?? 'an earlier version'}`,
    }));
}
