// Tells the model of a pull request's earlier findings.
import type { Comment } from '../../../prompt/subject.js';
import type { UntrustedText } from '../../../prompt/untrusted.js';
import { visibleText } from '../../../prompt/visible-text.js';
import type { Repository } from '../../../repository/repository.js';
import { clip, KIB } from '../../../util/text.js';
import type { TrackedFinding } from '../finding.js';
import { EARLIER } from './instructions.js';

/** The rest goes into a file that the model can read. */
const INLINE_BYTES = 40 * KIB;
const MAX_REPLY_BYTES = 4 * KIB;

export interface EarlierFinding extends TrackedFinding {
  replies: Comment[];
}

function describe(finding: EarlierFinding, repository: Repository): string {
  const { id, state, line, title, message, dismissal } = finding;
  const replies = finding.replies.map(
    ({ author, body, isOurs }) =>
      `${isOurs ? '(you)' : author}: ${visibleText(clip(body, MAX_REPLY_BYTES))}`,
  );
  return JSON.stringify({
    id,
    status: state === 'dismissed' ? state : 'open',
    path: repository.toModelPath(finding.path),
    line,
    quote: finding.quote ?? finding.code,
    title,
    message,
    reason: dismissal?.reason || undefined,
    replies: replies.length > 0 ? replies : undefined,
  });
}

/** `findings` has the most relevant first. Empty when there are none. */
export function describeEarlier(
  findings: EarlierFinding[],
  repository: Repository,
  untrusted: UntrustedText,
): string {
  if (findings.length === 0) return '';
  const inline: string[] = [];
  const attached: string[] = [];
  let size = 0;
  for (const finding of findings) {
    const row = describe(finding, repository);
    size += Buffer.byteLength(row);
    (size <= INLINE_BYTES ? inline : attached).push(row);
  }
  const label = 'earlier findings';
  const blocks = [EARLIER, untrusted.mark(label, inline.join('\n'))];
  if (attached.length > 0) {
    blocks.push(`More are in ${untrusted.attach(label, attached.join('\n'))}`);
  }
  return blocks.join('\n\n');
}
