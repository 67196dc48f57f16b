import { locationOf, type Finding } from '../../report/report.js';
import { CUT_NOTICE, fit, safeLine, safeMarkdown } from '../../report/safe-markdown.js';
import { code, codeBlock } from '../../util/text.js';
import { MAX_COMMENT_BYTES, type InlineComment } from '../effect.js';

const LABELS = { error: '🔴 Error', warning: '🟡 Warning', notice: '🔵 Notice' };

function heading({ severity, title }: Finding): string {
  return `#### ${LABELS[severity]}: ${safeLine(title)}`;
}

function renderFinding(finding: Finding): string[] {
  const { resolved, message, suggestion } = finding;
  const doubt = resolved ? '' : ' (**unresolved**: no such file or line)';
  const blocks = [heading(finding), code(locationOf(finding)) + doubt, safeMarkdown(message)];
  if (suggestion) blocks.push('Suggested replacement:', codeBlock(suggestion));
  return blocks;
}

export function renderReview(summary: string, findings: Finding[]): string {
  return [safeMarkdown(summary), ...findings.flatMap(renderFinding)].join('\n\n');
}

/** The text and the suggestion each get half of a comment's room. */
export function toInlineComment(finding: Finding): InlineComment {
  const { path, line, end_line: endLine = line, fingerprint, message, suggestion } = finding;
  const room = MAX_COMMENT_BYTES / 2;
  const body = fit(`${heading(finding)}\n\n${message}`, room);
  const comment = { path, line, endLine, fingerprint, body };
  // Models send an empty string for "none", and GitHub would offer that as a deletion.
  if (!suggestion) return comment;
  const fits = Buffer.byteLength(codeBlock(suggestion)) <= room;
  return fits ? { ...comment, suggestion } : { ...comment, body: body + CUT_NOTICE };
}
