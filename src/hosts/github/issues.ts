import type { Issues, ItemText, Label } from '../../forge/forge.js';
import { Failure } from '../../util/failure.js';
import { PAGE_SIZE, type Api } from './api.js';

const PERMISSION = 'issues: read';

interface ApiIssue {
  number: number;
  title: string;
  body?: string | null;
  state: string;
  repository_url: string;
  labels: unknown[];
  pull_request?: { merged_at?: string | null };
}

function toItem({ number, title, body, state, pull_request: pull }: ApiIssue): ItemText {
  const kind = pull ? 'pull request' : 'issue';
  return { kind, number, title, body: body ?? '', state: pull?.merged_at ? 'merged' : state };
}

export class GitHubIssues implements Issues {
  constructor(private readonly api: Api) {}

  async read(number: number): Promise<ItemText> {
    const { rest } = await this.api.client(PERMISSION);
    const { data } = await rest.issues.get({ ...this.api.repo, issue_number: number });
    // GitHub redirects to where an issue was transferred.
    if (!this.#isHere(data)) throw new Failure(`#${number} has moved to another repository.`);
    return toItem(data);
  }

  async search(words: string[], limit: number): Promise<ItemText[]> {
    const found = await this.#search(`(${words.join(' OR ')})`, { per_page: limit });
    return found.map(toItem);
  }

  async unlabelled(limit: number): Promise<number[]> {
    const found = await this.#search('is:open no:label', { sort: 'created', per_page: limit });
    // The search index lags behind.
    return found.filter(({ labels }) => labels.length === 0).map(({ number }) => number);
  }

  async labels(): Promise<Label[]> {
    const { paginate, rest } = await this.api.client(PERMISSION);
    const query = { ...this.api.repo, per_page: PAGE_SIZE };
    const labels = await paginate(rest.issues.listLabelsForRepo, query);
    return labels.map(({ name, description }) => ({ name, description: description || undefined }));
  }

  async addLabels(number: number, labels: string[]): Promise<void> {
    const { rest } = await this.api.client('issues: write');
    await rest.issues.addLabels({ ...this.api.repo, issue_number: number, labels });
  }

  /** A personal token can read repositories that this one's readers cannot. */
  #isHere({ repository_url: url }: ApiIssue): boolean {
    const { owner, repo } = this.api.repo;
    return url.toLowerCase().endsWith(`/repos/${owner}/${repo}`.toLowerCase());
  }

  async #search(terms: string, page: { sort?: 'created'; per_page: number }): Promise<ApiIssue[]> {
    const { owner, repo } = this.api.repo;
    const { request } = await this.api.client(PERMISSION);
    const q = `repo:${owner}/${repo} is:issue ${terms}`;
    const { data } = await request('GET /search/issues', { q, advanced_search: 'true', ...page });
    return data.items.filter((item) => this.#isHere(item));
  }
}
