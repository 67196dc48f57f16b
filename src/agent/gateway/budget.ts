import { addTokens, noTokens, type Tokens } from '../../report/report.js';
import { withTimeout } from '../../util/async.js';
import type { Clock } from '../../util/deadline.js';
import { thousands } from '../../util/text.js';
import type { RequestBody } from './protocol.js';
import type { SendOptions } from './upstream.js';

export interface Limits {
  /** For one answer, its repairs included. */
  maxTurns: number;
  /** For the whole run. */
  maxTokens: number;
  /** When the work must stop, on `clock`. */
  endsAt: number;
  clock: Clock;
  /** How long the API may send nothing. */
  silenceMs: number;
}

/** Why the model must answer now. */
export interface Cutoff {
  /** Continues the words "Gemini …". */
  what: string;
  cure: string;
}

const BYTES_PER_TOKEN = 4;
/** The time kept for a closing turn: this share of the whole, up to the maximum. */
const CLOSING_TIME = { share: 0.2, maxMs: 60_000 };
/** A retry with less time than this has no chance. */
const MIN_REQUEST_MS = 1_000;

/** Media costs few tokens for its bytes, so it stays out of the estimate. */
function sizeOf(body: RequestBody): number {
  const json = JSON.stringify(body, (key, value: unknown) => (key === 'inlineData' ? 0 : value));
  return Buffer.byteLength(json);
}

/** The tokens of a whole run, which its answers share. */
export class RunTokens {
  readonly spent = noTokens();
  /** What each answer that is under way still needs to reach its end. */
  readonly #reserved = new Map<Budget, number>();

  spend(tokens: Tokens): void {
    addTokens(this.spent, tokens);
  }

  reserve(budget: Budget, tokens: number): void {
    this.#reserved.set(budget, tokens);
  }

  /** What is spent, and what the answers besides `own` will need. */
  committed(own: Budget): number {
    let total = this.spent.total;
    for (const [budget, tokens] of this.#reserved) if (budget !== own) total += tokens;
    return total;
  }
}

/** What one answer has used of the limits, and whether its next turn must be the last. */
export class Budget {
  #turns = 0;
  #cutoff?: Cutoff;
  #slowestMs = 0;
  #longestOutput = 0;
  #lastRequest = { bytes: 0, tokens: 0 };

  constructor(
    private readonly limits: Limits,
    private readonly run: RunTokens,
  ) {}

  get turns(): number {
    return this.#turns;
  }

  /** Why the model must answer now, if it must. */
  get cutoff(): Cutoff | undefined {
    return this.#cutoff;
  }

  /** The first reason stays: a repair of a closing turn may call no tool either. */
  close(cutoff: Cutoff): void {
    this.#cutoff ??= cutoff;
  }

  /** Returns the limit that leaves no room to start on `request`. A run's first answer always starts. */
  start(request: string[]): Cutoff | undefined {
    const { maxTokens } = this.limits;
    const cost = Buffer.byteLength(request.join('')) / BYTES_PER_TOKEN;
    const committed = this.run.committed(this);
    if (committed > 0 && committed + cost > maxTokens) return reached('max_tokens', maxTokens);
    if (committed > 0 && this.#msUntilClosing() <= 0) return reached('timeout_minutes');
    this.run.reserve(this, cost);
    return undefined;
  }

  end(): void {
    this.run.reserve(this, 0);
  }

  /** Counts every reply, also one that is thrown away. */
  spend(tokens: Tokens): void {
    this.run.spend(tokens);
  }

  countTurn(body: RequestBody, tokens: Tokens, durationMs: number): void {
    this.#turns += 1;
    this.#slowestMs = Math.max(this.#slowestMs, durationMs);
    this.#longestOutput = Math.max(this.#longestOutput, tokens.output);
    this.#lastRequest = { bytes: sizeOf(body), tokens: tokens.input };
  }

  /** Sets `cutoff` unless there is room for this request and for a closing turn after it. */
  checkRoom(body: RequestBody): void {
    const { maxTurns, maxTokens } = this.limits;
    const growth = (sizeOf(body) - this.#lastRequest.bytes) / BYTES_PER_TOKEN;
    const nextCost = this.#lastRequest.tokens + growth + this.#longestOutput;
    // The closing turn sends all of this again, with the tool results that come between.
    const closingCost = nextCost + (this.turns > 0 ? Math.max(0, growth) : 0);
    if (this.turns + 1 >= maxTurns) {
      this.close(reached('max_turns', maxTurns));
    } else if (this.run.committed(this) + nextCost + closingCost > maxTokens) {
      this.close(reached('max_tokens', maxTokens));
    } else if (this.#msUntilClosing() <= 0) {
      this.close(reached('timeout_minutes'));
    }
    this.run.reserve(this, this.cutoff ? nextCost : nextCost + closingCost);
  }

  /** The limit that leaves no room for one more turn, if any. */
  exhausted(): Cutoff | undefined {
    const { maxTurns, maxTokens } = this.limits;
    if (this.turns >= maxTurns) return reached('max_turns', maxTurns);
    const hasTokens = this.run.committed(this) + this.#lastRequest.tokens < maxTokens;
    return hasTokens ? undefined : reached('max_tokens', maxTokens);
  }

  /** A sentence on why a request cannot be sent again after `waitMs`, if it cannot. */
  obstacleToRetry(waitMs: number, costsTokens: boolean): string | undefined {
    const { endsAt, maxTokens } = this.limits;
    if (this.limits.clock.now() + waitMs + MIN_REQUEST_MS > endsAt) {
      return 'No time is left within `timeout_minutes` to ask again.';
    }
    const hasTokens = this.run.spent.total < maxTokens;
    return hasTokens || !costsTokens ? undefined : 'Nothing is left of `max_tokens` to ask again.';
  }

  /** Once there is work to save, a reply that takes too long is dropped in time for a closing turn. */
  sendOptions(signal: AbortSignal): SendOptions {
    const { silenceMs, endsAt } = this.limits;
    if (this.cutoff || this.turns === 0) return { signal, silenceMs };
    const leftMs = endsAt - this.#closingMs() / 2 - this.limits.clock.now();
    return {
      signal: withTimeout(signal, Math.max(MIN_REQUEST_MS, leftMs), this.limits.clock),
      silenceMs,
    };
  }

  #closingMs(): number {
    const { endsAt } = this.limits;
    const plannedMs = Math.min(CLOSING_TIME.maxMs, endsAt * CLOSING_TIME.share);
    return Math.max(plannedMs, 2 * this.#slowestMs);
  }

  #msUntilClosing(): number {
    return this.limits.endsAt - this.#closingMs() - this.limits.clock.now();
  }
}

function reached(input: string, value?: number): Cutoff {
  const amount = value === undefined ? '' : ` (${thousands(value)})`;
  return {
    what: `reached the limit of \`${input}\`${amount}`,
    cure: `raise \`${input}\`, or narrow the task`,
  };
}
