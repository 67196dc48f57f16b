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
import type { Inputs } from '../../config/inputs.js';
import type { Post, Trigger } from '../../forge/forge.js';
import { readMarker } from '../../forge/marker.js';
import { toPost } from './discussion.js';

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
export type About =
  | { kind: 'pull request'; number: number; known?: Pull }
  | { kind: 'issue'; number: number; known?: IssueText }
  | { kind: 'push' | 'merge group'; base: string; head: string };

export interface Event {
  repo: { owner: string; repo: string };
  serverUrl: string;
  sha: string;
  defaultBranch?: string;
  /** The run that a `workflow_run` follows. */
  run?: WorkflowRun;
  about?: About;
  trigger: Trigger;
}

/**
 * Events that only someone with write access can cause. Any other event may come from an outsider,
 * who would spend the model's quota and could steer what it says about a private repository.
 */
const INSIDER_EVENTS = [
  'push',
  'create',
  'delete',
  'release',
  'merge_group',
  'deployment',
  'deployment_status',
  'schedule',
  'workflow_dispatch',
  'repository_dispatch',
];

/** What a push has in place of a commit when it creates or deletes a branch. */
export const NO_COMMIT = /^0+$/;

function aboutInputs(payload: Payload, inputs: Inputs): About | undefined {
  const { pull_request: pull, issue } = payload;
  const { github_pr_number: pullNumber } = inputs;
  const [issueNumber] = inputs.github_issue_number;
  if (pullNumber) {
    return pullNumber === pull?.number ? undefined : { kind: 'pull request', number: pullNumber };
  }
  const isAnother = issueNumber && issueNumber !== (issue ?? pull)?.number;
  return isAnother ? { kind: 'issue', number: issueNumber } : undefined;
}

function aboutPayload(name: string, payload: Payload): About | undefined {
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

function whyNoSecrets(name: string, sender: string, isFromFork: boolean): string | undefined {
  if (sender === 'dependabot[bot]') {
    return 'Dependabot runs get no Actions secrets: add the key as a Dependabot secret to run on them.';
  }
  return isFromFork && name !== 'pull_request_target'
    ? "A fork's pull request gets no secrets: a maintainer can start the review with a comment, as in the fork-review.yml example."
    : undefined;
}

function postIn({ comment, review }: Payload): Post | undefined {
  if (comment) return toPost(comment, 'path' in comment ? 'inline' : 'comment');
  return review && toPost(review, 'review');
}

export function readEvent(inputs: Inputs, env: NodeJS.ProcessEnv): Event {
  const name = env.GITHUB_EVENT_NAME ?? '';
  const file = env.GITHUB_EVENT_PATH ?? '';
  const repository = env.GITHUB_REPOSITORY ?? '';
  const serverUrl = env.GITHUB_SERVER_URL ?? 'https://github.com';
  const payload = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Payload) : {};
  const [owner = '', repo = ''] = repository.split('/');
  const isList = inputs.github_issue_number.length > 1;
  const about = isList ? undefined : (aboutInputs(payload, inputs) ?? aboutPayload(name, payload));

  const item = about && 'number' in about ? { kind: about.kind, number: about.number } : undefined;
  const isOnItem = item && item.number === (payload.issue ?? payload.pull_request)?.number;
  const post = postIn(payload);
  const sender = payload.sender?.login ?? env.GITHUB_ACTOR ?? '';
  const head = payload.pull_request?.head;
  const isFromFork =
    head !== undefined && head.repo?.full_name.toLowerCase() !== repository.toLowerCase();
  const trigger = {
    sender,
    isByInsider: INSIDER_EVENTS.includes(name) || (name === 'pull_request' && !isFromFork),
    isOfPullRequest: name.startsWith('pull_request'),
    followsRun: payload.workflow_run !== undefined,
    whyNoSecrets: whyNoSecrets(name, sender, isFromFork),
    runUrl: `${serverUrl}/${repository}/actions/runs/${env.GITHUB_RUN_ID ?? ''}`,
    item,
    post: isOnItem ? post : undefined,
    isOldPost: ['edited', 'deleted', 'dismissed'].includes(payload.action ?? ''),
    isOwnPost: readMarker(post?.body) !== undefined,
  };
  return {
    repo: { owner, repo },
    serverUrl,
    sha: env.GITHUB_SHA ?? '',
    defaultBranch: payload.repository?.default_branch,
    run: payload.workflow_run,
    about,
    trigger,
  };
}
