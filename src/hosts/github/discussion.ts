import type { LinkedIssue } from '../../prompt/subject.js';
import { PAGE_SIZE, type Api } from './api.js';
import type { IssueText, Pull, Thread } from './event.js';
import { readMarker } from './marker.js';

/** What a comment, a review and a review comment have in common. */
export interface Post {
  id: number;
  user: { login: string; type?: string } | null;
  body?: string;
  created_at?: string;
  updated_at?: string;
  submitted_at?: string;
  html_url?: string;
  path?: string;
  /** Null once a later push has changed the lines that a review comment is on. */
  line?: number | null;
  subject_type?: string;
  pull_request_review_id?: number | null;
  in_reply_to_id?: number;
  /** Where a review comment was made. The hunk ends in its line. */
  original_line?: number;
  original_commit_id?: string;
  diff_hunk?: string;
}

/** All that was posted on a pull request or an issue. */
export interface Posts {
  comments: Post[];
  reviews: Post[];
  reviewComments: Post[];
}

export function permissionFor({ kind }: Thread, level: 'read' | 'write'): string {
  return `${kind === 'issue' ? 'issues' : 'pull-requests'}: ${level}`;
}

export async function getPull(api: Api, pull_number: number): Promise<Pull> {
  const { rest } = await api.client('pull-requests: read');
  const { data } = await rest.pulls.get({ ...api.repo, pull_number });
  return data;
}

export async function getIssue(api: Api, issue_number: number): Promise<IssueText> {
  const { rest } = await api.client('issues: read');
  const { data } = await rest.issues.get({ ...api.repo, issue_number });
  return { title: data.title, body: data.body ?? null, state: data.state };
}

/** `level` is the permission that an error names, which is the one that the caller needs in all. */
export async function listPosts(
  kind: 'comments' | 'reviews' | 'review comments',
  thread: Thread,
  api: Api,
  level: 'read' | 'write',
): Promise<Post[]> {
  const { paginate, rest } = await api.client(permissionFor(thread, level));
  const page = { ...api.repo, per_page: PAGE_SIZE };
  switch (kind) {
    case 'comments':
      return paginate(rest.issues.listComments, { ...page, issue_number: thread.number });
    case 'reviews':
      return paginate(rest.pulls.listReviews, { ...page, pull_number: thread.number });
    case 'review comments':
      return paginate(rest.pulls.listReviewComments, { ...page, pull_number: thread.number });
  }
}

export async function readPosts(thread: Thread, api: Api): Promise<Posts> {
  const isPull = thread.kind === 'pull request';
  const [comments, reviews, reviewComments] = await Promise.all([
    listPosts('comments', thread, api, 'read'),
    isPull ? listPosts('reviews', thread, api, 'read') : [],
    isPull ? listPosts('review comments', thread, api, 'read') : [],
  ]);
  return { comments, reviews, reviewComments };
}

export function timeOf({ created_at, submitted_at }: Post): number {
  return Date.parse(created_at ?? submitted_at ?? '') || 0;
}

export function isByPerson({ user, body }: Post): boolean {
  return Boolean(body) && !readMarker(body) && user?.type !== 'Bot';
}

const CLOSED_ISSUES = `query ($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
    nameWithOwner
    pullRequest(number: $number) {
      closingIssuesReferences(first: 5) {
        nodes { number title body repository { nameWithOwner } }
      }
    }
  }
}`;

interface Named {
  nameWithOwner: string;
}
interface ClosedIssues {
  repository: Named & {
    pullRequest: {
      closingIssuesReferences: { nodes: ((LinkedIssue & { repository: Named }) | null)[] };
    };
  };
}

/** Only this repository's, since a personal token could read another that this one's readers cannot. */
export async function readClosedIssues(number: number, api: Api): Promise<LinkedIssue[]> {
  const variables = { ...api.repo, number };
  const { repository } = await api.graphql<ClosedIssues>('issues: read', CLOSED_ISSUES, variables);
  return repository.pullRequest.closingIssuesReferences.nodes.flatMap((issue) =>
    issue?.repository.nameWithOwner === repository.nameWithOwner ? issue : [],
  );
}
