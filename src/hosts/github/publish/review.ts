import { randomBytes } from 'node:crypto';
import { hunkTouching, parsePatch, removedLines, type Hunk } from '../../../repository/hunks.js';
import type { Effect, InlineComment } from '../../../tasks/effect.js';
import { code, codeBlock, count } from '../../../util/text.js';
import { PAGE_SIZE, unlessGone } from '../api.js';
import { listPosts } from '../discussion.js';
import { keyOf, writeMarker } from '../marker.js';
import { ourMarker } from '../history/identity.js';
import { ourInlinePosts } from '../history/threads.js';
import { closeThreads } from './closings.js';
import type { Destination } from './comment.js';

const PERMISSION = 'pull-requests: write';

interface Anchor {
  line: number;
  side: 'LEFT' | 'RIGHT';
  start_line?: number;
  start_side?: 'RIGHT';
}

/** One comment outside the diff fails a whole review, and a range must stay within one hunk. */
export function anchorIn(hunks: Hunk[], line: number, endLine: number): Anchor | undefined {
  const hunk = hunkTouching(hunks, line, endLine);
  if (!hunk) return undefined;
  const first = Math.max(line, hunk.first);
  const last = Math.min(endLine, hunk.last);
  const end: Anchor = { line: last, side: 'RIGHT' };
  return first < last ? { ...end, start_line: first, start_side: 'RIGHT' } : end;
}

function anchorOf(comment: InlineComment, hunks: Hunk[]): Anchor | undefined {
  const { line, endLine, isOnDeletedFile } = comment;
  if (!isOnDeletedFile) return anchorIn(hunks, line, endLine);
  return line <= removedLines(hunks).length ? { line, side: 'LEFT' } : undefined;
}

/** One click replaces the anchored lines, and GitHub cannot do that across a removed line. */
function canCommit({ line, endLine }: InlineComment, anchor: Anchor, hunks: Hunk[]): boolean {
  const isWholeRange = anchor.line === endLine && (anchor.start_line ?? anchor.line) === line;
  return (
    isWholeRange && !removedLines(hunks).some(({ number }) => line < number && number <= endLine)
  );
}

function bodyOf(comment: InlineComment, anchor: Anchor, hunks: Hunk[], checkName: string): string {
  const { key, id, body, suggestion } = comment;
  const blocks = [writeMarker({ check: keyOf(checkName), finding: key, id }), body];
  const isOneClick = suggestion?.isExact && canCommit(comment, anchor, hunks);
  if (suggestion) blocks.push(codeBlock(suggestion.text, isOneClick ? 'suggestion' : ''));
  return blocks.join('\n\n');
}

/** GitHub judges lines by its own diff, which can differ from git's here. */
async function hunksByFile({ api, thread }: Destination): Promise<Map<string, Hunk[]>> {
  const { paginate, rest } = await api.client(PERMISSION);
  const query = { ...api.repo, pull_number: thread.number, per_page: PAGE_SIZE };
  const files = await paginate(rest.pulls.listFiles, query);
  return new Map(files.map(({ filename, patch = '' }) => [filename, parsePatch(patch).hunks]));
}

/** A run at the same moment may have posted the same findings. The earlier review keeps them. */
async function deleteRepeats(reviewId: number, destination: Destination): Promise<void> {
  const { api, thread } = destination;
  const posts = await listPosts('review comments', thread, api, 'write');
  const firstReviews = new Map<string, number>();
  for (const post of posts.sort((a, b) => a.id - b.id)) {
    const finding = ourMarker(post, destination)?.finding;
    const review = post.pull_request_review_id ?? 0;
    if (!finding) continue;
    const first = firstReviews.get(finding) ?? review;
    firstReviews.set(finding, first);
    if (review === first || review !== reviewId) continue;
    const { rest } = await api.client(PERMISSION);
    await unlessGone(rest.pulls.deleteReviewComment({ ...api.repo, comment_id: post.id }));
  }
}

/** Posts the comments that GitHub's diff has a place for, as one review. */
async function postNew(wanted: InlineComment[], destination: Destination): Promise<void> {
  const { api, thread, checkName, commit } = destination;
  const hunks = await hunksByFile(destination);
  const comments = wanted.flatMap((comment) => {
    const { path } = comment;
    const own = hunks.get(path) ?? [];
    const anchor = anchorOf(comment, own);
    return anchor ? { path, ...anchor, body: bodyOf(comment, anchor, own, checkName) } : [];
  });
  if (comments.length === 0) return;

  const id = randomBytes(8).toString('hex');
  const marker = writeMarker({ check: keyOf(checkName), review: id });
  const body = `${marker}\n\n${code(checkName)}: ${count(comments.length, 'new finding')} on the changed lines. The check has all findings.`;
  const { rest } = await api.client(PERMISSION, async () => {
    const reviews = await listPosts('reviews', thread, api, 'write');
    return reviews.find((review) => ourMarker(review, destination)?.review === id);
  });
  const review = { commit_id: commit, event: 'COMMENT' as const, body, comments };
  const { data } = await rest.pulls.createReview({
    ...api.repo,
    pull_number: thread.number,
    ...review,
  });
  await deleteRepeats(data.id, destination);
}

/** Brings the inline comments up to date. Each finding is posted once. */
export async function postReview(
  { comments, closings }: Extract<Effect, { kind: 'review' }>,
  destination: Destination,
): Promise<void> {
  const { api, thread, commit, currentHead } = destination;
  if (comments.length + closings.length === 0 || !commit) return;
  const posts = await listPosts('review comments', thread, api, 'write');
  const inline = ourInlinePosts(posts, destination);
  const posted = new Set<string | undefined>(inline.map(({ key }) => key));
  const unposted = comments.filter(({ key }) => !posted.has(key));
  if (unposted.length > 0 && commit === currentHead) await postNew(unposted, destination);
  await closeThreads(closings, inline, destination);
}
