import pLimit from 'p-limit';
import { list } from '../../config/values.js';
import type { Issues, Label } from '../../forge/forge.js';
import type { Publisher } from '../../forge/publisher.js';
import type { TaskResult } from '../../report/outcome.js';
import { safeLine } from '../../report/safe-markdown.js';
import { settle } from '../../util/async.js';
import { Failure, reasonsOf, Skip } from '../../util/failure.js';
import { code, count, oneLine, someOf } from '../../util/text.js';
import { MAX_AT_ONCE, type ReportOf, type Task, type TaskContext } from '../task.js';
import { decide, type Decision } from './decide.js';
import { allowedAmong } from './labels.js';

const MAX_UNLABELLED = 20;
const MAX_REASON_BYTES = 1_000;

interface TriageInput {
  /** The labels, or patterns, that may be applied. */
  labels: string[];
}

interface TriageResult {
  result: Decision | Decision[];
}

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

async function readAllowed(issues: Issues, patterns: string[]): Promise<Label[]> {
  const all = await issues.labels();
  const allowed = allowedAmong(all, patterns);
  if (allowed.length > 0) return allowed;
  const names = someOf(all.map(({ name }) => name)) || 'none';
  throw new Failure(
    `\`labels\` matches no label of this repository, which has ${names}: correct it.`,
  );
}

async function chooseIssues({ subject, job }: TaskContext, issues: Issues): Promise<number[]> {
  if (subject) return [subject.number];
  const named = job.inputs.github_issue_number;
  const numbers = named.length > 0 ? named : await issues.unlabelled(MAX_UNLABELLED);
  if (numbers.length === 0) {
    throw new Skip('There is nothing to triage: every open issue has a label.');
  }
  return numbers;
}

async function run(context: TaskContext<TriageInput>): Promise<TaskResult<TriageResult>> {
  const { forge, readItem, subject, input } = context;
  if (!forge || !readItem) throw new Failure('Triage needs GitHub: run it in the action.');
  const allowed = await readAllowed(forge.issues, input.labels);
  const numbers = await chooseIssues(context, forge.issues);

  const triageOne = async (number: number): ReturnType<typeof decide> =>
    decide(subject ?? (await readItem(number)), allowed, forge.issues, context);
  const limit = pLimit(MAX_AT_ONCE);
  const outcomes = await Promise.all(numbers.map((number) => settle(limit(triageOne, number))));
  const decisions = outcomes.flatMap(({ value }) => value?.decision ?? []);
  const [first] = decisions;
  if (!first) throw outcomes[0]?.error;

  const failed = numbers
    .filter((_, index) => !outcomes[index]?.value)
    .map((number) => `#${number}`);
  const reasons = new Set(outcomes.flatMap(({ value, error }) => (value ? [] : reasonsOf(error))));
  return {
    title: titleOf(decisions),
    answer: decisions.map((decision) => `- #${decision.number}: ${describe(decision)}`).join('\n'),
    fields: { result: subject ? first : decisions },
    cutShort:
      failed.length > 0 ? `Not triaged: ${someOf(failed)}. ${[...reasons].join(' ')}` : undefined,
    notes: [...new Set(outcomes.flatMap(({ value }) => value?.notes ?? []))],
  };
}

/** The issue may be an outsider's, so the model's words are posted only with `comment`. */
async function publish({ result }: ReportOf<TriageResult>, publisher: Publisher): Promise<void> {
  const { forge, asker, wantsComment } = publisher.destination;
  if (!result) return publisher.explain();
  for (const decision of [result].flat()) {
    const { number, labels } = decision;
    if (labels.length > 0) {
      await publisher.insist('Labels could not be applied.', () =>
        forge.issues.addLabels(number, labels),
      );
    }
    const body = `🏷️ ${wantsComment ? describe(decision) : outcomeOf(decision)}`;
    if (asker && wantsComment !== false) await publisher.reply(body, true);
    else if (wantsComment) await publisher.comment(body, { item: { kind: 'issue', number } });
  }
}

export const triage: Task<TriageInput, TriageResult> = {
  name: 'triage',
  access: 'read',
  worksOn: ['issue', 'nothing'],
  inputs: { labels: list.prefault('') },
  validate({ labels }) {
    if (labels.length > 0) return;
    throw new Failure(
      'Triage needs the action\'s input `labels`: list those that it may apply, or give `"*"` for all.',
    );
  },
  commands: [{ name: 'triage' }],
  run,
  publish,
};
