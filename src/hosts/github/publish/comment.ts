import type { Effect } from '../../../tasks/effect.js';
import { code } from '../../../util/text.js';
import { unlessGone } from '../api.js';
import { listPosts, permissionFor } from '../discussion.js';
import { ourMarker, type Identity } from '../history/identity.js';
import { compare, rankComments, type OurComment } from '../history/our-comments.js';
import { digestOf, encodeLedger, furtherParts, toParts } from '../history/stored-ledger.js';
import { keyOf, writeMarker, type MarkerFields } from '../marker.js';

/** Where a result goes. */
export interface Destination extends Identity {
  runUrl: string;
  task?: string;
  /** The commit that this run looked at. Undefined on an issue. */
  commit?: string;
  /** Puts a ledger's digest in the check. Returns false when it could not. */
  putSeal(seal: string): Promise<boolean>;
}

type CommentEffect = Extract<Effect, { kind: 'comment' | 'failure' }>;

/** A comment as it is to be. */
interface Draft {
  marker: MarkerFields;
  blocks: string[];
  /** The parts of a new ledger that need comments of their own. */
  further: string[];
}

async function remove(posts: { id: number }[], { api, thread }: Destination): Promise<void> {
  for (const { id } of posts) {
    const { rest } = await api.client(permissionFor(thread, 'write'));
    await unlessGone(rest.issues.deleteComment({ ...api.repo, comment_id: id }));
  }
}

/** Returns the comment that should stay, and deletes any others. */
async function keepOnlyBest(destination: Destination): Promise<OurComment | undefined> {
  const posts = await listPosts('comments', destination.thread, destination.api, 'write');
  const [best, ...others] = await rankComments(posts, destination);
  await remove(others, destination);
  return best;
}

/** Undefined when the comment already shows something newer. */
async function draft(
  effect: CommentEffect,
  existing: OurComment | undefined,
  destination: Destination,
): Promise<Draft | undefined> {
  const { checkName, commit, currentHead, runUrl, task } = destination;
  const ledger = effect.kind === 'comment' ? effect.ledger : undefined;
  // A ledger has just been read again, so it is newer than anything that came during the run.
  const started = String(ledger ? Date.now() : Math.round(performance.timeOrigin));
  const answer = effect.kind === 'comment' ? '1' : '';
  const marker = { check: keyOf(checkName), commit, started, answer, task };
  const origin = [commit?.slice(0, 7), `[run](${runUrl})`].filter(Boolean).join(' · ');

  if (effect.kind === 'failure' && existing?.marker.answer) {
    const isLatest = commit === currentHead && Number(started) > Number(existing.marker.started);
    const line = `> ${effect.line} (${origin}) The result below is from an earlier run.`;
    const failed = { ...existing.marker, failed: '1' };
    return isLatest ? { marker: failed, blocks: [line, existing.text], further: [] } : undefined;
  }
  // Without a seal, a comment's claim to be newer than a review of the head may be forged.
  const isDoubtful = ledger && !existing?.sealed && commit === currentHead;
  if (existing && !isDoubtful && compare(existing.marker, marker, destination) > 0) {
    return undefined;
  }

  const blocks = [effect.body, `<sub>${code(checkName)} · ${origin}</sub>`];
  const encoded = ledger ? encodeLedger(ledger) : '';
  const seal = digestOf(encoded, marker, destination);
  if (ledger && (await destination.putSeal(seal))) {
    const [first = '', ...further] = toParts(encoded);
    return { marker: { ...marker, seal }, blocks: [...blocks, first], further };
  }
  if (!existing?.sealed) return { marker, blocks, further: [] };
  // The old ledger is better than none.
  const [kept = ''] = toParts(existing.sealed);
  return { marker: { ...existing.marker, failed: '' }, blocks: [...blocks, kept], further: [] };
}

async function create(
  marker: MarkerFields,
  text: string,
  destination: Destination,
): Promise<number> {
  const { api, thread } = destination;
  const head = writeMarker(marker);
  const { rest } = await api.client(permissionFor(thread, 'write'), async () => {
    const posts = await listPosts('comments', thread, api, 'write');
    return posts.find((post) => ourMarker(post, destination) && post.body?.startsWith(head));
  });
  const comment = { issue_number: thread.number, body: `${head}\n\n${text}` };
  const { data } = await rest.issues.createComment({ ...api.repo, ...comment });
  return data.id;
}

/** Returns false when the comment is gone. */
async function update(id: number, body: string, { api, thread }: Destination): Promise<boolean> {
  const { rest } = await api.client(permissionFor(thread, 'write'));
  const request = rest.issues.updateComment({ ...api.repo, comment_id: id, body });
  return (await unlessGone(request)) !== undefined;
}

async function createParts({ marker, further }: Draft, destination: Destination): Promise<void> {
  for (const [index, part] of further.entries()) {
    const fields = { check: marker.check, of: marker.seal, part: String(index + 2) };
    const label = `<sub>${code(destination.checkName)} stores its findings here (part ${fields.part}).</sub>`;
    await create(fields, `${label}\n\n${part}`, destination);
  }
}

async function removeParts(seal: string | undefined, destination: Destination): Promise<void> {
  const posts = await listPosts('comments', destination.thread, destination.api, 'write');
  await remove(furtherParts(seal, posts, destination), destination);
}

/** Writes the check's one comment, unless that already shows a newer result. */
export async function upsertComment(
  effect: CommentEffect,
  destination: Destination,
): Promise<'written' | 'outdated'> {
  const existing = await keepOnlyBest(destination);
  const next = await draft(effect, existing, destination);
  if (!next) return 'outdated';
  const text = next.blocks.join('\n\n');

  // The new parts come first and the old ones go last, so a failure in between loses nothing.
  if (existing) await createParts(next, destination);
  const body = `${writeMarker(next.marker)}\n\n${text}`;
  if (existing && (await update(existing.id, body, destination))) {
    const hasOldParts = toParts(existing.sealed ?? '').length > 1;
    const { seal } = existing.marker;
    if (hasOldParts && seal !== next.marker.seal) await removeParts(seal, destination);
    return 'written';
  }

  const id = await create(next.marker, text, destination);
  if (!existing) await createParts(next, destination);
  // Another run may have posted between our look and our post.
  const best = await keepOnlyBest(destination);
  return best && best.id !== id ? 'outdated' : 'written';
}
