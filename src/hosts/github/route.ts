// Decides what a comment asks for, in a workflow that names no task of its own.
import { INPUTS, type RawInputs } from '../../config/inputs.js';
import { afterPhrase, readCommand, startsWithPhrase } from './command.js';
import type { Post } from './discussion.js';
import type { Event } from './event.js';

const TASKS = new Map([
  ['review', 'review'],
  ['dismiss', 'review'],
  ['plan', 'plan'],
  ['approve', 'patch'],
  ['triage', 'triage'],
]);

export interface Route {
  task: string;
  comment: Post;
  /** The question, or what follows the command. */
  text: string;
  /** Why it is no request after all. Nothing is run, and nobody gets a reply. */
  refusal?: string;
}

export function routeOf(
  { comment, target, isWithdrawn }: Event,
  raw: RawInputs,
): Route | undefined {
  const hasOwnWork = ['task', 'prompt', 'prompt_file', 'command'].some((name) => raw[name]?.trim());
  if (!comment || hasOwnWork) return undefined;

  const phrase = INPUTS.trigger_phrase.parse(raw.trigger_phrase?.trim() || undefined);
  const { name = '', rest = '' } = readCommand(comment.body, phrase) ?? {};
  const text = afterPhrase(comment.body, phrase);
  if (text === undefined && startsWithPhrase(comment.body, phrase)) {
    // A workflow's `if` cannot tell `@gemini-cli-bot` from us.
    return { task: 'ask', comment, text: '', refusal: 'The comment is addressed to someone else.' };
  }
  // On an issue, the task is a plan anyway, and a new plan must not replace the one that it amends.
  if (text === undefined && !(name === 'plan' && target?.kind === 'issue')) return undefined;

  const refusal = isWithdrawn ? 'The comment was deleted, or edited by someone else.' : undefined;
  const task = TASKS.get(name);
  return { task: task ?? 'ask', comment, text: task ? rest : (text ?? ''), refusal };
}
