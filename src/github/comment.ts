import { code, KIB } from '../util/text.js';
import { renderPage } from '../report/page.js';
import type { Report } from '../report/report.js';
import type { Api } from './api.js';
import type { Thread } from './event.js';
import { keyOf, readMarker, writeMarker, type MarkerFields } from './marker.js';
import { listPosts, permissionFor, type Post } from './thread.js';

/** GitHub's limit is 65,536 characters. The rest is for the marker and the footer. */
export const MOST_COMMENT_BYTES = 62 * KIB;

/** Where a result goes, and who posts it. */
export interface Posting {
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
  { login, checkName }: Posting,
): MarkerFields | undefined {
  const fields = readMarker(body);
  return user?.login === login && fields?.check === keyOf(checkName) ? fields : undefined;
}

/** The name that our posts appear under. GraphQL answers for every kind of token, and REST does not. */
export async function whoAmI(api: Api): Promise<string> {
  const { viewer } = await api.call({
    permission: 'contents: read',
    send: ({ graphql }, { request }) =>
      graphql<{ viewer: { login: string } }>('{ viewer { login } }', { request }),
  });
  return viewer.login;
}

function isNewer(
  existing: MarkerFields,
  started: number,
  { commit, currentHead }: Posting,
): boolean {
  const [oursIsCurrent, theirsIsCurrent] = [
    commit === currentHead,
    (existing.commit || undefined) === currentHead,
  ];
  return oursIsCurrent === theirsIsCurrent ? Number(existing.started) > started : theirsIsCurrent;
}

/** Writes the check's one comment. Returns false when it already shows a newer result. */
export async function upsertComment(report: Report, posting: Posting): Promise<boolean> {
  const { api, thread, checkName, commit, runUrl } = posting;
  const permission = permissionFor(thread, 'write');
  const started = Math.round(performance.timeOrigin);
  const footer = [code(checkName), commit?.slice(0, 7), `[run](${runUrl})`]
    .filter(Boolean)
    .join(' · ');
  const body = [
    writeMarker({ check: keyOf(checkName), commit, started: String(started) }),
    renderPage(report, MOST_COMMENT_BYTES),
    `<sub>${footer}</sub>`,
  ].join('\n\n');

  const find = async (): Promise<Post | undefined> =>
    (await listPosts('comments', thread, api, 'write')).find((post) => ourMarker(post, posting));
  const existing = await find();
  if (existing && isNewer(ourMarker(existing, posting) ?? {}, started, posting)) return false;

  await api.call<unknown>({
    permission,
    send: ({ rest }, scope) =>
      existing
        ? rest.issues.updateComment({ ...scope, comment_id: existing.id, body })
        : rest.issues.createComment({ ...scope, issue_number: thread.number, body }),
    landed: existing ? undefined : find,
  });
  return true;
}
