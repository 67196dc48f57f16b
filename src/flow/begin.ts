// Whether a run may take place, and where. No work starts before that is known.
import type { Job, Setup } from '../config/job.js';
import { Check, type CheckOptions } from '../forge/check.js';
import type { Forge, Post, Trigger } from '../forge/forge.js';
import { listAll } from '../forge/posts.js';
import type { Reading } from '../tasks/task.js';
import { settle } from '../util/async.js';
import { Failure, Skip } from '../util/failure.js';
import { code } from '../util/text.js';
import type { Host, Target } from './host.js';

/** A run that is under way. */
export interface Scene {
  setup: Setup;
  target: Target;
  /** The commit that the result is about. */
  commit: string;
  check?: Check;
  /** The rest is undefined in a terminal. */
  forge?: Forge;
  /** These two are read while the work starts. */
  posts?: Promise<Post[]>;
  reading?: Promise<Reading<unknown>>;
  /** Settles when the comment that asked has its reaction. */
  reaction?: Promise<unknown>;
}

/**
 * Throws a `Skip` unless the sender may start a run. An outsider would spend the model's quota, and
 * could steer what it says about a private repository.
 */
export async function admit(
  { inputs }: Job,
  { sender, isByInsider }: Trigger,
  forge: Forge,
): Promise<void> {
  const allowed = inputs.allow_users;
  if (isByInsider || allowed.includes('*') || allowed.includes(sender.toLowerCase())) return;
  if (sender && (await forge.canWrite(sender))) return;
  throw new Skip(
    `${code(sender)} has no write access to this repository: add the name to \`allow_users\`, or \`*\` for anyone.`,
  );
}

/** A reply says nothing about the commit, and a failed build's explanation is no green check. */
export function getsCheck({ task, request, inputs, occasion }: Job, isChange: boolean): boolean {
  if (task.judgesCommit) return true;
  if (request !== undefined) return false;
  return (isChange && !occasion.trigger?.followsRun) || inputs.check_name !== undefined;
}

export function checkOptions({ task, inputs }: Job, { runUrl }: Trigger): CheckOptions {
  return { runUrl, isGate: task.isGate?.(inputs) };
}

function refuseEmptyQuestion({ request, command, inputs }: Job): void {
  if (request !== '' || command) return;
  const phrase = code(inputs.trigger_phrase);
  throw new Skip(`Follow ${phrase} with a question, \`/review\`, \`/plan\` or another command.`);
}

/** `signal` fires when the work is over, and stops any reading that is still going on. */
export async function begin(host: Host, signal: AbortSignal): Promise<Scene> {
  const { job, connect, deadline } = host;
  const { setup, task } = job;
  const { trigger } = job.occasion;
  if (setup instanceof Failure) throw setup;
  if (!connect || !trigger) {
    const target = await host.locate(signal);
    return { setup, target, commit: target.commit };
  }

  const forge = connect('read', signal);
  const writing = connect('write', deadline.publish);
  await admit(job, trigger, forge);
  const { item, post } = trigger;
  const isAsked = job.request !== undefined && item && post;
  const reaction = isAsked ? settle(writing.discussion(item).react(post)) : undefined;
  refuseEmptyQuestion(job);

  const target = await host.locate(signal);
  const discussion = target.item && forge.discussion(target.item);
  const posts = discussion && listAll(discussion);
  const reading = posts && task.read?.({ job, forge, discussion, commit: target.commit, posts });
  // Whoever awaits them meets their failures.
  void Promise.allSettled([posts, reading]);

  const restated = job.command?.restates ? (await reading)?.commit : undefined;
  const commit = restated ?? target.commit;
  const hasCheck = getsCheck(job, target.isChange);
  const check = hasCheck
    ? Check.open(writing.checks(job.checkName, commit), checkOptions(job, trigger))
    : undefined;
  return { setup, target, commit, check, forge, posts, reading, reaction };
}
