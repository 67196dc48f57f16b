import { setTimeout as sleep } from 'node:timers/promises';
import type { getOctokit } from '@actions/github';
import { once } from '../util/async.js';
import type { Deadline } from '../util/deadline.js';
import { Failure, messageOf } from '../util/failure.js';
import { oneLine } from '../util/text.js';
import type { Event } from './event.js';

export type Octokit = ReturnType<typeof getOctokit>;

/** The arguments that every request shares. */
export type Scope = Event['repo'] & { request: { signal: AbortSignal } };
export type Send<T> = (octokit: Octokit, scope: Scope) => Promise<T>;

export interface Call<T> {
  /** What the request needs, as a workflow's `permissions` names it. */
  permission: string;
  send: Send<T>;
  /** For a request that must not be repeated: its result, if a failed attempt took effect anyway. */
  landed?: () => Promise<T | undefined>;
}

export class ApiFailure extends Failure {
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

const MOST_ATTEMPTS = 5;
const REQUEST_TIMEOUT_MS = 30_000;
const PAGE_SIZE = 100;

/** How long GitHub asks us to wait, when the error is a rate limit. */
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

function explain(error: unknown, permission: string): ApiFailure {
  const { status = 0 } = error as HttpError;
  const said = oneLine(messageOf(error), 200);
  if (rateLimitWaitMs(error) !== undefined) {
    return new ApiFailure(429, "GitHub's rate limit did not lift in time: run again later.");
  }
  const reason = {
    401: 'GitHub did not accept `github_token`: check that it is valid and has not expired.',
    403: `The token lacks \`${permission}\`: add it to the job's \`permissions\` (a fork's \`pull_request\` run cannot get write access).`,
    404: `GitHub found no such item: check any number that you gave, and that the token has \`${permission}\`.`,
  }[status];
  return new ApiFailure(status, reason ?? `A request to GitHub failed (${said}): run again.`);
}

/** GitHub's API, with retries that stay within the deadline and never post twice. */
export class Api {
  readonly #octokit: () => Promise<Octokit>;

  constructor(
    token: string | undefined,
    private readonly repo: Event['repo'],
    private readonly deadline: Deadline,
    private readonly signal: AbortSignal,
  ) {
    this.#octokit = once(async () => {
      if (!token) throw new Failure('`github_token` is empty: remove it to use the default token.');
      return (await import('@actions/github')).getOctokit(token);
    });
  }

  async call<T>({ permission, send, landed }: Call<T>): Promise<T> {
    const octokit = await this.#octokit();
    for (let attempt = 1; ; attempt++) {
      try {
        const signal = AbortSignal.any([this.signal, AbortSignal.timeout(REQUEST_TIMEOUT_MS)]);
        return await send(octokit, { ...this.repo, request: { signal } });
      } catch (error) {
        this.signal.throwIfAborted();
        const serverFault = ((error as HttpError).status ?? 500) >= 500;
        // A post that failed may still be taking effect, so it gets longer before we look.
        const backOff = (landed ? 1_000 : 250) * 2 ** attempt;
        const wait = rateLimitWaitMs(error) ?? (serverFault ? backOff : Infinity);
        if (attempt === MOST_ATTEMPTS || !(wait < this.deadline.remainingMs())) {
          throw explain(error, permission);
        }
        await sleep(wait, null, { signal: this.signal });
        const earlier = serverFault ? await landed?.() : undefined;
        if (earlier !== undefined) return earlier;
      }
    }
  }

  /** Every item of a list, a page at a time. */
  async list<T>(
    permission: string,
    send: (
      octokit: Octokit,
      scope: Scope & { page: number; per_page: number },
    ) => Promise<{ data: T[] }>,
  ): Promise<T[]> {
    const items: T[] = [];
    for (let page = 1; ; page++) {
      const { data } = await this.call({
        permission,
        send: (octokit, scope) => send(octokit, { ...scope, page, per_page: PAGE_SIZE }),
      });
      items.push(...data);
      if (data.length < PAGE_SIZE) return items;
    }
  }
}
