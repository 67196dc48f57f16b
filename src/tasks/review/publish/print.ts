// A review as a linter would print it, so that an editor or a terminal can jump to each place.
import { escapeCommands } from '../../../util/log.js';
import { oneLine } from '../../../util/text.js';
import type { ReportOf, Terminal } from '../../task.js';
import type { Finding } from '../finding.js';
import type { ReviewResult } from '../result.js';

const COLOURS = { error: 'red', warning: 'yellow', notice: 'blue' } as const;

/** The text is the model's or a file's, so it loses what a terminal or a CI log would obey. */
function indent(text: string, gutter: (index: number) => string): string {
  const lines = escapeCommands(text.trimEnd()).split('\n');
  return lines.map((line, index) => `${gutter(index)}${line}`.trimEnd()).join('\n');
}

function describe(finding: Finding, path: string, paint: Terminal['paint']): string {
  const { line, severity, title, message, code, suggestion, resolved } = finding;
  const place = paint('bold', escapeCommands(`${oneLine(path, 1_000)}:${line}:`));
  const remark = resolved ? '' : ' (no such file or line)';
  const heading = `${place} ${paint(COLOURS[severity], `${severity}:`)} ${escapeCommands(oneLine(title))}${remark}`;
  const blocks = [heading];
  if (code) {
    blocks.push(indent(code, (index) => paint('dim', `${String(line + index).padStart(6)} | `)));
  }
  blocks.push(indent(message, () => '  '));
  if (suggestion) {
    blocks.push(
      '  Suggested code:',
      indent(suggestion, () => paint('green', '       | ')),
    );
  }
  return blocks.join('\n');
}

export function listFindings(
  { title = '', result, findings = [] }: ReportOf<ReviewResult>,
  { toPath, paint }: Terminal,
): string {
  const blocks = findings.map((finding) =>
    describe(finding, finding.resolved ? toPath(finding.path) : finding.path, paint),
  );
  return [escapeCommands(result?.summary ?? ''), ...blocks, paint('bold', title)].join('\n\n');
}
