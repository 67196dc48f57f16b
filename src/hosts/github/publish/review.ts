import { randomBytes } from 'node:crypto';
import { hunkAt, hunksOf, type Hunk } from '../../../repository/hunks.js';
import type { InlineComment } from '../../../tasks/effect.js';
import { code, codeBlock, count } from '../../../util/text.js';
import { PAGE_SIZE } from '../api.js';
import { listPosts } from '../discussion.js';
import { keyOf, writeMarker } from '../marker.js';
import { ourMarker, type Destination } from './comment.js';

const PERMISSION = 'pull-requests: write';
/** GitHub gives up on a request after ten seconds. */
const MAX_COMMENTS = 200;

interface Anchor {
  line: number;
  side: 'RIGHT';
  start_line?: number;
  start_side?: 'RIGHT';
}

/** One comment outside the diff fails a whole review, and a range must stay within one hunk. */
export function anchorIn(hunks: Hunk[], line: number, endLine: number): Anchor | undefined {
  const hunk = hunkAt(hunks, line) ?? hunks.find(({ first }) => line < first && first <= endLine);
  if (!hunk) return undefined;
  const first = Math.max(line, hunk.first);
  const last = Math.min(endLine, hunk.last);
  const end: Anchor = { line: last, side: 'RIGHT' };
  return first < last ? { ...end, start_line: first, start_side: 'RIGHT' } : end;
}

function bodyOf(comment: InlineComment, anchor: Anchor, checkName: string): string {
  const { line, endLine, fingerprint, body, suggestion } = comment;
  const blocks = [writeMarker({ check: keyOf(checkName), finding: fingerprint }), body];
  // A suggestion replaces exactly the anchored lines, so one for other lines is shown as plain code.
  const isExact = anchor.line === endLine && (anchor.start_line ?? anchor.line) === line;
  if (suggestion) blocks.push(codeBlock(suggestion, isExact ? 'suggestion' : ''));
  return blocks.join('\n\n');
}

/** GitHub judges lines by its own diff, which can differ from git's here. */
async function hunksByFile({ api, thread }: Destination): Promise<Map<string, Hunk[]>> {
  const { paginate, rest } = await api.client(PERMISSION);
  const query = { ...api.repo, pull_number: thread.number, per_page: PAGE_SIZE };
  const files = await paginate(rest.pulls.listFiles, query);
  return new Map(files.map(({ filename, patch = '' }) => [filename, hunksOf(patch)]));
}

/** Posts, as one review, the comments on diff lines that no earlier run has posted. */
export async function postReview(wanted: InlineComment[], destination: Destination): Promise<void> {
  const { api, thread, checkName, commit, currentHead } = destination;
  if (wanted.length === 0 || !commit || commit !== currentHead) return;

  const [hunks, earlier] = await Promise.all([
    hunksByFile(destination),
    listPosts('review comments', thread, api, 'write'),
  ]);
  const posted = new Set(earlier.map((post) => ourMarker(post, destination)?.finding));
  const placed = wanted
    .filter(({ fingerprint }) => !posted.has(fingerprint))
    .flatMap((comment) => {
      const { path, line, endLine } = comment;
      const anchor = anchorIn(hunks.get(path) ?? [], line, endLine);
      return anchor ? { path, ...anchor, body: bodyOf(comment, anchor, checkName) } : [];
    });
  const comments = placed.slice(0, MAX_COMMENTS);
  if (comments.length === 0) return;

  const id = randomBytes(8).toString('hex');
  const marker = writeMarker({ check: keyOf(checkName), review: id });
  const more = placed.length > comments.length ? ' The check has the others.' : '';
  const body = `${marker}\n\n${code(checkName)}: ${count(comments.length, 'new finding')} on the changed lines.${more}`;
  const { rest } = await api.client(PERMISSION, async () => {
    const reviews = await listPosts('reviews', thread, api, 'write');
    return reviews.find((review) => ourMarker(review, destination)?.review === id);
  });
  const review = { commit_id: commit, event: 'COMMENT' as const, body, comments };
  await rest.pulls.createReview({ ...api.repo, pull_number: thread.number, ...review });
}
