// Finds the plan that an `/approve` comment means.
import type { Forge, Post } from '../../forge/forge.js';
import { keyOf, readMarker } from '../../forge/marker.js';
import { isByPerson, isOurAnswer, loginAmong } from '../../forge/posts.js';
import { toComment } from '../../forge/subject.js';
import type { Comment } from '../../prompt/subject.js';
import { Skip } from '../../util/failure.js';
import { code } from '../../util/text.js';
import type { ReadContext, Reading } from '../task.js';

/** Our latest plan, which someone with write access has approved. */
export interface Approval {
  plan: Comment;
  /** What people with write access wrote after it, the approval itself last. */
  amendments: Comment[];
}

/** Release 1.0.0 did not mark the task, and its default name tells. */
function isPlan({ body }: Post): boolean {
  const { task, check } = readMarker(body) ?? {};
  return task ? task === 'plan' : check === keyOf('Gemini plan');
}

/** In whole seconds, as GitHub's times are. A check's comment is rewritten, and its marker says when. */
function madeAt(plan: Post): number {
  const started = Number(readMarker(plan.body)?.started);
  return started ? started - (started % 1000) : plan.createdAt;
}

async function byMaintainers(posts: Post[], forge: Forge): Promise<Post[]> {
  const kept: Post[] = [];
  for (const post of posts) {
    if (post.author && (await forge.canWrite(post.author))) kept.push(post);
  }
  return kept;
}

/** For `/approve`, throws a `Skip` unless there is a plan of ours, as it was when that was written. */
export async function readApproval({ job, forge, posts }: ReadContext): Promise<Reading<Approval>> {
  const { sender = '', post: approving } = job.occasion.trigger ?? {};
  if (!job.command || !approving) return {};
  if (!(await forge.canWrite(sender))) {
    throw new Skip(`${code(sender)} has no write access, and so cannot approve a plan.`);
  }
  const before = (await posts).filter(
    ({ id, createdAt }) => id !== approving.id && createdAt <= approving.createdAt,
  );
  const login = await loginAmong(before, forge);
  const plans = before.filter((post) => isOurAnswer(post, login) && isPlan(post));
  const plan = plans.sort((a, b) => madeAt(a) - madeAt(b) || a.id - b.id).at(-1);
  if (!plan) {
    const example = code(`${job.inputs.trigger_phrase} /plan`);
    throw new Skip(`There is no plan to approve: ask for one with ${example}.`);
  }
  if (plan.editedAt > approving.createdAt) {
    throw new Skip('The plan has changed since this approval: read it, and approve it again.');
  }

  const isLater = (post: Post): boolean => (post.createdAt - madeAt(plan) || post.id - plan.id) > 0;
  const later = before.filter((post) => isLater(post) && isByPerson(post));
  const amendments = [...(await byMaintainers(later, forge)), approving];
  return {
    known: { plan: toComment(plan), amendments: amendments.map(toComment) },
    // What outsiders wrote after the plan is no part of the work.
    posts: before.filter((post) => post !== plan && !isLater(post)),
    notes: [`Gemini worked from [the approved plan](${plan.url}).`],
  };
}
