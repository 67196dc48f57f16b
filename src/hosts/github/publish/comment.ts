import { code } from '../../../util/text.js';
import type { Api } from '../api.js';
import { listPosts, permissionFor, type Post } from '../discussion.js';
import type { Thread } from '../event.js';
import { keyOf, readMarker, writeMarker, type MarkerFields } from '../marker.js';

/** Where a result goes, and who posts it. */
export interface Destination {
  api: Api;
  thread: Thread;
  checkName: string;
  login: string;
  runUrl: string;
  /** The commit that this run looked at, and the pull request's head now. Undefined on an issue. */
  commit?: string;
  currentHead?: string;
}

/** Anyone can paste our marker into a comment, so the author must match too. */
export function ourMarker(
  { user, body }: Post,
  { login, checkName }: Destination,
): MarkerFields | undefined {
  const fields = readMarker(body);
  return user?.login === login && fields?.check === keyOf(checkName) ? fields : undefined;
}

/** The name that our posts appear under. GraphQL answers for every kind of token, and REST does not. */
export async function whoAmI(api: Api): Promise<string> {
  const { graphql } = await api.client('contents: read');
  const { viewer } = await graphql<{ viewer: { login: string } }>('{ viewer { login } }');
  return viewer.login;
}

/** A result for the current head wins. Between equals, the run that started later does. */
function isNewer(existing: MarkerFields, started: number, destination: Destination): boolean {
  const oursIsCurrent = destination.commit === destination.currentHead;
  const theirsIsCurrent = (existing.commit || undefined) === destination.currentHead;
  return oursIsCurrent === theirsIsCurrent ? Number(existing.started) > started : theirsIsCurrent;
}

/** Writes the check's one comment, unless that already shows a newer result. */
export async function upsertComment(
  text: string,
  destination: Destination,
): Promise<'written' | 'outdated'> {
  const { api, thread, checkName, commit, runUrl } = destination;
  const permission = permissionFor(thread, 'write');
  const started = Math.round(performance.timeOrigin);
  const footer = [code(checkName), commit?.slice(0, 7), `[run](${runUrl})`].filter(Boolean);
  const marker = writeMarker({ check: keyOf(checkName), commit, started: String(started) });
  const body = [marker, text, `<sub>${footer.join(' · ')}</sub>`].join('\n\n');

  const findOurs = async (): Promise<Post | undefined> => {
    const comments = await listPosts('comments', thread, api, 'write');
    return comments.find((comment) => ourMarker(comment, destination));
  };
  const existing = await findOurs();
  if (!existing) {
    const { rest } = await api.client(permission, findOurs);
    await rest.issues.createComment({ ...api.repo, issue_number: thread.number, body });
    return 'written';
  }
  if (isNewer(ourMarker(existing, destination) ?? {}, started, destination)) return 'outdated';
  const { rest } = await api.client(permission);
  await rest.issues.updateComment({ ...api.repo, comment_id: existing.id, body });
  return 'written';
}
