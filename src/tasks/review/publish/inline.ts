// A finding's inline comment: it is posted once, and says so when the finding is fixed or dismissed.
import { randomBytes } from 'node:crypto';
import { MAX_COMMENT_BYTES, type DiffPosition } from '../../../forge/forge.js';
import { keyOf, writeMarker } from '../../../forge/marker.js';
import { ourMarker, type Identity } from '../../../forge/posts.js';
import { CUT_NOTICE, fit } from '../../../report/safe-markdown.js';
import { hunkTouching, parsePatch, removedLines, type Hunk } from '../../../repository/hunks.js';
import { settle } from '../../../util/async.js';
import { code, codeBlock, count, KIB } from '../../../util/text.js';
import type { Finding, TrackedFinding } from '../finding.js';
import { ourInlinePosts, type InlinePost } from '../ledger/inline-posts.js';
import { fateOf, heading } from './render.js';

/** Only a pull request's finding has a key. */
type KeyedFinding = Finding & Partial<TrackedFinding>;

/** The text and the suggestion each get half of a comment's room. */
const ROOM = MAX_COMMENT_BYTES / 2 - KIB;

function keyOfFinding({ key, fingerprint }: KeyedFinding): string | undefined {
  return key ?? fingerprint;
}

/** One comment outside the diff fails a whole review, and a range must stay within one hunk. */
export function positionIn(hunks: Hunk[], line: number, endLine: number): DiffPosition | undefined {
  const hunk = hunkTouching(hunks, line, endLine);
  if (!hunk) return undefined;
  const first = Math.max(line, hunk.first);
  const last = Math.min(endLine, hunk.last);
  const end: DiffPosition = { line: last, side: 'RIGHT' };
  return first < last ? { ...end, start_line: first, start_side: 'RIGHT' } : end;
}

function positionOf(
  { line, end_line: endLine = line, deleted }: Finding,
  hunks: Hunk[],
): DiffPosition | undefined {
  if (!deleted) return positionIn(hunks, line, endLine);
  return line <= removedLines(hunks).length ? { line, side: 'LEFT' } : undefined;
}

/** One click replaces the comment's lines, and GitHub cannot do that across a removed line. */
function canCommit(finding: Finding, position: DiffPosition, hunks: Hunk[]): boolean {
  const { line, end_line: endLine = line, exactSuggestion } = finding;
  const isWholeRange = position.line === endLine && (position.start_line ?? position.line) === line;
  const spansRemoval = removedLines(hunks).some(({ number }) => line < number && number <= endLine);
  return exactSuggestion === true && isWholeRange && !spansRemoval;
}

function bodyOf(finding: KeyedFinding, isOneClick: boolean, checkName: string): string {
  const { id, message, suggestion } = finding;
  const marker = writeMarker({ check: keyOf(checkName), finding: keyOfFinding(finding), id });
  const text = `${marker}\n\n${fit(`${heading(finding)}\n\n${message}`, ROOM)}`;
  if (!suggestion) return text;
  const block = codeBlock(suggestion, isOneClick ? 'suggestion' : '');
  return Buffer.byteLength(block) > ROOM ? text + CUT_NOTICE : `${text}\n\n${block}`;
}

/** A run at the same moment may have posted the same findings. The earlier review keeps them. */
async function deleteRepeats(ownReview: number, identity: Identity): Promise<void> {
  const posts = await identity.discussion.list('inline');
  const firstReviews = new Map<string, number | undefined>();
  for (const post of posts.sort((a, b) => a.id - b.id)) {
    const key = ourMarker(post, identity)?.finding;
    if (!key) continue;
    if (!firstReviews.has(key)) firstReviews.set(key, post.reviewId);
    const isRepeat = post.reviewId === ownReview && firstReviews.get(key) !== ownReview;
    if (isRepeat) await identity.discussion.remove(post);
  }
}

/** Posts the findings that the forge's own diff has a place for, as one review. */
async function postNew(
  findings: KeyedFinding[],
  commit: string,
  identity: Identity,
): Promise<void> {
  const { discussion, checkName } = identity;
  const patches = await discussion.patches();
  const comments = findings.flatMap((finding) => {
    const { hunks } = parsePatch(patches.get(finding.path) ?? '');
    const position = positionOf(finding, hunks);
    if (!position) return [];
    const body = bodyOf(finding, canCommit(finding, position, hunks), checkName);
    return { path: finding.path, ...position, body };
  });
  if (comments.length === 0) return;

  const marker = writeMarker({ check: keyOf(checkName), review: randomBytes(8).toString('hex') });
  const body = `${marker}\n\n${code(checkName)}: ${count(comments.length, 'new finding')} on the changed lines. The check has all findings.`;
  await deleteRepeats(await discussion.review({ commit, body, comments }), identity);
}

async function close(
  findings: TrackedFinding[],
  inline: InlinePost[],
  { discussion }: Identity,
): Promise<void> {
  const byKey = new Map(findings.map((finding) => [finding.key, finding]));
  const closed: number[] = [];
  for (const { key, post, marker, text } of inline) {
    const finding = byKey.get(key);
    if (!finding || marker.closed) continue;
    const blocks = [writeMarker({ ...marker, closed: finding.state }), fateOf(finding), text];
    await discussion.edit(post, blocks.join('\n\n'));
    closed.push(post.id);
  }
  // This needs `contents: write`, which a reviewer should not have to be given.
  if (closed.length > 0) await settle(discussion.resolve(closed));
}

/** `open` has the findings that should have an inline comment, the most important first. */
export async function updateInline(
  open: KeyedFinding[],
  closed: TrackedFinding[],
  commit: string,
  identity: Identity,
): Promise<void> {
  if (open.length + closed.length === 0) return;
  const inline = ourInlinePosts(await identity.discussion.list('inline'), identity);
  const posted = new Set<string | undefined>(inline.map(({ key }) => key));
  const unposted = open.filter((finding) => !posted.has(keyOfFinding(finding)));
  if (unposted.length > 0 && commit === identity.currentHead) {
    await postNew(unposted, commit, identity);
  }
  await close(closed, inline, identity);
}
