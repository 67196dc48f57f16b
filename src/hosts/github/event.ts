import { existsSync, readFileSync } from 'node:fs';
import type {
  Issue,
  IssueCommentEvent,
  MergeGroupEvent,
  PullRequest,
  PullRequestEvent,
  PullRequestReviewEvent,
  PushEvent,
  WorkflowRun,
  WorkflowRunEvent,
} from '@octokit/webhooks-types';
import { INPUTS, type RawInputs } from '../../config/inputs.js';
import type { Post } from './discussion.js';
import { readMarker } from './marker.js';

/** Each event has some of these. */
type Payload = Partial<
  Pick<PullRequestEvent, 'pull_request' | 'repository' | 'sender'> &
    Pick<IssueCommentEvent, 'issue' | 'comment'> &
    Pick<MergeGroupEvent, 'merge_group'> &
    Pick<PushEvent, 'before' | 'after' | 'head_commit'> &
    Pick<PullRequestReviewEvent, 'review'> &
    Pick<WorkflowRunEvent, 'workflow_run'> & { action: string }
>;

/** The fields that a payload and the REST API have in common. */
export type IssueText = Pick<Issue, 'title' | 'body'> & { state?: string };
export interface Pull extends IssueText {
  head: { sha: string; repo: Pick<PullRequest['base']['repo'], 'full_name'> | null };
  base: Pick<PullRequest['base'], 'sha' | 'ref'>;
}

/** What the event is about. `known` holds what its payload already says. */
export type Target =
  | { kind: 'pull request'; number: number; known?: Pull }
  | { kind: 'issue'; number: number; known?: IssueText }
  | { kind: 'push' | 'merge group'; base: string; head: string };

export type Thread = Extract<Target, { number: number }>;

export function isThread<T extends Target>(target: T | undefined): target is Extract<T, Thread> {
  return target !== undefined && 'number' in target;
}

export interface Event {
  name: string;
  repo: { owner: string; repo: string };
  serverUrl: string;
  graphqlUrl: string;
  runUrl: string;
  sha: string;
  defaultBranch?: string;
  sender: string;
  fromFork: boolean;
  /** A post of ours set the event off, as it does under a personal token. */
  isOwnPost: boolean;
  /** The comment or the review that set the event off, if that is on the target. */
  comment?: Post;
  /** That was edited, deleted or dismissed. Only a new comment asks for anything. */
  isOldComment: boolean;
  /** The run that a `workflow_run` follows. */
  run?: WorkflowRun;
  target?: Target;
}

/** What a push has in place of a commit when it creates or deletes a branch. */
export const NO_COMMIT = /^0+$/;

function issueNumbersIn(raw: RawInputs): number[] {
  return INPUTS.github_issue_number.safeParse(raw.github_issue_number).data ?? [];
}

function targetOfInputs(payload: Payload, raw: RawInputs): Target | undefined {
  const { pull_request: pull, issue } = payload;
  // A bad value is refused with the other bad inputs.
  const pullNumber = INPUTS.github_pr_number.safeParse(raw.github_pr_number?.trim()).data;
  const [issueNumber = 0] = issueNumbersIn(raw);
  if (pullNumber) {
    return pullNumber === pull?.number ? undefined : { kind: 'pull request', number: pullNumber };
  }
  const isAnother = issueNumber !== 0 && issueNumber !== (issue ?? pull)?.number;
  return isAnother ? { kind: 'issue', number: issueNumber } : undefined;
}

function targetOfPayload(name: string, payload: Payload): Target | undefined {
  const { pull_request: pull, issue, merge_group: group, before, after } = payload;
  if (pull) return { kind: 'pull request', number: pull.number, known: pull };
  if (issue?.pull_request) return { kind: 'pull request', number: issue.number };
  if (issue) return { kind: 'issue', number: issue.number, known: issue };
  if (group) return { kind: 'merge group', base: group.base_sha, head: group.head_sha };
  if (name !== 'push' || !before || !after) return undefined;
  // For an annotated tag, `before` and `after` are tag objects, not commits.
  const head = payload.head_commit?.id ?? after;
  const hasEarlierCommit = !NO_COMMIT.test(before) && head === after;
  const base = hasEarlierCommit ? before : (payload.repository?.default_branch ?? head);
  return { kind: 'push', base, head };
}

export function readEvent(raw: RawInputs, env: NodeJS.ProcessEnv): Event {
  const name = env.GITHUB_EVENT_NAME ?? '';
  const file = env.GITHUB_EVENT_PATH ?? '';
  const repository = env.GITHUB_REPOSITORY ?? '';
  const serverUrl = env.GITHUB_SERVER_URL ?? 'https://github.com';
  const payload = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Payload) : {};
  const [owner = '', repo = ''] = repository.split('/');
  const head = payload.pull_request?.head;
  const isList = issueNumbersIn(raw).length > 1;
  const target = isList
    ? undefined
    : (targetOfInputs(payload, raw) ?? targetOfPayload(name, payload));
  const post = (payload.comment ?? payload.review) as Post | undefined;
  const isOnTarget =
    isThread(target) && target.number === (payload.issue ?? payload.pull_request)?.number;
  return {
    name,
    repo: { owner, repo },
    serverUrl,
    graphqlUrl: env.GITHUB_GRAPHQL_URL ?? '/graphql',
    runUrl: `${serverUrl}/${repository}/actions/runs/${env.GITHUB_RUN_ID ?? ''}`,
    sha: env.GITHUB_SHA ?? '',
    sender: payload.sender?.login ?? env.GITHUB_ACTOR ?? '',
    fromFork: head !== undefined && head.repo?.full_name.toLowerCase() !== repository.toLowerCase(),
    isOwnPost: readMarker(post?.body) !== undefined,
    comment: isOnTarget ? post : undefined,
    isOldComment: ['edited', 'deleted', 'dismissed'].includes(payload.action ?? ''),
    defaultBranch: payload.repository?.default_branch,
    run: payload.workflow_run,
    target,
  };
}
