// Decides what a comment asks for, in a workflow that names no task of its own.
import { INPUTS, type RawInputs } from '../../config/inputs.js';
import { afterPhrase, readCommand } from './command.js';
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
}

export function routeOf({ comment, target }: Event, raw: RawInputs): Route | undefined {
  const hasOwnWork = ['task', 'prompt', 'prompt_file', 'command'].some((name) => raw[name]?.trim());
  if (!comment || hasOwnWork) return undefined;

  const phrase = INPUTS.trigger_phrase.parse(raw.trigger_phrase?.trim() || undefined);
  const { name = '', rest = '' } = readCommand(comment.body, phrase) ?? {};
  const text = afterPhrase(comment.body, phrase);
  // On an issue, the task is a plan anyway, and a new plan must not replace the one that it amends.
  if (text === undefined && !(name === 'plan' && target?.kind === 'issue')) return undefined;
  const task = TASKS.get(name);
  return task ? { task, comment, text: rest } : { task: 'ask', comment, text: text ?? '' };
}
