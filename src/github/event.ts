import { existsSync, readFileSync } from 'node:fs';
import type { RawInputs } from '../options/schema.js';

export interface Pull {
  title: string;
  body: string | null;
  head: { sha: string; repo: { full_name: string } | null };
  base: { sha: string };
}

interface Payload {
  sender?: { login: string };
  repository?: { default_branch?: string };
  pull_request?: Pull & { number: number };
  issue?: { number: number; title: string; body: string | null; pull_request?: object };
  merge_group?: { base_sha: string; head_sha: string };
  before?: string;
  after?: string;
}

/** What a run is about. `known` holds what the event's payload already says. */
export type Target =
  | { kind: 'pull request'; number: number; known?: Pull }
  | { kind: 'issue'; number: number; known?: { title: string; body: string | null } }
  | { kind: 'push' | 'merge group'; base: string; head: string };

export type Thread = Extract<Target, { number: number }>;

export interface Event {
  name: string;
  repo: { owner: string; repo: string };
  serverUrl: string;
  runUrl: string;
  sha: string;
  sender: string;
  fromFork: boolean;
  target?: Target;
}

export const NO_COMMIT = /^0+$/;

function targetOf(name: string, payload: Payload, raw: RawInputs): Target | undefined {
  const { pull_request: pull, issue, merge_group: group, before, after } = payload;
  const numberIn = (text = ''): number => Number(text.trim().replace('#', ''));
  // A value that is no number is refused with the other bad inputs.
  const [pullNumber, issueNumber] = [
    numberIn(raw.github_pr_number),
    numberIn(raw.github_issue_number),
  ];
  if (pullNumber !== 0 && pullNumber !== pull?.number)
    return { kind: 'pull request', number: pullNumber };
  if (pullNumber === 0 && issueNumber !== 0 && issueNumber !== (issue ?? pull)?.number) {
    return { kind: 'issue', number: issueNumber };
  }

  if (pull) return { kind: 'pull request', number: pull.number, known: pull };
  if (issue?.pull_request) return { kind: 'pull request', number: issue.number };
  if (issue) return { kind: 'issue', number: issue.number, known: issue };
  if (group) return { kind: 'merge group', base: group.base_sha, head: group.head_sha };
  if (name !== 'push' || !before || !after) return undefined;
  // A new branch has no earlier commit, so it is compared with the default branch.
  const base = NO_COMMIT.test(before) ? (payload.repository?.default_branch ?? after) : before;
  return { kind: 'push', base, head: after };
}

export function readEvent(raw: RawInputs, env: NodeJS.ProcessEnv): Event {
  const { GITHUB_EVENT_NAME: name = '', GITHUB_EVENT_PATH: file = '' } = env;
  const {
    GITHUB_REPOSITORY: repository = '',
    GITHUB_SERVER_URL: serverUrl = 'https://github.com',
  } = env;
  const payload = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Payload) : {};
  const [owner = '', repo = ''] = repository.split('/');
  const head = payload.pull_request?.head;
  return {
    name,
    repo: { owner, repo },
    serverUrl,
    runUrl: `${serverUrl}/${repository}/actions/runs/${env.GITHUB_RUN_ID ?? ''}`,
    sha: env.GITHUB_SHA ?? '',
    sender: payload.sender?.login ?? env.GITHUB_ACTOR ?? '',
    fromFork: head !== undefined && head.repo?.full_name.toLowerCase() !== repository.toLowerCase(),
    target: targetOf(name, payload, raw),
  };
}
