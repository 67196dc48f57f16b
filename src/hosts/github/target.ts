// Finds the pull request, the issue or the commits that an event is about.
import type { Job } from '../../config/job.js';
import type { Target } from '../../flow/host.js';
import type { ItemText } from '../../forge/forge.js';
import type { Remote, Source } from '../../repository/repository.js';
import { Skip } from '../../util/failure.js';
import type { Redact } from '../../util/redact.js';
import { PAGE_SIZE, type Api } from './api.js';
import { NO_COMMIT, type About, type Event, type Pull } from './event.js';
import { GitHubIssues } from './issues.js';
import { findPull, readRun } from './workflow-run.js';

/** With all that the payload left out. */
type Found = Required<About>;
type CommitRange = Exclude<Found, { kind: 'issue' }>;

interface Ends {
  base: string;
  rules: { branch?: string; commit: string };
}

/** Undefined when the run is only about the prompt and the checkout. */
async function find(
  { about, run, defaultBranch }: Event,
  job: Job,
  api: Api,
): Promise<Found | undefined> {
  const { task, inputs, hasPrompt } = job;
  if (about?.kind === 'pull request') {
    return { ...about, known: about.known ?? (await getPull(about.number, api)) };
  }
  if (about?.kind === 'issue') {
    return { ...about, known: about.known ?? (await new GitHubIssues(api).read(about.number)) };
  }
  if (run && job.topic) {
    // A build of the default branch is not that of a pull request from there to a release branch.
    const isOfDefault = !run.event.startsWith('pull_request') && run.head_branch === defaultBranch;
    const pull = isOfDefault ? undefined : await findPull(run, api);
    if (pull) return { kind: 'pull request', ...pull };
    if (!hasPrompt && !inputs.base) throw new Skip('The run belongs to no open pull request.');
  }
  if (!about || (hasPrompt && !task.judgesCommit)) return undefined;
  // `base` replaces a push's own range. A merge group still has to take its rules from its base.
  if (inputs.base && about.kind === 'push') return undefined;
  if (NO_COMMIT.test(about.head)) {
    throw new Skip('There is nothing to review: the branch was deleted.');
  }
  return about;
}

async function getPull(pull_number: number, api: Api): Promise<Pull> {
  const { rest } = await api.client('pull-requests: read');
  return (await rest.pulls.get({ ...api.repo, pull_number })).data;
}

function endsOf(commits: CommitRange): Ends {
  if (commits.kind === 'pull request') {
    const { base } = commits.known;
    // `base.sha` is the base as of the pull request's last push, and its rules may be out of date.
    return { base: base.sha, rules: { branch: base.ref, commit: base.sha } };
  }
  // Whoever may push may also change the rules.
  const commit = commits.kind === 'push' ? commits.head : commits.base;
  return { base: commits.base, rules: { commit } };
}

/** Where the change to `head` starts, and whose rules count. */
async function sourceOf(
  commits: CommitRange,
  head: string,
  remote: Remote,
  api: Api,
): Promise<Source> {
  const { base, rules } = endsOf(commits);
  const { rest } = await api.client('contents: read');
  const range = { basehead: `${base}...${head}`, per_page: PAGE_SIZE };
  const { data } = await rest.repos.compareCommitsWithBasehead({ ...api.repo, ...range });
  const fork = commits.kind === 'pull request' ? commits.known.head.repo?.full_name : undefined;
  const commitMessages = data.commits
    .filter(({ parents }) => parents.length < 2)
    .map(({ commit }) => commit.message);
  const mergeBase = data.merge_base_commit.sha;
  return { kind: 'remote', remote: { ...remote, fork }, head, mergeBase, commitMessages, rules };
}

function headOf(commits: CommitRange): string {
  return commits.kind === 'pull request' ? commits.known.head.sha : commits.head;
}

function itemOf(found: Found | undefined): ItemText | undefined {
  if (!found || !('known' in found)) return undefined;
  const { kind, number, known } = found;
  return { kind, number, title: known.title, body: known.body ?? '' };
}

export async function locate(event: Event, job: Job, api: Api, redact: Redact): Promise<Target> {
  const found = await find(event, job, api);
  const commits = found?.kind === 'issue' ? undefined : found;
  const name = `${event.repo.owner}/${event.repo.repo}`;
  const remote = { server: event.serverUrl, name, token: job.inputs.github_token ?? '' };
  return {
    item: itemOf(found),
    commit: commits ? headOf(commits) : event.sha,
    isChange: commits !== undefined,
    async read(commit) {
      const [source, ended] = await Promise.all([
        commits ? sourceOf(commits, commit, remote, api) : { kind: 'committed' as const, remote },
        event.run && readRun(event.run, api, redact),
      ]);
      return { source, ...ended };
    },
  };
}
