import { together } from '../util/async.js';
import { Failure, Skip } from '../util/failure.js';
import { code } from '../util/text.js';
import type { Context, Subject } from '../context/context.js';
import type { Options } from '../options/options.js';
import { readRepository } from '../snapshot/checkout.js';
import type { Source } from '../snapshot/source.js';
import { ApiFailure, type Api } from './api.js';
import { fetchCommits } from './commits.js';
import { NO_COMMIT, type Event, type Pull, type Thread } from './event.js';
import { getPull, permissionFor, readDiscussion } from './thread.js';

export interface Gathering {
  event: Event;
  options: Options;
  api: Api;
  source: Source;
  signal: AbortSignal;
  /** Called as soon as the commit under review is known. */
  onHead(sha: string): void;
  warn(message: string): void;
}

async function readSubject(
  thread: Thread,
  { title, body }: Pick<Pull, 'title' | 'body'>,
  gathering: Gathering,
): Promise<Context> {
  const subject: Subject = { kind: thread.kind, title, body: body ?? '', discussion: [] };
  try {
    return { subject: { ...subject, discussion: await readDiscussion(thread, gathering.api) } };
  } catch (error) {
    if (!(error instanceof ApiFailure && error.status === 403)) throw error;
    gathering.warn(error.message);
    return {
      subject,
      leftOut: [{ path: 'discussion', reason: `needs \`${permissionFor(thread, 'read')}\`` }],
    };
  }
}

/** A second `actions/checkout` may have put another repository in the working directory. */
async function refuseOtherRepository({ event, source }: Gathering, fork?: string): Promise<void> {
  const { root: cwd, isRepository } = source.checkout;
  if (!isRepository) return;
  const output = await readRepository(['config', 'remote.origin.url'], { cwd, okCodes: [0, 1] });
  const [server, name] = output
    .toString()
    .trim()
    .toLowerCase()
    .replace(/\.git$/, '')
    .split(`${event.serverUrl.toLowerCase()}/`);
  const expected = [`${event.repo.owner}/${event.repo.repo}`, fork].map((known) =>
    known?.toLowerCase(),
  );
  if (server === '' && name && !expected.includes(name)) {
    throw new Failure(
      `\`working_directory\` is a checkout of ${code(name)}, and the change belongs to another repository: point it at that one.`,
    );
  }
}

async function readCommits(
  base: string,
  head: string,
  gathering: Gathering,
  fork?: string,
): Promise<Context> {
  const { event, options, api, source, signal } = gathering;
  const [{ data }, store] = await together(
    signal,
    () =>
      api.call({
        permission: 'contents: read',
        send: ({ rest }, scope) =>
          rest.repos.compareCommitsWithBasehead({
            ...scope,
            basehead: `${base}...${head}`,
            per_page: 1,
          }),
      }),
    () => refuseOtherRepository(gathering, fork).then(source.openStore),
  );
  const mergeBase = data.merge_base_commit.sha;
  // Whoever may push may also change the rules.
  const rules = event.target?.kind === 'push' ? head : base;
  const url = `${event.serverUrl}/${event.repo.owner}/${event.repo.repo}.git`;
  await fetchCommits(
    store,
    [head, mergeBase, rules],
    { url, token: options.inputs.github_token ?? '' },
    signal,
  );
  return { range: { from: mergeBase, to: head }, revision: { head, mergeBase, rules } };
}

/** Reads what the event is about. The model gets the result, and never the token. */
export async function gather(gathering: Gathering): Promise<Context> {
  const { event, options, api, signal } = gathering;
  const { target } = event;
  if (target?.kind === 'pull request') {
    const pull = target.known ?? (await getPull(api, target.number));
    gathering.onHead(pull.head.sha);
    const [thread, commits] = await together(
      signal,
      () => readSubject(target, pull, gathering),
      (shared) =>
        readCommits(
          pull.base.sha,
          pull.head.sha,
          { ...gathering, signal: shared },
          pull.head.repo?.full_name,
        ),
    );
    return { ...thread, ...commits };
  }

  const { task, inputs } = options;
  const wantsCommits = task.reviews || !(inputs.prompt ?? inputs.prompt_file);
  if (target && 'head' in target && wantsCommits) {
    if (NO_COMMIT.test(target.head))
      throw new Skip('There is nothing to review: the branch was deleted.');
    gathering.onHead(target.head);
    return readCommits(target.base, target.head, gathering);
  }

  if (task.reviews || inputs.check_name) gathering.onHead(event.sha);
  if (target?.kind !== 'issue') return {};
  const issue =
    target.known ??
    (await api.call({
      permission: 'issues: read',
      send: async ({ rest }, scope) =>
        (await rest.issues.get({ ...scope, issue_number: target.number })).data,
    }));
  return readSubject(target, { title: issue.title, body: issue.body ?? null }, gathering);
}
