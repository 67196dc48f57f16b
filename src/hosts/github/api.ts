import { setTimeout as sleep } from 'node:timers/promises';
import type { getOctokit } from '@actions/github';
import { withTimeout } from '../../util/async.js';
import type { Deadline } from '../../util/deadline.js';
import { Failure, messageOf } from '../../util/failure.js';
import { oneLine } from '../../util/text.js';
import type { Event } from './event.js';

export type Octokit = ReturnType<typeof getOctokit>;

/** For a request that must not be repeated: finds its result, if a failed try took effect anyway. */
export type FindEarlier = () => Promise<object | undefined>;

/** The largest that GitHub allows. */
export const PAGE_SIZE = 100;

export class GitHubFailure extends Failure {
  constructor(
    readonly status: number,
    reason: string,
  ) {
    super(reason);
  }
}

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

function explain(error: unknown, permission: string): GitHubFailure {
  const { status = 0 } = error as HttpError;
  const said = oneLine(messageOf(error), 200);
  if (rateLimitWaitMs(error) !== undefined) {
    return new GitHubFailure(429, "GitHub's rate limit did not lift in time: run again later.");
  }
  const reason = {
    401: 'GitHub did not accept `github_token`: check that it is valid and has not expired.',
    403: `The token lacks \`${permission}\`: add it to the job's \`permissions\` (a fork's \`pull_request\` run cannot get write access).`,
    404: `GitHub found no such item: check any number that you gave, and that the token has \`${permission}\`.`,
  }[status];
  return new GitHubFailure(status, reason ?? `A request to GitHub failed (${said}): run again.`);
}

/** GitHub's API, with retries that stay within the deadline and never post twice. */
export class Api {
  constructor(
    private readonly token: string | undefined,
    readonly repo: Event['repo'],
    private readonly deadline: Deadline,
    private readonly signal: AbortSignal,
  ) {}

  /** `permission` is what the requests need, as a workflow's `permissions` names it. */
  async client(permission: string, findEarlier?: FindEarlier): Promise<Octokit> {
    if (!this.token) {
      throw new Failure('`github_token` is empty: remove it to use the default token.');
    }
    // It takes 50 ms to load, and many runs never call GitHub.
    const { getOctokit } = await import('@actions/github');
    const octokit = getOctokit(this.token);
    octokit.hook.wrap('request', async (request, options) => {
      for (let attempt = 1; ; attempt++) {
        const signal = withTimeout(this.signal, REQUEST_TIMEOUT_MS);
        options.request = { ...options.request, signal };
        try {
          return await request(options);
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
    const hasTime = waitMs < this.deadline.remainingMs();
    if (attempt === MAX_ATTEMPTS || !hasTime) throw explain(error, permission);
    await sleep(waitMs, null, { signal: this.signal });
    return isServerError ? findEarlier?.() : undefined;
  }
}
