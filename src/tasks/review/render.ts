import { locationOf, type Coverage, type Finding } from '../../report/report.js';
import { CUT_NOTICE, fit, safeLine, safeMarkdown } from '../../report/safe-markdown.js';
import { SEVERITIES } from '../../report/verdict.js';
import { clip, code, codeBlock, count, KIB, thousands } from '../../util/text.js';
import { MAX_COMMENT_BYTES, MAX_INLINE_COMMENTS, type InlineComment } from '../effect.js';

const ICONS = { error: '🔴', warning: '🟡', notice: '🔵' };
const LABELS = { error: 'Error', warning: 'Warning', notice: 'Notice' };
const MAX_TITLE_BYTES = 200;

/** Such as "🔴 1 error and 2 warnings". `findings` has the most severe first. */
export function titleOf(findings: Finding[], isComplete: boolean): string {
  const [worst] = findings;
  if (!worst) return isComplete ? '✅ No findings' : '⚠️ No findings in an incomplete review';
  const counts = SEVERITIES.toReversed().flatMap((severity) => {
    const amount = findings.filter((finding) => finding.severity === severity).length;
    return amount > 0 ? count(amount, severity) : [];
  });
  const list = counts.join(', ').replace(/, (?!.*, )/, ' and ');
  return `${ICONS[worst.severity]} ${list}${isComplete ? '' : ', in an incomplete review'}`;
}

function heading({ severity, title }: Finding): string {
  return `#### ${ICONS[severity]} ${LABELS[severity]}: ${safeLine(title)}`;
}

function placeOf(finding: Finding): string {
  const name = code(locationOf(finding));
  if (!finding.resolved) return `${name} (**unresolved**: no such file or line)`;
  const link = finding.url ? `[${name}](${finding.url})` : name;
  return finding.deleted ? `${link} (deleted)` : link;
}

function detailOf(finding: Finding): string {
  const blocks = [heading(finding), placeOf(finding), safeMarkdown(finding.message)];
  if (finding.suggestion) blocks.push('Suggested code:', codeBlock(finding.suggestion));
  return blocks.join('\n\n');
}

function coverageLine(coverage: Coverage | undefined): string[] {
  if (!coverage) return [];
  return [
    `Reviewed ${thousands(coverage.reviewed)} of ${count(coverage.changed, 'changed file')}.`,
  ];
}

/** The whole review, for the job summary, the check, the outputs and a terminal. */
export function renderReview(summary: string, findings: Finding[], coverage?: Coverage): string {
  return [safeMarkdown(summary), ...coverageLine(coverage), ...findings.map(detailOf)].join('\n\n');
}

/** Renders as many findings as fit in `room` bytes. One that is too long by itself is passed over. */
function renderWithin(
  findings: Finding[],
  room: number,
  render: (finding: Finding) => string,
): string[] {
  const shown: string[] = [];
  let left = room;
  for (const finding of findings) {
    if (left < KIB / 4) break;
    const text = render(finding);
    const size = Buffer.byteLength(text) + 2;
    if (size > left) continue;
    shown.push(text);
    left -= size;
  }
  return shown;
}

function lineOf(finding: Finding): string {
  const { severity, title } = finding;
  return `- ${ICONS[severity]} **${LABELS[severity]}** in ${placeOf(finding)}: ${safeLine(clip(title, MAX_TITLE_BYTES))}`;
}

/** The review for a comment: a line for each finding, with what inline comments also say folded away. */
export function renderComment(
  { summary, findings, coverage }: { summary: string; findings: Finding[]; coverage?: Coverage },
  room: number,
): string {
  const inline = new Set(findings.filter(({ inDiff }) => inDiff).slice(0, MAX_INLINE_COMMENTS));
  const others = findings.filter((finding) => !inline.has(finding));
  const blocks = [fit(summary, room / 10), ...coverageLine(coverage)];
  const left = (): number => room - Buffer.byteLength(blocks.join('\n\n')) - KIB;

  const lines = renderWithin(findings, left() / 2, lineOf);
  blocks.push(lines.join('\n'));
  const open = renderWithin(others, left(), detailOf);
  blocks.push(...open);
  const folded = renderWithin([...inline], left(), detailOf);
  if (folded.length > 0) {
    const label = `Details of the ${count(folded.length, 'finding')} on the changed lines`;
    blocks.push(`<details><summary>${label}</summary>`, ...folded, '</details>');
  }
  const isCut = lines.length < findings.length || open.length + folded.length < findings.length;
  return blocks.filter(Boolean).join('\n\n') + (isCut ? CUT_NOTICE : '');
}

/** The text and the suggestion each get half of a comment's room. */
export function toInlineComment(finding: Finding): InlineComment {
  const { path, line, end_line: endLine = line, fingerprint, message, suggestion } = finding;
  const room = MAX_COMMENT_BYTES / 2;
  const body = fit(`${heading(finding)}\n\n${message}`, room);
  const comment = { path, line, endLine, fingerprint, body, isOnDeletedFile: finding.deleted };
  if (!suggestion) return comment;
  if (Buffer.byteLength(codeBlock(suggestion)) > room) {
    return { ...comment, body: body + CUT_NOTICE };
  }
  return {
    ...comment,
    suggestion: { text: suggestion, isExact: finding.exactSuggestion === true },
  };
}
