import type { getOctokit } from '@actions/github';
import { ForgeFailure } from '../../forge/forge.js';
import { withTimeout } from '../../util/async.js';
import type { Deadline } from '../../util/deadline.js';
import { Failure, messageOf } from '../../util/failure.js';
import { oneLine } from '../../util/text.js';

export type Octokit = ReturnType<typeof getOctokit>;

/** For a request that must not be repeated: finds its result, if a failed try took effect anyway. */
export type FindEarlier = () => Promise<object | undefined>;

/** The largest that GitHub allows. */
export const PAGE_SIZE = 100;

interface HttpError {
  status?: number;
  response?: { headers: Record<string, string | undefined> };
}

const MAX_ATTEMPTS = 5;
const REQUEST_TIMEOUT_MS = 30_000;

// https://docs.github.com/rest/using-the-rest-api/rate-limits-for-the-rest-api#exceeding-the-rate-limit
function rateLimitWaitMs(error: unknown): number | undefined {
  const { status, response } = error as HttpError;
  if (status !== 403 && status !== 429) return undefined;
  const headers = response?.headers ?? {};
  if (headers['retry-after']) return Number(headers['retry-after']) * 1000;
  if (headers['x-ratelimit-remaining'] === '0') {
    return Math.max(1000, Number(headers['x-ratelimit-reset']) * 1000 - Date.now());
  }
  return status === 429 || /rate limit/i.test(messageOf(error)) ? 60_000 : undefined;
}

/** A 403 or a 404 has many causes, and only GitHub's message tells them apart. */
const CAUSES: [message: RegExp, reason: string][] = [
  [/is locked|lock prevents/i, 'The conversation is locked, so nothing can be posted: unlock it.'],
  [
    /authenticate via a GitHub App/i,
    'Only a GitHub App can make a check, and `github_token` is a personal token: use the default token.',
  ],
  [
    /No common ancestor/i,
    'The two commits have unrelated histories, so there is no change to compare: rebase on the base branch.',
  ],
];

function reasonFor(status: number, said: string, permission: string): string {
  const isPersonal = /personal access token/i.test(said);
  // A fine-grained personal token has no permission for checks that could be granted.
  const message =
    isPersonal && permission.startsWith('checks') ? 'authenticate via a GitHub App' : said;
  const known = CAUSES.find(([pattern]) => pattern.test(message));
  if (known) return known[1];
  if (status === 401) {
    return 'GitHub did not accept `github_token`: check that it is valid and has not expired.';
  }
  if (status === 403 && /not accessible/i.test(said)) {
    const cure = isPersonal
      ? 'grant it to the personal token'
      : "add it to the job's `permissions` (a fork's `pull_request` run cannot get write access)";
    return `The token lacks \`${permission}\`: ${cure}.`;
  }
  if (status === 404) {
    return `GitHub found no such item: check any number that you gave, and that the token has \`${permission}\`.`;
  }
  return status >= 400 && status < 500
    ? `GitHub refused a request (HTTP ${status}: ${said}).`
    : `A request to GitHub failed (${said}): run again.`;
}

function explain(error: unknown, permission: string): ForgeFailure {
  const { status = 0 } = error as HttpError;
  if (rateLimitWaitMs(error) !== undefined) {
    return new ForgeFailure(429, "GitHub's rate limit did not lift in time: run again later.");
  }
  return new ForgeFailure(status, reasonFor(status, oneLine(messageOf(error), 200), permission));
}

/** The status that REST has for each type of error. */
const GRAPHQL_STATUSES = new Map([
  ['FORBIDDEN', 403],
  ['INSUFFICIENT_SCOPES', 403],
  ['NOT_FOUND', 404],
  ['RATE_LIMIT', 429],
  ['RATE_LIMITED', 429],
  ['INTERNAL', 500],
  ['SERVICE_UNAVAILABLE', 503],
]);

/** GraphQL reports its errors under the status 200. This makes them like any other. */
function throwGraphqlError<T extends { data: unknown }>(response: T): T {
  const { errors } = (response.data ?? {}) as { errors?: { type?: string; message: string }[] };
  if (!errors?.[0]) return response;
  const { type = '', message } = errors[0];
  // A timeout has no type, and neither has a mistake in the query.
  const status =
    GRAPHQL_STATUSES.get(type) ?? (/went wrong|timeout|timedout/i.test(message) ? 500 : 422);
  throw Object.assign(new Error(message), { status, response });
}

/** Undefined when the item is gone, which another run or a person can bring about at any time. */
export async function unlessGone<T>(request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (error instanceof ForgeFailure && error.status === 404) return undefined;
    throw error;
  }
}

/** What all of a run's requests share. */
export interface Connection {
  token?: string;
  /** Such as `{ owner: 'acme', repo: 'project' }`. */
  repo: { owner: string; repo: string };
  apiUrl?: string;
  graphqlUrl: string;
  deadline: Deadline;
}

/** GitHub's API, with retries that stay within the deadline and never post twice. */
export class Api {
  constructor(
    private readonly connection: Connection,
    readonly signal: AbortSignal,
  ) {}

  get repo(): Connection['repo'] {
    return this.connection.repo;
  }

  /** Octokit's own `graphql` derives its address from the REST one, which is not always right. */
  async graphql<T>(permission: string, query: string, variables = {}): Promise<T> {
    const { request } = await this.client(permission);
    const { graphqlUrl } = this.connection;
    const response = await request(`POST ${graphqlUrl}`, { query, variables });
    return (response.data as { data: T }).data;
  }

  /** `permission` is what the requests need, as a workflow's `permissions` names it. */
  async client(
    permission: string,
    findEarlier?: FindEarlier,
    timeoutMs = REQUEST_TIMEOUT_MS,
  ): Promise<Octokit> {
    const { token, apiUrl } = this.connection;
    if (!token) {
      throw new Failure('`github_token` is empty: remove it to use the default token.');
    }
    // It takes 50 ms to load, and many runs never call GitHub.
    const { getOctokit } = await import('@actions/github');
    const octokit = getOctokit(token, apiUrl ? { baseUrl: apiUrl } : {});
    octokit.hook.wrap('request', async (request, options) => {
      for (let attempt = 1; ; attempt++) {
        const signal = withTimeout(this.signal, timeoutMs);
        options.request = { ...options.request, signal };
        try {
          return throwGraphqlError(await request(options));
        } catch (error) {
          const data = await this.#recover(error, attempt, permission, findEarlier);
          if (data) return { data, status: 200, headers: {}, url: options.url };
        }
      }
    });
    return octokit;
  }

  /** Waits until a request can be tried again, or throws. Returns its result if it did take effect. */
  async #recover(
    error: unknown,
    attempt: number,
    permission: string,
    findEarlier?: FindEarlier,
  ): Promise<object | undefined> {
    this.signal.throwIfAborted();
    const isServerError = ((error as HttpError).status ?? 500) >= 500;
    // A post that failed may still be taking effect, so it gets longer before we look.
    const backOffMs = (findEarlier ? 1_000 : 250) * 2 ** attempt;
    const waitMs = rateLimitWaitMs(error) ?? (isServerError ? backOffMs : Infinity);
    const hasTime = waitMs < this.connection.deadline.remainingMs();
    if (attempt === MAX_ATTEMPTS || !hasTime) throw explain(error, permission);
    await this.connection.deadline.clock.sleep(waitMs, this.signal);
    return isServerError ? findEarlier?.() : undefined;
  }
}
