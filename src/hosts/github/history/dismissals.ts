// Every run reads the dismissals anew, so one counts even if its own run never took place.
import type { TrackedFinding } from '../../../report/report.js';
import { stands } from '../../../tasks/review/reconcile.js';
import { settle } from '../../../util/async.js';
import { oneLine } from '../../../util/text.js';
import { canWrite } from '../access.js';
import { readCommand, readDismissal } from '../command.js';
import { isByPerson, timeOf, type Post } from '../discussion.js';
import type { Identity } from './identity.js';
import { readThreads, type InlinePost } from './threads.js';

/** Someone's wish to dismiss a finding. */
interface Request {
  finding: TrackedFinding;
  by: string;
  reason: string;
}

export interface Sources {
  findings: TrackedFinding[];
  inline: InlinePost[];
  phrase: string;
}

/** The standing findings that a comment dismisses. In a finding's thread it needs no id. */
export function requestsIn(post: Post, { findings, inline, phrase }: Sources): Request[] {
  const command = readCommand(post.body, phrase);
  if (command?.name !== 'dismiss' || !command.isAddressed || !isByPerson(post)) return [];
  const { ids, reason } = readDismissal(command.rest);
  const parent = inline.find((one) => one.post.id === post.in_reply_to_id);
  const isMeant = ({ id, key }: TrackedFinding): boolean =>
    ids.length > 0 ? ids.includes(id) : key === parent?.key;
  // A mistyped id must not lie in wait for a finding that comes later.
  const existed = ({ foundAt }: TrackedFinding): boolean => foundAt <= timeOf(post) / 1000;
  return findings
    .filter((finding) => isMeant(finding) && existed(finding))
    .map((finding) => ({ finding, by: post.user?.login ?? '', reason: oneLine(reason) }));
}

async function resolutions({ findings, inline }: Sources, identity: Identity): Promise<Request[]> {
  const standing = new Map(findings.filter(stands).map((finding) => [finding.key, finding]));
  if (!inline.some(({ key }) => standing.has(key))) return [];
  // If this fails, the findings stand, which is the safe side.
  const { value: threads } = await settle(readThreads(identity));
  return inline.flatMap(({ key, post }) => {
    const finding = standing.get(key);
    const thread = threads?.get(post.id);
    const by = thread?.isResolved && thread.resolvedBy?.login;
    return finding && by && by !== identity.login ? { finding, by, reason: '' } : [];
  });
}

/** A pull request's author can resolve its threads without write access, so each name is checked. */
export async function applyDismissals(
  posts: Post[],
  sources: Sources,
  identity: Identity,
): Promise<TrackedFinding[]> {
  const written = posts.flatMap((post) => requestsIn(post, sources));
  const requests = [...written, ...(await resolutions(sources, identity))];
  const access = new Map<string, boolean>();
  const dismissals = new Map<TrackedFinding, TrackedFinding['dismissal']>();
  for (const { finding, by, reason } of requests) {
    if (!stands(finding) || dismissals.has(finding)) continue;
    if (!access.has(by)) access.set(by, await canWrite(by, identity.api));
    if (access.get(by)) dismissals.set(finding, { by, reason });
  }
  return sources.findings.map((finding) => {
    const dismissal = dismissals.get(finding);
    return dismissal ? { ...finding, state: 'dismissed', dismissal } : finding;
  });
}
