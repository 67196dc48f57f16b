import type { Remote, Source } from '../../repository/repository.js';
import { PAGE_SIZE, type Api } from './api.js';
import type { Event, Target } from './event.js';

type Change = Exclude<Required<Target>, { kind: 'issue' }>;

interface Ends {
  base: string;
  head: string;
  rules: { branch?: string; commit: string };
}

function endsOf(change: Change): Ends {
  if (change.kind === 'pull request') {
    const { base, head } = change.known;
    // `base.sha` is the base as of the pull request's last push, and its rules may be out of date.
    return { base: base.sha, head: head.sha, rules: { branch: base.ref, commit: base.sha } };
  }
  // Whoever may push may also change the rules.
  const commit = change.kind === 'push' ? change.head : change.base;
  return { base: change.base, head: change.head, rules: { commit } };
}

export function remoteOf({ serverUrl, repo }: Event, token = ''): Remote {
  return { server: serverUrl, name: `${repo.owner}/${repo.repo}`, token };
}

/** Chooses the commits of a change: what is shown, where its diff starts, and whose rules count. */
export async function sourceOf(
  change: Change,
  event: Event,
  api: Api,
  token?: string,
): Promise<Source> {
  const { base, head, rules } = endsOf(change);
  const { rest } = await api.client('contents: read');
  const { data } = await rest.repos.compareCommitsWithBasehead({
    ...api.repo,
    basehead: `${base}...${head}`,
    per_page: PAGE_SIZE,
  });
  const fork = change.kind === 'pull request' ? change.known.head.repo?.full_name : undefined;
  const remote = { ...remoteOf(event, token), fork };
  const commitMessages = data.commits
    .filter(({ parents }) => parents.length < 2)
    .map(({ commit }) => commit.message);
  const mergeBase = data.merge_base_commit.sha;
  return { kind: 'remote', remote, head, mergeBase, commitMessages, rules };
}
