// A review as a linter would print it, so that an editor or a terminal can jump to each place.
import type { styleText } from 'node:util';
import type { Finding, Report } from '../../report/report.js';
import type { GivenReview } from '../../tasks/review/answer.js';
import { escapeCommands } from '../../util/log.js';
import { oneLine } from '../../util/text.js';

export type Style = Extract<Parameters<typeof styleText>[0], string>;
export type Paint = (style: Style, text: string) => string;

const COLOURS = { error: 'red', warning: 'yellow', notice: 'blue' } as const;

/** The text is the model's or a file's, so it loses what a terminal or a CI log would obey. */
function indent(text: string, gutter: (index: number) => string): string {
  const lines = escapeCommands(text.trimEnd()).split('\n');
  return lines.map((line, index) => `${gutter(index)}${line}`.trimEnd()).join('\n');
}

function describe(finding: Finding, path: string, paint: Paint): string {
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

/** `toPath` turns a path from the repository's root into one from the current folder. */
export function listFindings(
  { title = '', result, findings = [] }: Report,
  toPath: (file: string) => string,
  paint: Paint,
): string {
  const { summary } = result as GivenReview;
  const blocks = findings.map((finding) =>
    describe(finding, finding.resolved ? toPath(finding.path) : finding.path, paint),
  );
  return [escapeCommands(summary), ...blocks, paint('bold', title)].join('\n\n');
}
