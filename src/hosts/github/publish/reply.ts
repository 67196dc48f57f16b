import { randomBytes } from 'node:crypto';
import type { Effect } from '../../../tasks/effect.js';
import type { Api } from '../api.js';
import { threadOf } from '../conversation.js';
import { listPosts, permissionFor, type Post } from '../discussion.js';
import type { Thread } from '../event.js';
import { writeMarker } from '../marker.js';

/** A comment that is addressed to us, and where it is. */
export interface Asker {
  api: Api;
  thread: Thread;
  comment: Post;
}

/** Shows that the request has arrived. GitHub's REST API has no reactions for a review's own text. */
export async function react({ api, thread, comment }: Asker): Promise<void> {
  if (comment.submitted_at) return;
  const { rest } = await api.client(permissionFor(thread, 'write'));
  const reaction = { ...api.repo, comment_id: comment.id, content: 'eyes' as const };
  if (comment.path) await rest.reactions.createForPullRequestReviewComment(reaction);
  else await rest.reactions.createForIssueComment(reaction);
}

/** Always a new post, so that no answer replaces another. */
export async function postReply(
  { body: text, hasAnswer }: Extract<Effect, { kind: 'reply' }>,
  { api, thread, comment }: Asker,
  { task, runUrl }: { task?: string; runUrl: string },
): Promise<void> {
  const id = randomBytes(8).toString('hex');
  const marker = writeMarker({ reply: id, task, answer: hasAnswer ? '1' : '' });
  const footer = `<sub>In reply to [this comment](${comment.html_url}) · [run](${runUrl})</sub>`;
  const body = [marker, text, footer].join('\n\n');

  const { rest } = await api.client(permissionFor(thread, 'write'), async () => {
    const posts = await listPosts(
      comment.path ? 'review comments' : 'comments',
      thread,
      api,
      'write',
    );
    return posts.find((post) => post.body?.startsWith(marker));
  });
  if (!comment.path) {
    await rest.issues.createComment({ ...api.repo, issue_number: thread.number, body });
    return;
  }
  // GitHub takes a reply only to the first comment of a thread.
  const place = { pull_number: thread.number, comment_id: threadOf(comment) };
  await rest.pulls.createReplyForReviewComment({ ...api.repo, ...place, body });
}
