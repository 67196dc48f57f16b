// Finds the plan that an `/approve` comment means.
import type { Job } from '../../prepare.js';
import type { Approval } from '../../tasks/task.js';
import { Skip } from '../../util/failure.js';
import { code } from '../../util/text.js';
import { canWrite } from './access.js';
import type { Api } from './api.js';
import { readCommand } from './command.js';
import { isOurAnswer, toComment } from './conversation.js';
import { isByPerson, timeOf, type Post } from './discussion.js';
import type { Event } from './event.js';
import { keyOf, readMarker } from './marker.js';

export interface ApprovedPlan {
  approval: Approval;
  /** What was said before the plan. What outsiders wrote after it is no part of the work. */
  earlier: Post[];
  note: string;
}

/** The comment that started this run, if it approves a plan. */
export function approvingComment({ comment }: Event, { task, inputs }: Job): Post | undefined {
  const isApproval = readCommand(comment?.body, inputs.trigger_phrase)?.name === 'approve';
  return isApproval && task.access === 'edit' ? comment : undefined;
}

/** Release 1.0.0 did not mark the task, and its default name tells. */
function isPlan({ body }: Post): boolean {
  const { task, check } = readMarker(body) ?? {};
  return task ? task === 'plan' : check === keyOf('Gemini plan');
}

/** In whole seconds, as GitHub's times are. A check's comment is rewritten, and its marker says when. */
function madeAt(plan: Post): number {
  const started = Number(readMarker(plan.body)?.started);
  return started ? started - (started % 1000) : timeOf(plan);
}

async function byMaintainers(posts: Post[], api: Api): Promise<Post[]> {
  const maintainers = new Set<string | undefined>();
  for (const login of new Set(posts.flatMap(({ user }) => user?.login ?? []))) {
    if (await canWrite(login, api)) maintainers.add(login);
  }
  return posts.filter(({ user }) => maintainers.has(user?.login));
}

/** Throws a `Skip` unless there is a plan of ours, as it was when the approval was written. */
export async function readApproval(
  approving: Post,
  posts: Post[],
  { api, event, login, phrase }: { api: Api; event: Event; login?: string; phrase: string },
): Promise<ApprovedPlan> {
  if (event.isOldComment) throw new Skip('The approval was edited or deleted: write a new one.');
  if (!(await canWrite(event.sender, api))) {
    throw new Skip(`${code(event.sender)} has no write access, and so cannot approve a plan.`);
  }
  const before = posts.filter(
    (post) => post.id !== approving.id && timeOf(post) <= timeOf(approving),
  );
  const plans = before.filter((post) => isOurAnswer(post, login) && isPlan(post));
  const plan = plans.sort((a, b) => madeAt(a) - madeAt(b) || a.id - b.id).at(-1);
  if (!plan) {
    throw new Skip(`There is no plan to approve: ask for one with ${code(`${phrase} /plan`)}.`);
  }
  if (Date.parse(plan.updated_at ?? '') > timeOf(approving)) {
    throw new Skip('The plan has changed since this approval: read it, and approve it again.');
  }

  const isLater = (post: Post): boolean => (timeOf(post) - madeAt(plan) || post.id - plan.id) > 0;
  const later = before.filter((post) => isLater(post) && isByPerson(post));
  const amendments = [...(await byMaintainers(later, api)), approving];
  return {
    approval: { plan: toComment(plan), amendments: amendments.map(toComment) },
    earlier: before.filter((post) => post !== plan && !isLater(post)),
    note: `Gemini worked from [the approved plan](${plan.html_url}).`,
  };
}
