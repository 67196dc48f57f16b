// Our inline comments, and the threads that they start.
import type { TrackedFinding } from '../../../report/report.js';
import type { Severity } from '../../../report/verdict.js';
import { highestNumber, takeKey } from '../../../tasks/review/reconcile.js';
import { timeOf, type Post } from '../discussion.js';
import type { MarkerFields } from '../marker.js';
import { ourMarker, textOf, type Identity } from './identity.js';

export interface InlinePost {
  post: Post;
  marker: MarkerFields;
  /** The key of its finding. */
  key: string;
  /** Without the marker, or the line that says it is fixed or dismissed. */
  text: string;
}

/** What only GraphQL knows of a thread. */
export interface ThreadStatus {
  id: string;
  isResolved: boolean;
  resolvedBy: { login: string } | null;
  viewerCanResolve: boolean;
  comments: { nodes: { fullDatabaseId: string }[] };
}

interface ThreadPage {
  nodes: ThreadStatus[];
  pageInfo: { hasNextPage: boolean; endCursor: string };
}

export function ourInlinePosts(reviewComments: Post[], identity: Identity): InlinePost[] {
  // Release 1.0.0 gave two findings on one line the same name.
  const keys = new Set<string>();
  return reviewComments
    .toSorted((a, b) => a.id - b.id)
    .flatMap((post) => {
      const marker = ourMarker(post, identity);
      if (!marker?.finding || post.in_reply_to_id) return [];
      const text = textOf(post, marker.closed ? 1 : 0);
      return { post, marker, key: takeKey(marker.finding, keys), text };
    });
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

/** By the id of each thread's first comment. */
export async function readThreads({ api, thread }: Identity): Promise<Map<number, ThreadStatus>> {
  const threads = new Map<number, ThreadStatus>();
  let page: ThreadPage | undefined;
  do {
    const variables = { ...api.repo, number: thread.number, after: page?.pageInfo.endCursor };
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

/** The first line of an inline comment, in every release. */
const HEADING = /^\W*(Error|Warning|Notice)(?: F\d+)?: (.*?)\**$/m;

/** The findings that inline comments tell of, and that are not `known` from a ledger. */
export function recoverFindings(inline: InlinePost[], known: TrackedFinding[]): TrackedFinding[] {
  const keys = new Set(known.map(({ key }) => key));
  const ids = new Set(known.map(({ id }) => id));
  const missing = inline.filter(({ key }) => !keys.has(key));
  let last = highestNumber([...ids, ...missing.map(({ marker }) => marker.id)]);
  return missing.map(({ post, marker, key, text }) => {
    const [heading = '', label = 'Warning', title = ''] = HEADING.exec(text) ?? [];
    const [message = ''] = text.slice(heading.length).split(/\n\n`{3,}(?:suggestion)?\n/);
    const id = marker.id && !ids.has(marker.id) ? marker.id : `F${++last}`;
    ids.add(id);
    return {
      ...{ id, key, title, message: message.trim() },
      state: marker.closed === 'fixed' ? 'fixed' : 'open',
      severity: label.toLowerCase() as Severity,
      path: post.path ?? '',
      line: post.line ?? post.original_line ?? 1,
      code: post.diff_hunk?.split('\n').at(-1)?.slice(1),
      fingerprint: marker.finding,
      resolved: true,
      foundIn: post.original_commit_id ?? '',
      foundAt: timeOf(post) / 1000,
    };
  });
}
