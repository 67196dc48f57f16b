import type { Closing } from '../../../tasks/effect.js';
import { settle } from '../../../util/async.js';
import { unlessGone } from '../api.js';
import { readThreads, type InlinePost } from '../history/threads.js';
import { writeMarker } from '../marker.js';
import type { Destination } from './comment.js';

const RESOLVE = `mutation ($threadId: ID!) {
  resolveReviewThread(input: { threadId: $threadId }) { clientMutationId }
}`;

async function resolveThreads(commentIds: number[], destination: Destination): Promise<void> {
  const threads = await readThreads(destination);
  for (const id of commentIds) {
    const thread = threads.get(id);
    if (!thread?.viewerCanResolve || thread.isResolved) continue;
    await destination.api.graphql('contents: write', RESOLVE, { threadId: thread.id });
  }
}

/** Says in each inline comment, once, that its finding is fixed or dismissed. */
export async function closeThreads(
  closings: Closing[],
  inline: InlinePost[],
  destination: Destination,
): Promise<void> {
  const { api } = destination;
  const byKey = new Map(closings.map((closing) => [closing.key, closing]));
  const closed: number[] = [];
  for (const { key, post, marker, text } of inline) {
    const closing = byKey.get(key);
    if (!closing || marker.closed) continue;
    const body = [writeMarker({ ...marker, closed: closing.state }), closing.line, text].join(
      '\n\n',
    );
    const { rest } = await api.client('pull-requests: write');
    await unlessGone(rest.pulls.updateReviewComment({ ...api.repo, comment_id: post.id, body }));
    closed.push(post.id);
  }
  // This needs `contents: write`, which a reviewer should not have to be given.
  if (closed.length > 0) await settle(resolveThreads(closed, destination));
}
