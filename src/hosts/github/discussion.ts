// The posts of a pull request or an issue, over GitHub's API.
import type { Discussion, Item, Level, NewReview, Post } from '../../forge/forge.js';
import { threadOf } from '../../forge/posts.js';
import type { LinkedIssue } from '../../prompt/subject.js';
import { PAGE_SIZE, unlessGone, type Api, type Octokit } from './api.js';
import { readClosedIssues, readResolvedBy, resolveThreads } from './graphql.js';

/** What a comment, a review and a review comment have in common, in the API and in an event. */
export interface ApiPost {
  id: number;
  user: { login: string; type?: string } | null;
  body?: string | null;
  created_at?: string;
  updated_at?: string;
  submitted_at?: string | null;
  html_url?: string;
  path?: string;
  /** Null once a later push has changed the lines that a review comment is on. */
  line?: number | null;
  subject_type?: string;
  pull_request_review_id?: number | null;
  in_reply_to_id?: number;
  original_line?: number;
  original_commit_id?: string;
  diff_hunk?: string;
}

export function toPost(given: ApiPost, kind: Post['kind']): Post {
  const { id, user, path, line } = given;
  return {
    id,
    kind,
    author: user?.login,
    isByBot: user?.type === 'Bot',
    body: given.body ?? '',
    url: given.html_url,
    createdAt: Date.parse(given.created_at ?? given.submitted_at ?? '') || 0,
    editedAt: Date.parse(given.updated_at ?? '') || 0,
    path,
    line: line ?? undefined,
    isOutdated: path !== undefined && !line && given.subject_type !== 'file',
    replyTo: given.in_reply_to_id,
    reviewId: given.pull_request_review_id ?? undefined,
    original: {
      line: given.original_line,
      commit: given.original_commit_id,
      hunk: given.diff_hunk,
    },
  };
}

export class GitHubDiscussion implements Discussion {
  readonly kind: Item['kind'];
  readonly number: number;
  /** What an error names as missing: all that the run needs here, and not only the one request. */
  readonly #permission: string;

  constructor(
    { kind, number }: Item,
    private readonly api: Api,
    level: Level,
    private readonly login: () => Promise<string>,
  ) {
    this.kind = kind;
    this.number = number;
    this.#permission = `${kind === 'issue' ? 'issues' : 'pull-requests'}: ${level}`;
  }

  async list(kind: Post['kind']): Promise<Post[]> {
    const { paginate, rest } = await this.api.client(this.#permission);
    const page = { per_page: PAGE_SIZE };
    const lists = {
      comment: () => paginate(rest.issues.listComments, { ...this.#issue, ...page }),
      review: () => paginate(rest.pulls.listReviews, { ...this.#pull, ...page }),
      inline: () => paginate(rest.pulls.listReviewComments, { ...this.#pull, ...page }),
    };
    const posts: ApiPost[] = await lists[kind]();
    return posts.map((post) => toPost(post, kind));
  }

  async post(body: string, replyTo?: Post): Promise<number> {
    if (replyTo?.kind !== 'inline') {
      const { rest } = await this.#clientToPost('comment', body);
      return (await rest.issues.createComment({ ...this.#issue, body })).data.id;
    }
    const { rest } = await this.#clientToPost('inline', body);
    // GitHub takes a reply only to the first comment of a thread.
    const reply = { ...this.#pull, comment_id: threadOf(replyTo), body };
    return (await rest.pulls.createReplyForReviewComment(reply)).data.id;
  }

  async edit({ id, kind }: Post, body: string): Promise<boolean> {
    const { rest } = await this.api.client(this.#permission);
    const update = kind === 'inline' ? rest.pulls.updateReviewComment : rest.issues.updateComment;
    return (
      (await unlessGone<object>(update({ ...this.api.repo, comment_id: id, body }))) !== undefined
    );
  }

  async remove({ id, kind }: Post): Promise<void> {
    const { rest } = await this.api.client(this.#permission);
    const remove = kind === 'inline' ? rest.pulls.deleteReviewComment : rest.issues.deleteComment;
    await unlessGone(remove({ ...this.api.repo, comment_id: id }));
  }

  /** GitHub's REST API has no reactions for a review's own text. */
  async react({ id, kind }: Post): Promise<void> {
    const { rest } = await this.api.client(this.#permission);
    const reaction = { ...this.api.repo, comment_id: id, content: 'eyes' as const };
    if (kind === 'inline') await rest.reactions.createForPullRequestReviewComment(reaction);
    if (kind === 'comment') await rest.reactions.createForIssueComment(reaction);
  }

  async head(): Promise<string> {
    const { rest } = await this.api.client('pull-requests: read');
    return (await rest.pulls.get(this.#pull)).data.head.sha;
  }

  async patches(): Promise<Map<string, string>> {
    const { paginate, rest } = await this.api.client(this.#permission);
    const files = await paginate(rest.pulls.listFiles, { ...this.#pull, per_page: PAGE_SIZE });
    return new Map(files.map(({ filename, patch = '' }) => [filename, patch]));
  }

  async review({ commit, body, comments }: NewReview): Promise<number> {
    const { rest } = await this.#clientToPost('review', body);
    const review = { commit_id: commit, event: 'COMMENT' as const, body, comments };
    return (await rest.pulls.createReview({ ...this.#pull, ...review })).data.id;
  }

  resolvedBy(): Promise<Map<number, string>> {
    return readResolvedBy(this.number, this.api);
  }

  resolve(firstPosts: number[]): Promise<void> {
    return resolveThreads(this.number, firstPosts, this.api);
  }

  closes(): Promise<LinkedIssue[]> {
    return readClosedIssues(this.number, this.api);
  }

  get #issue(): Api['repo'] & { issue_number: number } {
    return { ...this.api.repo, issue_number: this.number };
  }

  get #pull(): Api['repo'] & { pull_number: number } {
    return { ...this.api.repo, pull_number: this.number };
  }

  /** A request that failed may have taken effect, so a retry first looks for a post of ours that starts alike. */
  #clientToPost(kind: Post['kind'], body: string): Promise<Octokit> {
    const [firstLine = ''] = body.split('\n', 1);
    return this.api.client(this.#permission, async () => {
      const [posts, login] = await Promise.all([this.list(kind), this.login()]);
      return posts.find((post) => post.author === login && post.body.startsWith(firstLine));
    });
  }
}
