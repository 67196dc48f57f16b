// Decides what a comment asks for, in a workflow that names no task of its own.
import { INPUTS, type RawInputs } from '../../config/inputs.js';
import { afterPhrase, onlyQuotes, readCommand, startsWithPhrase } from './command.js';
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

/** Why a comment that has set the workflow off is no request, if it is none. */
function refusalOf({ comment, isOldComment }: Event, phrase: string): string | undefined {
  const body = comment?.body ?? '';
  if (isOldComment) return 'The comment was edited or deleted, and only a new one is a request.';
  // A workflow's `if` cannot tell `@gemini-cli-bot` from us.
  if (startsWithPhrase(body, phrase) && afterPhrase(body, phrase) === undefined) {
    return 'The comment is addressed to someone else.';
  }
  const isRequest = startsWithPhrase(body, phrase) || readCommand(body, phrase);
  return !isRequest && onlyQuotes(body, phrase) ? 'The comment only quotes a request.' : undefined;
}

export function routeOf(event: Event, raw: RawInputs): Route | undefined {
  const { comment, target, isOldComment } = event;
  if (!comment) return undefined;
  const phrase = INPUTS.trigger_phrase.parse(raw.trigger_phrase?.trim() || undefined);
  const { name = '', rest = '' } = readCommand(comment.body, phrase) ?? {};
  const task = TASKS.get(name);
  const hasOwnWork = ['task', 'prompt', 'prompt_file', 'command'].some((name) => raw[name]?.trim());
  // A workflow with work of its own may want every comment, but never one command twice.
  if (hasOwnWork && !(task && isOldComment)) return undefined;

  const refusal = refusalOf(event, phrase);
  if (refusal) return { task: 'ask', comment, text: '', refusal };
  const text = afterPhrase(comment.body, phrase);
  // On an issue, the task is a plan anyway, and a new plan must not replace the one that it amends.
  if (text === undefined && !(name === 'plan' && target?.kind === 'issue')) return undefined;
  return { task: task ?? 'ask', comment, text: task ? rest : (text ?? '') };
}
