// What GitHub refuses with a 422. Written apart from src/, so that the two can disagree.
import { git } from './files.js';

const MAX_FILES = 3000;
const MAX_PATCH_LINES = 3000;
const cache = new Map();

/** The files of the pull request. GitHub gives no `patch` for a binary or a large one. */
export function pullFiles({ origin, pull }) {
  const range = `${pull.base.sha}...${pull.head.sha}`;
  if (!cache.has(range)) {
    const sections = `\n${git(origin, '-c', 'core.quotePath=false', 'diff', range)}`
      .split('\ndiff --git ')
      .slice(1);
    const files = sections.slice(0, MAX_FILES).map((section) => {
      const filename = / b\/(.*)/.exec(section)[1];
      const patch = section.slice(section.indexOf('\n@@') + 1);
      const shown = section.includes('\n@@') && patch.split('\n').length <= MAX_PATCH_LINES;
      return { filename, patch: shown ? patch : undefined };
    });
    cache.set(range, files);
  }
  return cache.get(range);
}

/** For each line that a patch shows of one side's file, the number of its hunk. */
export function hunkByLine(patch = '', side = 'RIGHT') {
  const sign = side === 'LEFT' ? '-' : '+';
  const hunks = new Map();
  let [hunk, line] = [0, 0];
  for (const text of patch.split('\n')) {
    if (text.startsWith('@@')) [hunk, line] = [hunk + 1, parseInt(text.split(sign)[1])];
    else if (hunk > 0 && [' ', sign].includes(text[0])) hunks.set(line++, hunk);
  }
  return hunks;
}

export function commentProblem({ body }) {
  if (!body) return 'Body cannot be blank';
  return body.length > 65_536 && 'Body is too long (maximum is 65536 characters)';
}

export function reviewCommentProblem(comment, patch) {
  const { line, start_line: start } = comment;
  const hunks = hunkByLine(patch, comment.side);
  if (!hunks.has(line)) return 'Line could not be resolved';
  if (start !== undefined && (start >= line || hunks.get(start) !== hunks.get(line))) {
    return 'start_line must precede the line, in the same hunk';
  }
  return commentProblem(comment);
}

export function reviewProblem(review, files) {
  if (review.event !== 'COMMENT') return 'Only a COMMENT review is expected here';
  // GitHub names no limit, and its users report failures from about here.
  if (review.comments.length >= 100) return 'was submitted too quickly';
  const patches = new Map(files.map(({ filename, patch }) => [filename, patch]));
  const problems = review.comments.map((comment) =>
    reviewCommentProblem(comment, patches.get(comment.path)),
  );
  return commentProblem(review) || problems.find(Boolean);
}

export function checkProblem({ status, conclusion, output }) {
  if (status === 'completed' && !conclusion) return 'A completed check needs a conclusion';
  if (!output) return false;
  const { title, summary, annotations = [] } = output;
  if (!title || !summary) return 'An output needs a title and a summary';
  if (Buffer.byteLength(summary) > 65_535) return 'Only 65535 characters are allowed';
  if (annotations.length > 50) return 'No more than 50 annotations are allowed';
  const isBad = (note) =>
    !note.message ||
    Buffer.byteLength(note.message) > 64_000 ||
    note.title.length > 255 ||
    !(note.start_line >= 1 && note.end_line >= note.start_line) ||
    !['notice', 'warning', 'failure'].includes(note.annotation_level);
  return annotations.some(isBad) && 'Invalid annotation';
}

/** GitHub shows a review comment under its hunk, cut off at the comment's line. */
export function diffHunkOf({ path, line, side }, files) {
  const { patch } = files.find(({ filename }) => filename === path);
  const rows = patch.split('\n');
  const index = rows.findIndex((_, at) =>
    hunkByLine(rows.slice(0, at + 1).join('\n'), side).has(line),
  );
  const start = rows.findLastIndex((row, at) => at < index && row.startsWith('@@'));
  return rows.slice(start, index + 1).join('\n');
}

/** A review comment moves with its line, and has no line once a push has changed that. */
export function lineNow(comment, { origin, pull }) {
  const { original_commit_id: from, original_line: line, path } = comment;
  if (!from || from === pull.head.sha) return comment.line;
  const key = [from, pull.head.sha, path].join();
  if (!cache.has(key)) cache.set(key, git(origin, 'diff', '-U0', from, pull.head.sha, '--', path));
  let shift = 0;
  for (const hunk of cache.get(key).matchAll(/^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))?/gm)) {
    const [start, removed, added] = hunk.slice(1).map((number) => Number(number ?? 1));
    if (line >= start && line < start + removed) return null;
    if (line > start) shift += added - removed;
  }
  return line + shift;
}

/** The messages are GitHub's own. */
export function statusProblem({ state, description = '' }) {
  if (!['error', 'failure', 'pending', 'success'].includes(state)) return 'Validation Failed';
  if (description.length > 140) return 'description is too long (maximum is 140 characters)';
  return /[^\0-\uffff]/u.test(description) && "description doesn't accept 4-byte Unicode";
}
