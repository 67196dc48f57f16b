// Each issue has a conversation of its own, so the text of one cannot choose the labels of another.
import * as z from 'zod';
import type { Issues, ItemText, Label } from '../../forge/forge.js';
import { RequestWriter } from '../../prompt/request.js';
import type { Subject } from '../../prompt/subject.js';
import { visibleText } from '../../prompt/visible-text.js';
import { settle } from '../../util/async.js';
import { Failure, messageOf } from '../../util/failure.js';
import { clip, KIB, oneLine } from '../../util/text.js';
import { zodFormat } from '../formats/json.js';
import type { TaskContext } from '../task.js';
import { findCandidates } from './duplicates.js';
import { keepAllowed } from './labels.js';

const INSTRUCTIONS = `Triage the issue below. Choose up to five labels from this list, the most fitting first, and none that you are unsure of. Read the code only if a label depends on it. Give "duplicate_of" only if one of the candidates reports the very same problem. "reason" explains your choice in one or two sentences.`;

const MAX_CANDIDATE_BYTES = 400;

const asked = z.object({
  labels: z.array(z.string()),
  duplicate_of: z.int().optional(),
  reason: z.string().trim().min(1),
});
/** Such as `"#12"`, or `null` for none. */
const issueNumber = z.preprocess(
  (given) => Number(/\d+/.exec(String(given))?.[0] ?? 0),
  z.number(),
);
const given = asked.extend({ duplicate_of: issueNumber.optional() });

export interface Decision extends z.output<typeof asked> {
  number: number;
}

function describeCandidate({ number, title, body, state }: ItemText): string {
  const start = oneLine(visibleText(clip(body, 4 * KIB)), MAX_CANDIDATE_BYTES);
  return JSON.stringify({ number, state, title: visibleText(title), start });
}

export async function decide(
  subject: Subject,
  allowed: Label[],
  issues: Issues,
  context: TaskContext,
): Promise<{ decision: Decision; notes: string[] }> {
  const { number, kind } = subject;
  if (kind !== 'issue') throw new Failure(`#${number} is a ${kind}: give the numbers of issues.`);
  const { value: candidates = [], error } = await settle(findCandidates(subject, issues));

  const instructions = `${INSTRUCTIONS}\n${JSON.stringify(allowed)}`;
  const writer = await RequestWriter.create({ ...context, subject }, instructions);
  const rows = candidates.map(describeCandidate).join('\n');
  const closing = writer.untrusted.mark('candidates for a duplicate', rows || 'None.');
  const format = zodFormat(given, context.redact, asked);
  const request = writer.write({ closing, schema: format.schema });
  const { value, cutShort } = await context.agent.ask(request, format);

  const labels = keepAllowed(value.labels, allowed);
  const duplicate_of = candidates.find((one) => one.number === value.duplicate_of)?.number;
  const notes = cutShort ? [cutShort] : [];
  if (error) notes.push(`The search for duplicates failed. ${messageOf(error)}`);
  return { decision: { number, labels, duplicate_of, reason: value.reason }, notes };
}
