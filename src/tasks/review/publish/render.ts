import { folded as fold } from '../../../report/page.js';
import { CUT_NOTICE, fit, safeLine, safeMarkdown } from '../../../report/safe-markdown.js';
import { SEVERITIES } from '../../../report/verdict.js';
import { clip, code, codeBlock, count, KIB, oneLine, thousands } from '../../../util/text.js';
import { locationOf, type Coverage, type Finding, type TrackedFinding } from '../finding.js';
import type { Review } from '../result.js';

const ICONS = { error: '🔴', warning: '🟡', notice: '🔵' };
const LABELS = { error: 'Error', warning: 'Warning', notice: 'Notice' };
const MAX_TITLE_BYTES = 200;
const MAX_LOGINS = 3;
/** GitHub refuses a large review whole, with a 403 or a 502, and names no limit. */
const MAX_INLINE_COMMENTS = 30;

/** Its findings have the most severe first. */
type ReviewView = Omit<Review, 'notes' | 'cutShort'>;

function isOpen(finding: Finding & Partial<TrackedFinding>): boolean {
  return finding.state === 'open';
}

/** The findings that should have an inline comment. A new one must not wait behind old ones. */
export function inlineOrder(findings: Finding[]): Finding[] {
  const inDiff = findings.filter((finding) => finding.inDiff);
  const newFirst = inDiff.toSorted((a, b) => Number(isOpen(a)) - Number(isOpen(b)));
  return newFirst.slice(0, MAX_INLINE_COMMENTS);
}

/** Such as "a, b and c". */
function joined(items: string[]): string {
  return items.join(', ').replace(/, (?!.*, )/, ' and ');
}

/** Such as "1 error and 2 warnings". */
function countBySeverity(findings: Finding[]): string {
  const counts = SEVERITIES.toReversed().flatMap((severity) => {
    const amount = findings.filter((finding) => finding.severity === severity).length;
    return amount > 0 ? count(amount, severity) : [];
  });
  return joined(counts);
}

/** How many findings are dismissed, and by whom. Empty when none is. */
function describeDismissals(closed: TrackedFinding[]): string {
  const dismissed = closed.filter(({ dismissal }) => dismissal);
  if (dismissed.length === 0) return '';
  const logins = [...new Set(dismissed.flatMap(({ dismissal }) => dismissal?.by ?? []))];
  const who = logins.length > MAX_LOGINS ? `${logins.length} people` : joined(logins);
  return `${countBySeverity(dismissed)} dismissed by ${who}`;
}

/** Such as "🔴 1 error and 2 warnings". `findings` has the most severe first. */
export function titleOf({ findings, closedFindings = [], cutShort }: Review): string {
  const [worst] = findings;
  const parts = [countBySeverity(findings), describeDismissals(closedFindings)].filter(Boolean);
  if (parts.length === 0) {
    return cutShort ? '⚠️ No findings in an incomplete review' : '✅ No findings';
  }
  const icon = worst ? ICONS[worst.severity] : '🔕';
  return `${icon} ${parts.join('; ')}${cutShort ? ', in an incomplete review' : ''}`;
}

/** Such as "Error F2". */
function labelOf({ severity, id }: Finding): string {
  return id ? `${LABELS[severity]} ${id}` : LABELS[severity];
}

export function heading(finding: Finding): string {
  return `#### ${ICONS[finding.severity]} ${labelOf(finding)}: ${safeLine(finding.title)}`;
}

/** How a finding came to stand no longer. */
export function fateOf({ fixedIn, dismissal }: TrackedFinding): string {
  if (!dismissal) return fixedIn ? `✅ Fixed in ${fixedIn.slice(0, 7)}.` : '✅ Fixed.';
  const reason = safeLine(oneLine(dismissal.reason));
  return `🔕 Dismissed by ${code(dismissal.by)}${reason ? `: ${reason}` : '.'}`;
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

function describeCoverage({ changed, reviewed, unreviewed, since }: Coverage): string {
  const from = since?.slice(0, 7);
  if (from && changed === 0) return `Nothing to review has changed since ${from}.`;
  const files = from
    ? `${count(changed, 'file')} changed since ${from}`
    : count(changed, 'changed file');
  const rest = reviewed + unreviewed.length < changed ? ' See "Left out" for the rest.' : '';
  return `Reviewed ${thousands(reviewed)} of ${files}.${rest}`;
}

/** Such as "**1 new, 2 open, 3 fixed.**" Empty until a pull request has an earlier finding. */
function describeStates({ findings, closedFindings = [], progress }: ReviewView): string {
  const open = findings.filter(isOpen).length;
  const counts = {
    new: findings.length - open,
    open,
    fixed: closedFindings.filter(({ fixedIn }) => fixedIn === progress?.commit).length,
    dismissed: closedFindings.filter(({ dismissal }) => dismissal).length,
  };
  if (counts.open + counts.fixed + counts.dismissed === 0) return '';
  const parts = Object.entries(counts).filter(([, amount]) => amount > 0);
  return `**${parts.map(([state, amount]) => `${thousands(amount)} ${state}`).join(', ')}.**`;
}

function statusOf(view: ReviewView): string {
  const { coverage } = view;
  return [describeStates(view), coverage && describeCoverage(coverage)].filter(Boolean).join(' ');
}

/** The whole review, for the job summary, the check, the outputs and a terminal. */
export function renderReview(view: ReviewView): string {
  const blocks = [safeMarkdown(view.summary), statusOf(view), ...view.findings.map(detailOf)];
  return blocks.filter(Boolean).join('\n\n');
}

/** Renders as many findings as fit in `room` bytes. One that is too long by itself is passed over. */
function renderWithin<T>(findings: T[], room: number, render: (finding: T) => string): string[] {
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

function shortTitle({ title }: Finding): string {
  return safeLine(clip(title, MAX_TITLE_BYTES));
}

function lineOf(finding: Finding): string {
  const label = `${ICONS[finding.severity]} **${labelOf(finding)}**`;
  const age = isOpen(finding) ? ' _(still open)_' : '';
  return `- ${label} in ${placeOf(finding)}: ${shortTitle(finding)}${age}`;
}

function closedLineOf(finding: TrackedFinding): string {
  return `- **${labelOf(finding)}** in ${code(finding.path)}: ${shortTitle(finding)} · ${fateOf(finding)}`;
}

/** The review for a comment: a line for each finding, with what inline comments also say folded away. */
export function renderComment(view: ReviewView, room: number): string {
  const { summary, findings, closedFindings = [] } = view;
  const inline = new Set(inlineOrder(findings));
  const others = findings.filter((finding) => !inline.has(finding));
  const blocks = [fit(summary, room / 10), statusOf(view)];
  const left = (): number => room - Buffer.byteLength(blocks.join('\n\n')) - KIB;

  const lines = renderWithin(findings, left() / 2, lineOf);
  blocks.push(lines.join('\n'));
  const open = renderWithin(others, left(), detailOf);
  blocks.push(...open);
  const folded = renderWithin([...inline], left(), detailOf);
  if (folded.length > 0) {
    blocks.push(
      fold(`Details of the ${count(folded.length, 'finding')} on the changed lines`, ...folded),
    );
  }
  const closed = renderWithin(closedFindings.toReversed(), left(), closedLineOf);
  if (closed.length > 0) {
    blocks.push(fold(`Fixed or dismissed: ${thousands(closedFindings.length)}`, closed.join('\n')));
  }
  const isCut = lines.length < findings.length || open.length + folded.length < findings.length;
  return blocks.filter(Boolean).join('\n\n') + (isCut ? CUT_NOTICE : '');
}
