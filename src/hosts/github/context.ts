import type { Assignment, Job } from '../../prepare.js';
import type { Source } from '../../repository/repository.js';
import { Skip } from '../../util/failure.js';
import type { Log } from '../../util/log.js';
import { GitHubFailure, type Api } from './api.js';
import { getIssue, getPull, permissionFor, readDiscussion } from './discussion.js';
import { NO_COMMIT, type Event, type Target, type Thread } from './event.js';

/** A target with all that the payload left out. */
export type ResolvedTarget = Required<Target>;

export interface ContextOptions {
  event: Event;
  job: Job;
  api: Api;
  log: Log;
}

/** What this run works on. Undefined when that is only the prompt and the checkout. */
export async function resolveTarget(
  { target }: Event,
  { task, prompt }: Job,
  api: Api,
): Promise<ResolvedTarget | undefined> {
  if (!target) return undefined;
  if (target.kind === 'pull request') {
    return { ...target, known: target.known ?? (await getPull(api, target.number)) };
  }
  if (target.kind === 'issue') {
    return { ...target, known: target.known ?? (await getIssue(api, target.number)) };
  }
  if (prompt && task.scope === 'request') return undefined;
  if (NO_COMMIT.test(target.head)) {
    throw new Skip('There is nothing to review: the branch was deleted.');
  }
  return target;
}

/** The commit that gets a check, if any does. */
export function checkedCommit(
  target: ResolvedTarget | undefined,
  event: Event,
  { task, inputs }: Job,
): string | undefined {
  if (target?.kind === 'pull request') return target.known.head.sha;
  if (target && target.kind !== 'issue') return target.head;
  return task.scope === 'commit' || inputs.check_name ? event.sha : undefined;
}

async function readSubject(
  thread: Required<Thread>,
  { api, log }: ContextOptions,
): Promise<Omit<Assignment, 'source'>> {
  const subject = { kind: thread.kind, title: thread.known.title, body: thread.known.body ?? '' };
  try {
    return { subject: { ...subject, discussion: await readDiscussion(thread, api) } };
  } catch (error) {
    if (!(error instanceof GitHubFailure && error.status === 403)) throw error;
    log.warning(error.message);
    const reason = `needs \`${permissionFor(thread, 'read')}\``;
    return { subject: { ...subject, discussion: [] }, leftOut: [{ path: 'discussion', reason }] };
  }
}

async function readSource(
  commits: { base: string; head: string; rules: string; fork?: string },
  { event, job, api }: ContextOptions,
): Promise<Source> {
  const { base, head, rules, fork } = commits;
  const { rest } = await api.client('contents: read');
  const { data } = await rest.repos.compareCommitsWithBasehead({
    ...api.repo,
    basehead: `${base}...${head}`,
    per_page: 1,
  });
  const name = `${event.repo.owner}/${event.repo.repo}`;
  return {
    kind: 'remote',
    remote: { server: event.serverUrl, name, fork, token: job.inputs.github_token ?? '' },
    revision: { head, mergeBase: data.merge_base_commit.sha, rules },
  };
}

/** Reads what the event is about. The model gets the result, and never the token. */
export async function readContext(
  target: ResolvedTarget | undefined,
  options: ContextOptions,
): Promise<Assignment> {
  switch (target?.kind) {
    case undefined:
      return { source: { kind: 'folder' } };
    case 'issue':
      return { source: { kind: 'folder' }, ...(await readSubject(target, options)) };
    case 'merge group':
      return { source: await readSource({ ...target, rules: target.base }, options) };
    case 'push':
      // Whoever may push may also change the rules.
      return { source: await readSource({ ...target, rules: target.head }, options) };
    case 'pull request': {
      const { base, head } = target.known;
      const commits = {
        base: base.sha,
        head: head.sha,
        rules: base.sha,
        fork: head.repo?.full_name,
      };
      const [source, subject] = await Promise.all([
        readSource(commits, options),
        readSubject(target, options),
      ]);
      return { source, ...subject };
    }
  }
}
