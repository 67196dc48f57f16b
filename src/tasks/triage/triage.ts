import pLimit from 'p-limit';
import type { TaskResult } from '../../report/outcome.js';
import type { Report } from '../../report/report.js';
import { safeLine } from '../../report/safe-markdown.js';
import type { Label, Tracker } from '../../tools/tracker.js';
import { settle } from '../../util/async.js';
import { Failure, reasonsOf, Skip } from '../../util/failure.js';
import { code, count, oneLine, someOf } from '../../util/text.js';
import type { Effect } from '../effect.js';
import { MAX_AT_ONCE, type PostingInputs, type Task, type TaskContext } from '../task.js';
import { decide, type Decision } from './decide.js';
import { allowedAmong } from './labels.js';

const MAX_UNLABELLED = 20;
const MAX_REASON_BYTES = 1_000;

/** It holds no text of the model's. */
function outcomeOf({ labels, duplicate_of: original }: Decision): string {
  const chosen = labels.length > 0 ? `Labels: ${labels.map(code).join(', ')}.` : 'No label fits.';
  return original ? `${chosen} This may be a duplicate of #${original}.` : chosen;
}

function describe(decision: Decision): string {
  return `${outcomeOf(decision)} ${safeLine(oneLine(decision.reason, MAX_REASON_BYTES))}`;
}

function titleOf(decisions: Decision[]): string {
  const labels = count(decisions.flatMap((decision) => decision.labels).length, 'label');
  const duplicates = decisions.filter((decision) => decision.duplicate_of).length;
  const more = duplicates > 0 ? `, and ${count(duplicates, 'likely duplicate')}` : '';
  return `🏷️ ${labels} for ${count(decisions.length, 'issue')}${more}`;
}

async function readAllowed(tracker: Tracker, patterns: string[]): Promise<Label[]> {
  const all = await tracker.labels();
  const allowed = allowedAmong(all, patterns);
  if (allowed.length > 0) return allowed;
  const names = someOf(all.map(({ name }) => name)) || 'none';
  throw new Failure(
    `\`labels\` matches no label of this repository, which has ${names}: correct it.`,
  );
}

async function chooseIssues(
  { subject, issueNumbers }: TaskContext,
  tracker: Tracker,
): Promise<number[]> {
  if (subject) return [subject.number];
  const numbers = issueNumbers.length > 0 ? issueNumbers : await tracker.unlabelled(MAX_UNLABELLED);
  if (numbers.length === 0) {
    throw new Skip('There is nothing to triage: every open issue has a label.');
  }
  return numbers;
}

async function run(context: TaskContext): Promise<TaskResult> {
  const { tracker, subject } = context;
  if (!tracker) throw new Failure('Triage needs GitHub: run it in the action.');
  const allowed = await readAllowed(tracker, context.labels);
  const numbers = await chooseIssues(context, tracker);

  const triageOne = async (number: number): ReturnType<typeof decide> =>
    decide(subject ?? (await tracker.read(number)), allowed, tracker, context);
  const limit = pLimit(MAX_AT_ONCE);
  const outcomes = await Promise.all(numbers.map((number) => settle(limit(triageOne, number))));
  const decisions = outcomes.flatMap(({ value }) => value?.decision ?? []);
  if (decisions.length === 0) throw outcomes[0]?.error;

  const failed = numbers
    .filter((_, index) => !outcomes[index]?.value)
    .map((number) => `#${number}`);
  const reasons = new Set(outcomes.flatMap(({ value, error }) => (value ? [] : reasonsOf(error))));
  return {
    title: titleOf(decisions),
    answer: decisions.map((decision) => `- #${decision.number}: ${describe(decision)}`).join('\n'),
    result: subject ? decisions[0] : decisions,
    cutShort:
      failed.length > 0 ? `Not triaged: ${someOf(failed)}. ${[...reasons].join(' ')}` : undefined,
    notes: [...new Set(outcomes.flatMap(({ value }) => value?.notes ?? []))],
  };
}

/** The issue may be an outsider's, so the model's words are posted only with `comment`. */
function effects(report: Report, { comment, isAsked }: PostingInputs): Effect[] {
  const isReply = isAsked && comment !== false;
  if (!report.answer) return [];
  const decisions = [report.result].flat() as Decision[];
  return decisions.flatMap((decision) => {
    const { number: issue, labels } = decision;
    const body = `🏷️ ${comment ? describe(decision) : outcomeOf(decision)}`;
    const all: Effect[] = labels.length > 0 ? [{ kind: 'labels', issue, labels }] : [];
    if (isReply) all.push({ kind: 'reply', body, hasAnswer: true });
    else if (comment) all.push({ kind: 'comment', body, issue });
    return all;
  });
}

export const triage: Task = {
  name: 'triage',
  access: 'read',
  topics: ['issue'],
  scope: 'issues',
  ownInputs: ['labels'],
  run,
  effects,
};
