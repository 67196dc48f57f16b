import * as tasks from '../tasks/index.js';
import type { Task, Topic } from '../tasks/task.js';
import { Failure } from '../util/failure.js';

export const TASKS: Task[] = Object.values(tasks);

const DEFAULT_TASKS: Record<Topic, Task> = { change: tasks.review, issue: tasks.plan };
const TOPIC_NAMES: Record<Topic, string> = { change: 'a change', issue: 'an issue' };

export function findTask(name: string | undefined): Task | undefined {
  return TASKS.find((task) => task.name === name?.toLowerCase());
}

export function defaultTask(hasPrompt: boolean, topic?: Topic): Task {
  return hasPrompt || !topic ? tasks.ask : DEFAULT_TASKS[topic];
}

export function chooseTask(name: string | undefined, hasPrompt: boolean, topic?: Topic): Task {
  const task = findTask(name) ?? defaultTask(hasPrompt, topic);
  if (task.scope === 'issues') {
    if (topic !== 'change') return task;
    throw new Failure(`There is nothing to ${task.name} here: run on an issue, or on a schedule.`);
  }
  if (hasPrompt || (topic && task.topics.includes(topic))) return task;

  const cure = 'give a `prompt` or a `prompt_file`';
  const [usualTopic] = task.topics;
  if (!usualTopic) {
    throw new Failure(`There is nothing to ${name ? 'answer' : 'review or plan'} here: ${cure}.`);
  }
  throw new Failure(
    `There is nothing to ${task.name} here: run on ${TOPIC_NAMES[usualTopic]}, or ${cure}.`,
  );
}

/** A reason for each of the given inputs that only another task uses. */
export function misplacedInputs(task: Task, given: string[]): string[] {
  return TASKS.filter((owner) => owner !== task).flatMap((owner) =>
    (owner.ownInputs ?? [])
      .filter((input) => given.includes(input))
      .map(
        (input) =>
          `\`${input}\` is only for \`task: ${owner.name}\`, and the task is \`${task.name}\`: change the task, or remove it.`,
      ),
  );
}
