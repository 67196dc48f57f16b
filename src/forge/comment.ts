// A check has one comment, which each run updates. Runs overlap, so this decides which result stays.
import { code } from '../util/text.js';
import type { Post } from './forge.js';
import { keyOf, writeMarker, type MarkerFields } from './marker.js';
import { hasAnswer, ourMarker, textOf, type Identity } from './posts.js';
import { digestOf, furtherParts, readSealed, toParts } from './seal.js';

export interface OurComment {
  post: Post;
  marker: MarkerFields;
  /** What follows the marker, without any line about a later failure. */
  text: string;
  /** Its stored data, if that has a true seal. */
  sealed?: string;
}

/** What a run has to say. All of its Markdown is safe already, and within its size. */
export interface Update {
  /** The commit that the run looked at. Undefined on an issue. */
  commit?: string;
  /** When the run last read what it builds on. */
  started: number;
  task: string;
  runUrl: string;
  body: string;
  /** Set when the run has no answer. Above an earlier answer, only this line is shown. */
  failure?: string;
  /** What to keep for the next run, in base64, and how to vouch for it. */
  sealing?: { data: string; putSeal(digest: string): Promise<boolean> };
}

/** A comment as it is to be. */
interface Draft {
  marker: MarkerFields;
  blocks: string[];
  /** The parts of new data that need comments of their own. */
  further?: string[];
}

/** A result for the current head wins, then an answer over a failure, then the later run. */
function compare(a: MarkerFields, b: MarkerFields, { currentHead }: Identity): number {
  const isCurrent = ({ commit }: MarkerFields): number =>
    Number((commit || undefined) === currentHead);
  const isAnswer = ({ answer }: MarkerFields): number => Number(Boolean(answer));
  return (
    isCurrent(a) - isCurrent(b) ||
    isAnswer(a) - isAnswer(b) ||
    Number(a.started) - Number(b.started)
  );
}

/** The one that should stay comes first. Two runs at the same moment come to the same order. */
export async function rankComments(posts: Post[], identity: Identity): Promise<OurComment[]> {
  const ours: OurComment[] = [];
  for (const post of posts) {
    const marker = ourMarker(post, identity);
    if (!marker || marker.part) continue;
    const text = textOf(post, marker.failed ? 1 : 0);
    const answer = hasAnswer(marker, text) ? '1' : '';
    const sealed = await readSealed(post, posts, identity);
    ours.push({ post, marker: { ...marker, answer }, text, sealed });
  }
  const isSealed = ({ sealed }: OurComment): number => Number(sealed !== undefined);
  return ours.sort(
    (a, b) =>
      isSealed(b) - isSealed(a) || compare(b.marker, a.marker, identity) || a.post.id - b.post.id,
  );
}

function markerOf(
  { commit, started, failure, task }: Update,
  { checkName }: Identity,
): MarkerFields {
  return {
    check: keyOf(checkName),
    commit,
    started: String(started),
    answer: failure ? '' : '1',
    task,
  };
}

/** Whether the comment shows something that counts for more than the update. */
function isOvertaken(update: Update, existing: OurComment, identity: Identity): boolean {
  const isOfHead = update.commit === identity.currentHead;
  // A failure only adds a line to an answer, and does so if it is the latest news.
  if (update.failure && existing.marker.answer) {
    return !isOfHead || update.started <= Number(existing.marker.started);
  }
  // Without a seal, a comment's claim to be newer than a review of the head may be forged.
  if (update.sealing && !existing.sealed && isOfHead) return false;
  return compare(existing.marker, markerOf(update, identity), identity) > 0;
}

/** `seal` is set when a check vouches for the update's data. */
function draft(
  update: Update,
  existing: OurComment | undefined,
  seal: string | undefined,
  identity: Identity,
): Draft {
  const { commit, runUrl, body, failure, sealing } = update;
  const origin = [commit?.slice(0, 7), `[run](${runUrl})`].filter(Boolean).join(' · ');
  if (failure && existing?.marker.answer) {
    const line = `> ${failure} (${origin}) The result below is from an earlier run.`;
    return { marker: { ...existing.marker, failed: '1' }, blocks: [line, existing.text] };
  }

  const marker = markerOf(update, identity);
  const blocks = [body, `<sub>${code(identity.checkName)} · ${origin}</sub>`];
  if (sealing && seal) {
    const [first = '', ...further] = toParts(sealing.data);
    return { marker: { ...marker, seal }, blocks: [...blocks, first], further };
  }
  if (!existing?.sealed) return { marker, blocks };
  // The old data is better than none.
  const [kept = ''] = toParts(existing.sealed);
  return { marker: { ...existing.marker, failed: '' }, blocks: [...blocks, kept] };
}

async function trySealing(update: Update, identity: Identity): Promise<string | undefined> {
  if (!update.sealing) return undefined;
  const digest = digestOf(update.sealing.data, markerOf(update, identity), identity);
  return (await update.sealing.putSeal(digest)) ? digest : undefined;
}

/** Returns the comment that should stay, and deletes any others. */
async function keepOnlyBest(identity: Identity): Promise<OurComment | undefined> {
  const { discussion } = identity;
  const [best, ...others] = await rankComments(await discussion.list('comment'), identity);
  for (const { post } of others) await discussion.remove(post);
  return best;
}

async function postParts({ marker, further = [] }: Draft, identity: Identity): Promise<void> {
  for (const [index, part] of further.entries()) {
    const fields = { check: marker.check, of: marker.seal, part: String(index + 2) };
    const label = `<sub>${code(identity.checkName)} stores its findings here (part ${fields.part}).</sub>`;
    await identity.discussion.post([writeMarker(fields), label, part].join('\n\n'));
  }
}

async function removeParts(seal: string | undefined, identity: Identity): Promise<void> {
  const { discussion } = identity;
  const parts = furtherParts(seal, await discussion.list('comment'), identity);
  for (const part of parts) await discussion.remove(part);
}

/** Writes the check's one comment, unless that already shows a newer result. */
export async function upsertComment(
  update: Update,
  identity: Identity,
): Promise<'written' | 'outdated'> {
  const { discussion } = identity;
  const existing = await keepOnlyBest(identity);
  if (existing && isOvertaken(update, existing, identity)) return 'outdated';
  const next = draft(update, existing, await trySealing(update, identity), identity);
  const body = [writeMarker(next.marker), ...next.blocks].join('\n\n');

  // The new parts come first and the old ones go last, so a failure in between loses nothing.
  if (existing) await postParts(next, identity);
  if (existing && (await discussion.edit(existing.post, body))) {
    const hasOldParts = toParts(existing.sealed ?? '').length > 1;
    const { seal } = existing.marker;
    if (hasOldParts && seal !== next.marker.seal) await removeParts(seal, identity);
    return 'written';
  }

  const id = await discussion.post(body);
  if (!existing) await postParts(next, identity);
  // Another run may have posted between our look and our post.
  const best = await keepOnlyBest(identity);
  return best && best.post.id !== id ? 'outdated' : 'written';
}
