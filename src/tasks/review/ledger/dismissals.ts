// Every run reads the dismissals anew, so one counts even if its own run never took place.
import { readCommand } from '../../../forge/command.js';
import type { Post } from '../../../forge/forge.js';
import { isByPerson, type Identity } from '../../../forge/posts.js';
import { settle } from '../../../util/async.js';
import { oneLine } from '../../../util/text.js';
import { stands, type TrackedFinding } from '../finding.js';
import type { InlinePost } from './inline-posts.js';

/** Someone's wish to dismiss a finding. */
interface Dismissal {
  finding: TrackedFinding;
  by: string;
  reason: string;
}

/** What a comment can refer to. */
export interface Dismissible {
  findings: TrackedFinding[];
  inline: InlinePost[];
  phrase: string;
}

/** Splits `F2, f3: It is intended` into ids and a reason. */
function readDismissal(rest: string): { ids: string[]; reason: string } {
  const [list = ''] = /^(?:#?F\d+\b[ ,]*(?:and +(?=#?F\d))?)+/i.exec(rest) ?? [];
  const ids = list.toUpperCase().match(/F\d+/g) ?? [];
  return { ids, reason: rest.slice(list.length).replace(/^[\s:–—-]+/, '') };
}

/** The standing findings that a comment dismisses. In a finding's thread it needs no id. */
export function dismissalsIn(post: Post, { findings, inline, phrase }: Dismissible): Dismissal[] {
  const command = readCommand(post.body, phrase);
  if (command?.name !== 'dismiss' || !command.isAddressed || !isByPerson(post)) return [];
  const { ids, reason } = readDismissal(command.rest);
  const parent = inline.find((one) => one.post.id === post.replyTo);
  const isMeant = ({ id, key }: TrackedFinding): boolean =>
    ids.length > 0 ? ids.includes(id) : key === parent?.key;
  // A mistyped id must not lie in wait for a finding that comes later.
  const existed = ({ foundAt }: TrackedFinding): boolean => foundAt <= post.createdAt / 1000;
  return findings
    .filter((finding) => isMeant(finding) && existed(finding))
    .map((finding) => ({ finding, by: post.author ?? '', reason: oneLine(reason) }));
}

async function resolutions(
  { findings, inline }: Dismissible,
  identity: Identity,
): Promise<Dismissal[]> {
  const standing = new Map(findings.filter(stands).map((finding) => [finding.key, finding]));
  if (!inline.some(({ key }) => standing.has(key))) return [];
  // If this fails, the findings stand, which is the safe side.
  const { value: resolvedBy } = await settle(identity.discussion.resolvedBy());
  return inline.flatMap(({ key, post }) => {
    const finding = standing.get(key);
    const by = resolvedBy?.get(post.id);
    return finding && by && by !== identity.login ? { finding, by, reason: '' } : [];
  });
}

/** A pull request's author can resolve its threads without write access, so each name is checked. */
export async function applyDismissals(
  posts: Post[],
  known: Dismissible,
  identity: Identity,
): Promise<TrackedFinding[]> {
  const written = posts.flatMap((post) => dismissalsIn(post, known));
  const requests = [...written, ...(await resolutions(known, identity))];
  const dismissals = new Map<TrackedFinding, TrackedFinding['dismissal']>();
  for (const { finding, by, reason } of requests) {
    if (!stands(finding) || dismissals.has(finding)) continue;
    if (await identity.forge.canWrite(by)) dismissals.set(finding, { by, reason });
  }
  return known.findings.map((finding) => {
    const dismissal = dismissals.get(finding);
    return dismissal ? { ...finding, state: 'dismissed', dismissal } : finding;
  });
}
