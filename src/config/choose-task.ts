// Decides which task runs: the one that the workflow names, that a comment asks for, or the usual one.
import { isDeepStrictEqual } from 'node:util';
import { afterPhrase, readCommand, whyNoRequest, type GivenCommand } from '../forge/command.js';
import type { Trigger } from '../forge/forge.js';
import { Failure, Skip } from '../util/failure.js';
import type { Inputs, InputTypes, ParsedInputs } from './inputs.js';
import type { Command, Occasion, TaskSpec, Topic } from './task-spec.js';

const PLACES = { change: 'a change', issue: 'an issue', nothing: 'a schedule' };

/** Nothing is run, nothing is checked, and nobody gets a reply. */
export class Ignored extends Skip {}

export interface Choice<Task extends TaskSpec> {
  readonly task: Task;
  readonly topic?: Topic;
  /** The workflow gives a prompt, a prompt file or a custom command. */
  readonly hasPrompt: boolean;
  /** The task's command, if the comment that set the run off gives one. */
  readonly command?: Command;
  /** Set when that comment has chosen the task, and gets a reply. It is the question, or what follows the command. */
  readonly request?: string;
}

function namesItsWork({ task, prompt, prompt_file, command }: Inputs): boolean {
  return Boolean(task ?? prompt ?? prompt_file ?? command);
}

function defaultTask<Task extends TaskSpec>(tasks: Task[], what: Topic | 'prompt'): Task {
  const task = tasks.find(({ isDefaultFor }) => isDefaultFor === what);
  if (!task) throw new Error(`No task is the default for a ${what}.`);
  return task;
}

function commandOf({ commands }: TaskSpec, given: GivenCommand | undefined): Command | undefined {
  const command = commands.find(({ name }) => name === given?.name);
  // Other bots take such commands too, and it changes what is stored.
  return command?.restates && !given?.isAddressed ? undefined : command;
}

export function chooseTask<Task extends TaskSpec>(
  tasks: Task[],
  { values: inputs, bad }: ParsedInputs,
  { topic: eventTopic, trigger }: Occasion,
): Choice<Task> {
  const hasPrompt = Boolean(inputs.prompt ?? inputs.prompt_file ?? inputs.command);
  const body = trigger?.post?.body ?? '';
  const given = readCommand(body, inputs.trigger_phrase);
  const text = afterPhrase(body, inputs.trigger_phrase);
  const commanded = tasks.find((task) => commandOf(task, given));
  const isBare = eventTopic && commanded && commandOf(commanded, given)?.isBareOn === eventTopic;
  const isAsked = !namesItsWork(inputs) && !bad.has('task') && (text !== undefined || isBare);

  const named = isAsked
    ? (commanded ?? defaultTask(tasks, 'prompt'))
    : tasks.find(({ name }) => name === inputs.task);
  // The run that has ended may belong to no pull request, so a task that finds its own work ignores it.
  const ignoresEvent = trigger?.followsRun && !trigger.item && named?.worksOn.includes('nothing');
  const topic = (ignoresEvent ? undefined : eventTopic) ?? (inputs.base ? 'change' : undefined);
  // Beside a misspelt task, a prompt is not a question.
  const isQuestion = hasPrompt && !bad.has('task');
  const task = named ?? defaultTask(tasks, isQuestion || !topic ? 'prompt' : topic);
  const request = commanded ? given?.rest : text;
  return {
    task,
    topic,
    hasPrompt,
    command: commandOf(task, given),
    request: isAsked ? request : undefined,
  };
}

/** Set when the post that set the run off asks for nothing. */
export function whyIgnored(
  tasks: TaskSpec[],
  inputs: Inputs,
  trigger?: Trigger,
): string | undefined {
  if (trigger?.isOwnPost) return "The event is about this action's own post.";
  if (!trigger?.post) return undefined;
  const { body } = trigger.post;
  const given = readCommand(body, inputs.trigger_phrase);
  // A workflow with work of its own may want every comment, but never one command twice.
  const mayWantIt = namesItsWork(inputs);
  if (trigger.isOldPost && (!mayWantIt || tasks.some((task) => commandOf(task, given)))) {
    return 'The comment was edited or deleted, and only a new one is a request.';
  }
  return mayWantIt ? undefined : whyNoRequest(body, inputs.trigger_phrase);
}

function needsPrompt({ worksOn }: TaskSpec): boolean {
  return worksOn.every((what) => what === 'prompt');
}

/** Throws unless the task has something to work on. */
export function checkTopic(
  { task, topic, hasPrompt, request }: Choice<TaskSpec>,
  inputs: Inputs,
): void {
  const { name, worksOn } = task;
  const isPrompted = hasPrompt || (request !== undefined && needsPrompt(task));
  if (worksOn.includes(topic ?? 'nothing') || (isPrompted && worksOn.includes('prompt'))) return;

  const cure = 'give a `prompt` or a `prompt_file`';
  const places = worksOn.flatMap((what) => (what === 'prompt' ? [] : `on ${PLACES[what]}`));
  if (places.length === 0) {
    throw new Failure(
      `There is nothing to ${inputs.task ? 'answer' : 'review or plan'} here: ${cure}.`,
    );
  }
  const cures = worksOn.includes('prompt') ? [places[0], cure] : places;
  throw new Failure(`There is nothing to ${name} here: run ${cures.join(', or ')}.`);
}

/** The task's own inputs that do not have their defaults. */
export function givenInputs({ inputs }: TaskSpec, values: ParsedInputs['values']): string[] {
  return Object.entries<InputTypes[string]>({ ...inputs })
    .filter(([name, type]) => !isDeepStrictEqual(values[name], type.parse(undefined)))
    .map(([name]) => name);
}

/** A reason for each given input that only another task takes. */
export function misplacedInputs(
  tasks: TaskSpec[],
  { task, request }: Choice<TaskSpec>,
  values: ParsedInputs['values'],
): string[] {
  // A workflow that names no work serves many events and comments, and holds the inputs of several tasks.
  const isRuledOut = (owner: TaskSpec): boolean =>
    namesItsWork(values) || (needsPrompt(owner) && request === undefined);
  const others = tasks.filter((owner) => owner !== task && isRuledOut(owner));
  const reasons = others.flatMap((owner) =>
    givenInputs(owner, values).map(
      (input) =>
        `\`${input}\` is only for \`task: ${owner.name}\`, and the task is \`${task.name}\`: change the task, or remove it.`,
    ),
  );
  if (values.github_issue_number.length > 1 && !task.worksOn.includes('nothing')) {
    const taker = tasks.find(({ worksOn }) => worksOn.includes('nothing'));
    reasons.push(
      `\`github_issue_number\` is a list, which only \`task: ${taker?.name}\` takes: give one number.`,
    );
  }
  return reasons;
}
