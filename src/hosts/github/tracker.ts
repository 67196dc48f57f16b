import type { LinkedIssue, Subject } from '../../prompt/subject.js';
import type { Label, Tracker } from '../../tools/tracker.js';
import { Failure } from '../../util/failure.js';
import { wordsIn } from '../../util/text.js';
import { PAGE_SIZE, type Api } from './api.js';
import { allOf, discussionOf } from './conversation.js';
import { readPosts } from './discussion.js';
import { loginAmong } from './history/identity.js';

const PERMISSION = 'issues: read';
/** A repository's workflows share 1,000 requests an hour. */
const MAX_READS = 150;
const MAX_CANDIDATES = 10;
// A query may have five operators and 256 characters.
// https://docs.github.com/rest/search/search#limitations-on-query-length
const MAX_WORDS = 6;
const MAX_WORD_LENGTH = 30;
/** Three Latin letters, or one Chinese or Korean character, which says as much. */
const MIN_WORD_BYTES = 3;

/** A Chinese word that ICU does not know, as with most technical ones, falls into its characters. */
const LONE_CHARACTERS = /(?<!\S)(\p{sc=Han}) (\p{sc=Han})(?!\S)/gu;

const COMMON_WORDS = new Set(
  `and the not for with when while from into after before that this does doesn cannot can are was has
  have should would using use how why what bug issue error problem feature request support add fails
  failed work working works`.split(/\s+/),
);

/** The longest words of a title. They hold only letters and digits, so none can be a qualifier. */
export function keywordsOf(title: string): string[] {
  const spaced = wordsIn(title).join(' ').replace(LONE_CHARACTERS, '$1$2');
  const words = spaced.match(/[\p{L}\p{M}\p{N}_]+/gu);
  return [...new Set(words)]
    .filter((word) => Buffer.byteLength(word) >= MIN_WORD_BYTES && !COMMON_WORDS.has(word))
    .sort((a, b) => Buffer.byteLength(b) - Buffer.byteLength(a))
    .slice(0, MAX_WORDS)
    .map((word) => [...word].slice(0, MAX_WORD_LENGTH).join(''));
}

interface Found {
  number: number;
  title: string;
  body?: string | null;
  state: string;
  repository_url: string;
  labels: unknown[];
}

export class GitHubTracker implements Tracker {
  readonly #subjects = new Map<number, Promise<Subject>>();

  constructor(private readonly api: Api) {}

  read(number: number): Promise<Subject> {
    if (!this.#subjects.has(number) && this.#subjects.size >= MAX_READS) {
      return Promise.reject(new Failure(`One run reads at most ${MAX_READS} issues.`));
    }
    const subject = this.#subjects.get(number) ?? this.#read(number);
    this.#subjects.set(number, subject);
    return subject;
  }

  async labels(): Promise<Label[]> {
    const { paginate, rest } = await this.api.client(PERMISSION);
    const query = { ...this.api.repo, per_page: PAGE_SIZE };
    const labels = await paginate(rest.issues.listLabelsForRepo, query);
    return labels.map(({ name, description }) => ({ name, description: description || undefined }));
  }

  async unlabelled(limit: number): Promise<number[]> {
    const found = await this.#search('is:open no:label', { sort: 'created', per_page: limit });
    // The search index lags behind.
    return found.filter(({ labels }) => labels.length === 0).map(({ number }) => number);
  }

  async similar({ number, title }: LinkedIssue): Promise<(LinkedIssue & { state: string })[]> {
    const words = keywordsOf(title);
    if (words.length === 0) return [];
    const found = await this.#search(`(${words.join(' OR ')})`, { per_page: 3 * MAX_CANDIDATES });
    return found
      .filter((other) => other.number < number)
      .slice(0, MAX_CANDIDATES)
      .map((other) => ({ ...other, body: other.body ?? '' }));
  }

  /** A personal token can read repositories that this one's readers cannot. */
  #isHere({ repository_url: url }: Found): boolean {
    const { owner, repo } = this.api.repo;
    return url.toLowerCase().endsWith(`/repos/${owner}/${repo}`.toLowerCase());
  }

  async #search(terms: string, page: { sort?: 'created'; per_page: number }): Promise<Found[]> {
    const { owner, repo } = this.api.repo;
    const { request } = await this.api.client(PERMISSION);
    const q = `repo:${owner}/${repo} is:issue ${terms}`;
    const { data } = await request('GET /search/issues', { q, advanced_search: 'true', ...page });
    return data.items.filter((item) => this.#isHere(item));
  }

  async #read(number: number): Promise<Subject> {
    const { api } = this;
    const { rest } = await api.client(PERMISSION);
    const { data } = await rest.issues.get({ ...api.repo, issue_number: number });
    // GitHub redirects to where an issue was transferred.
    if (!this.#isHere(data)) throw new Failure(`#${number} has moved to another repository.`);
    const kind = data.pull_request ? 'pull request' : 'issue';
    const posts = allOf(await readPosts({ kind, number }, api));
    const discussion = discussionOf(posts, await loginAmong(posts, api));
    const state = data.pull_request?.merged_at ? 'merged' : data.state;
    return { kind, number, title: data.title, body: data.body ?? '', state, discussion };
  }
}
