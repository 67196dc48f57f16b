import { randomBytes } from 'node:crypto';
import { code, codeBlock, count } from '../util/text.js';
import { hunkAt, hunksOf, type Hunk } from '../context/hunks.js';
import type { Finding } from '../report/report.js';
import * as escapers from '../report/safe-markdown.js';
import { findingTitle } from '../tasks/review.js';
import { MOST_COMMENT_BYTES, ourMarker, type Posting } from './comment.js';
import { keyOf, writeMarker } from './marker.js';
import { listPosts } from './thread.js';

const permission = 'pull-requests: write';
/** GitHub gives up on a request after ten seconds. The most severe findings come first. */
const MOST_COMMENTS = 200;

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
  const [first, last] = [Math.max(line, hunk.first), Math.min(endLine, hunk.last)];
  return {
    line: last,
    side: 'RIGHT',
    ...(first < last && { start_line: first, start_side: 'RIGHT' }),
  };
}

function bodyOf(finding: Finding, anchor: Anchor, checkName: string): string {
  const { line, end_line: endLine = line, message, suggestion, fingerprint } = finding;
  const half = MOST_COMMENT_BYTES / 2;
  // A suggestion replaces exactly the anchored lines, so one for other lines is shown as plain code.
  const exact = anchor.line === endLine && (anchor.start_line ?? anchor.line) === line;
  // Models send an empty string for "none", and GitHub would offer that as a deletion.
  const block = suggestion ? codeBlock(suggestion, exact ? 'suggestion' : '') : '';
  return [
    writeMarker({ check: keyOf(checkName), finding: fingerprint }),
    escapers.fit(`#### ${findingTitle(finding, escapers)}\n\n${message}`, half),
    Buffer.byteLength(block) <= half ? block : escapers.CUT_NOTICE.trim(),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** Posts the findings on diff lines that no earlier run has commented on, as one review. */
export async function postReview(findings: Finding[], posting: Posting): Promise<void> {
  const { api, thread, checkName, commit } = posting;
  const pull_number = thread.number;
  const resolved = findings.filter((finding) => finding.resolved);
  if (resolved.length === 0) return;

  // GitHub judges lines by its own diff, which can differ from git's here.
  const [files, earlier] = await Promise.all([
    api.list(permission, ({ rest }, scope) => rest.pulls.listFiles({ ...scope, pull_number })),
    listPosts('review comments', thread, api, 'write'),
  ]);
  const hunks = new Map(files.map(({ filename, patch = '' }) => [filename, hunksOf(patch)]));
  const posted = new Set(earlier.map((post) => ourMarker(post, posting)?.finding));
  const comments = resolved
    .filter(({ fingerprint }) => !posted.has(fingerprint))
    .flatMap((finding) => {
      const { path, line, end_line: endLine = line } = finding;
      const anchor = anchorIn(hunks.get(path) ?? [], line, endLine);
      return anchor ? { finding, anchor } : [];
    })
    .slice(0, MOST_COMMENTS)
    .map(({ finding, anchor }) => ({
      path: finding.path,
      ...anchor,
      body: bodyOf(finding, anchor, checkName),
    }));
  if (comments.length === 0) return;

  const id = randomBytes(8).toString('hex');
  const marker = writeMarker({ check: keyOf(checkName), review: id });
  const body = `${marker}\n\n${code(checkName)}: ${count(comments.length, 'new finding')} on the changed lines.${comments.length === MOST_COMMENTS ? ' The check has any others.' : ''}`;
  await api.call<unknown>({
    permission,
    send: ({ rest }, scope) =>
      rest.pulls.createReview({
        ...scope,
        pull_number,
        commit_id: commit,
        event: 'COMMENT',
        body,
        comments,
      }),
    landed: async () =>
      (await listPosts('reviews', thread, api, 'write')).find(
        (post) => ourMarker(post, posting)?.review === id,
      ),
  });
}
