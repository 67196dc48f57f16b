import { code, count, KIB, thousands } from '../util/text.js';
import type { Report } from './report.js';
import { fit, safeLine } from './safe-markdown.js';
import type { Severity, Verdict } from './verdict.js';

const GUARD_ICONS = { held: '✅', tripped: '🛑', unproven: '❔' };

const NEXT_STEPS: Partial<Record<Verdict, string>> = {
  violation:
    'Your checkout is untouched and the answer is withheld. Look for text that tells Gemini to write, in the prompt, the pull request or the repository.',
};

/** Rows of one table or list. The report file has the rest. */
const MAX_ROWS = 20;
const MAX_ROW_BYTES = 800;

/** A remark on some lines of a file. */
export interface Annotation {
  path: string;
  line: number;
  endLine?: number;
  severity: Severity;
  title: string;
  message: string;
}

/** A run's report, as its task shows it. */
export interface Presentation {
  report: Report;
  /** The whole of it as safe Markdown, in at most `limit` bytes. */
  page: (limit: number) => string;
  /** The same for a comment. */
  post: (limit: number) => string;
  annotations: Annotation[];
}

/** What was found or made, or else why there is nothing. */
export function headline({ verdict, title = '' }: Report): string {
  const words = title.slice(title.indexOf(' ') + 1);
  return {
    passed: title,
    findings: `❌ ${words}`,
    error: title ? `⚠️ ${words}` : '⚠️ Error: there is no verified answer',
    violation: '🛑 Violation: Gemini tried to go beyond its limits',
    skipped: title || '⏭️ Skipped: Gemini did not run',
  }[verdict];
}

function row(text: string): string {
  return fit(text, MAX_ROW_BYTES, safeLine).replaceAll('\n\n', ' ');
}

function list(items: string[]): string {
  const more = items.length - MAX_ROWS;
  const shown = items.slice(0, MAX_ROWS).map(row);
  if (more > 0) shown.push(`and ${thousands(more)} more, in \`report_file\``);
  return shown.map((item) => `- ${item}`).join('\n');
}

function sentences(items: string[]): string {
  return items.length > 1 ? list(items) : items.map(row).join('');
}

export function folded(title: string, ...parts: string[]): string {
  return `<details><summary>${title}</summary>\n\n${blocks(...parts)}\n\n</details>`;
}

export function blocks(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

function evidence({ guards, tools, tokens, timings, model, cliVersion }: Report): string {
  if (guards.length === 0) return '';
  const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;
  const held = guards.filter(({ status }) => status === 'held').length;
  const { total, ...phases } = timings;
  const calls = tools.map(
    ({ name, success, fail }) => `${code(name)}: ${success} ran, ${fail} failed or blocked`,
  );
  return folded(
    `Evidence: ${held} of ${guards.length} guards clear, ${count(tokens.total, 'token')}, ${seconds(total)}`,
    guards
      .map(({ name, status, evidence }) => `- ${GUARD_ICONS[status]} **${name}.** ${row(evidence)}`)
      .join('\n'),
    '**Tool calls**',
    list(calls) || 'None.',
    '**Run**',
    list([
      `Model ${model ? code(model) : 'unknown'}, Gemini CLI ${code(cliVersion ?? '')}`,
      `Tokens: ${thousands(tokens.input)} in (${thousands(tokens.cached)} cached), ${thousands(tokens.output)} out`,
      `Time: ${Object.entries(phases)
        .map(([phase, ms]) => `${phase} ${seconds(ms)}`)
        .join(', ')}`,
    ]),
  );
}

function leftOut({ leftOut: items }: Report): string {
  if (items.length === 0) return '';
  const rows = items.map(({ path, reason }) => `${code(path)}: ${reason}`);
  return folded(`Left out: ${count(items.length, 'item')}`, list(rows));
}

/**
 * The report as Markdown of at most `limit` bytes: the verdict, the answer, then the detail. A task
 * can show its answer through a `body` of its own, which must be safe and fit in `room` bytes.
 */
export function renderPage(
  report: Report,
  limit: number,
  body = (room: number): string => fit(report.answer, room),
): string {
  const { verdict, reasons, notes } = report;
  const top = blocks(
    `## ${headline(report)}`,
    sentences(reasons),
    NEXT_STEPS[verdict],
    sentences(notes),
  );
  const bottom = blocks(leftOut(report), evidence(report));

  const room = Math.max(KIB, limit - Buffer.byteLength(top + bottom) - KIB);
  return blocks(top, body(room), bottom);
}

/** A comment leaves the guards' evidence to the check and the job summary, unless one has failed. */
export const renderPost: typeof renderPage = (report, limit, body) => {
  const isClear = report.guards.every(({ status }) => status === 'held');
  return renderPage(isClear ? { ...report, guards: [] } : report, limit, body);
};

/** The verdict and its first reason, on one short line. */
export function renderLine(report: Report): string {
  return `**${headline(report)}.** ${row(report.reasons[0] ?? '')}`;
}

/** The page, with a withheld answer below it. Nothing that is posted may use this. */
export function renderJobSummary(
  { withheldAnswer }: Report,
  page: (limit: number) => string,
  limit: number,
): string {
  if (!withheldAnswer) return page(limit);
  const answer = folded(
    '⚠️ The withheld answer, from a run with a violation',
    'Nothing that Gemini tried has run, and this answer was not posted. Do not trust it: whatever made Gemini try may have shaped it too.',
    fit(withheldAnswer, limit / 2 - KIB),
  );
  return blocks(page(limit / 2), answer);
}
