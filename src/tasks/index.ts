import { Failure } from '../util/failure.js';
import { ask } from './ask.js';
import { patch } from './patch.js';
import { plan } from './plan.js';
import { review } from './review.js';
import type { Task } from './task.js';

export const TASKS = [ask, plan, review, patch];

export interface Situation {
  named?: string;
  hasPrompt: boolean;
  /** What the run is about, besides the prompt. */
  about?: Task['worksOn'][number];
}

export function chooseTask({ named, hasPrompt, about }: Situation): Task {
  const byDefault = hasPrompt || !about ? ask : { change: review, issue: plan }[about];
  const task = TASKS.find(({ name }) => name === named) ?? byDefault;
  if (hasPrompt || (about && task.worksOn.includes(about))) return task;
  const cure = 'give a `prompt` or a `prompt_file`';
  if (task === ask) {
    throw new Failure(`There is nothing to ${named ? 'answer' : 'review or plan'} here: ${cure}.`);
  }
  throw new Failure(
    `There is nothing to ${task.name} here: run on ${task.reviews ? 'a change' : 'an issue'}, or ${cure}.`,
  );
}
