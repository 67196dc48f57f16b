// What only GitHub's GraphQL API knows.
import type { LinkedIssue } from '../../prompt/subject.js';
import type { Api } from './api.js';

interface Thread {
  id: string;
  isResolved: boolean;
  resolvedBy: { login: string } | null;
  viewerCanResolve: boolean;
  comments: { nodes: { fullDatabaseId: string }[] };
}

interface ThreadPage {
  nodes: Thread[];
  pageInfo: { hasNextPage: boolean; endCursor: string };
}

const THREADS = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $after) {
        nodes {
          id isResolved viewerCanResolve
          resolvedBy { login }
          comments(first: 1) { nodes { fullDatabaseId } }
        }
        pageInfo { hasNextPage endCursor }
      }
    }
  }
}`;

const RESOLVE = `mutation ($threadId: ID!) {
  resolveReviewThread(input: { threadId: $threadId }) { clientMutationId }
}`;

/** By the id of each thread's first comment. */
async function readThreads(number: number, api: Api): Promise<Map<number, Thread>> {
  const threads = new Map<number, Thread>();
  let page: ThreadPage | undefined;
  do {
    const variables = { ...api.repo, number, after: page?.pageInfo.endCursor };
    const { repository } = await api.graphql<{
      repository: { pullRequest: { reviewThreads: ThreadPage } };
    }>('pull-requests: read', THREADS, variables);
    page = repository.pullRequest.reviewThreads;
    for (const node of page.nodes) {
      threads.set(Number(node.comments.nodes[0]?.fullDatabaseId), node);
    }
  } while (page.pageInfo.hasNextPage);
  return threads;
}

export async function readResolvedBy(number: number, api: Api): Promise<Map<number, string>> {
  const logins = new Map<number, string>();
  for (const [id, { isResolved, resolvedBy }] of await readThreads(number, api)) {
    if (isResolved && resolvedBy) logins.set(id, resolvedBy.login);
  }
  return logins;
}

export async function resolveThreads(
  number: number,
  firstPosts: number[],
  api: Api,
): Promise<void> {
  const threads = await readThreads(number, api);
  for (const id of firstPosts) {
    const thread = threads.get(id);
    if (!thread?.viewerCanResolve || thread.isResolved) continue;
    await api.graphql('contents: write', RESOLVE, { threadId: thread.id });
  }
}

/** REST does not answer this for every kind of token. */
export async function readLogin(api: Api): Promise<string> {
  const query = '{ viewer { login } }';
  const { viewer } = await api.graphql<{ viewer: { login: string } }>('contents: read', query);
  return viewer.login;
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

interface OfRepository {
  nameWithOwner: string;
}
interface ClosedIssues {
  repository: OfRepository & {
    pullRequest: {
      closingIssuesReferences: { nodes: ((LinkedIssue & { repository: OfRepository }) | null)[] };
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
