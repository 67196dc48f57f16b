import { Failure } from '../../util/failure.js';
import type { Budget } from './budget.js';
import { ModelFailure, type FailureKind } from './failures.js';
import type { Models } from './models.js';

/**
 * How often one request may fail in each way, on one model. A busy API charges nothing, so it gets
 * enough waits to outlast a per-minute limit. A reply that is thrown away has been paid for.
 */
const MAX_FAILURES: Record<FailureKind, number> = {
  unreachable: 8,
  rateLimit: 8,
  overloaded: 8,
  broken: 6,
  empty: 3,
  filtered: 2,
  tooLong: 2,
  noQuota: 1,
  notFound: 1,
  badRequest: 1,
  refused: 1,
};
/** An address that has never answered is more likely wrong than down. */
const MAX_FAILURES_TO_CONNECT = 4;
const FAILURES_BEFORE_FALLBACK = 2;
const FIRST_WAIT_MS = 500;

/** Follows the failures of one request, and decides which model is asked next, and when. */
export class Retries {
  readonly #counts = new Map<string, number>();

  constructor(
    private readonly candidates: string[],
    private readonly models: Models,
    private readonly budget: Budget,
  ) {}

  /** Throws when no model is left. */
  model(): string {
    const model = this.models.pick(this.candidates);
    if (!model) throw new Failure(...this.models.reasons(this.candidates));
    return model;
  }

  /** Returns how long to wait before the next request. Throws when there is no point in one. */
  failed(model: string, failure: ModelFailure): number {
    const { kind } = failure;
    const count = (this.#counts.get(`${model} ${kind}`) ?? 0) + 1;
    this.#counts.set(`${model} ${kind}`, count);
    const isBusy = kind === 'rateLimit' || kind === 'overloaded';
    const isFree = isBusy || kind === 'unreachable';
    const waitMs = isFree ? backOff(count, failure) : 0;
    const obstacle = this.budget.obstacleToRetry(waitMs, !isFree);

    if (count >= this.#maxFailures(kind)) return this.#giveUp(model, failure);
    if (obstacle) {
      return this.#giveUp(model, new ModelFailure(kind, `${obstacle} ${failure.message}`));
    }
    if (isBusy && this.models.hasFallback && count >= FAILURES_BEFORE_FALLBACK) {
      this.models.markBusy(model, failure);
    }
    return this.model() === model ? waitMs : 0;
  }

  #maxFailures(kind: FailureKind): number {
    const neverConnected = kind === 'unreachable' && this.budget.turns === 0;
    return neverConnected ? MAX_FAILURES_TO_CONNECT : MAX_FAILURES[kind];
  }

  /** Moves on to the next model at once, where the failure is one that another may not have. */
  #giveUp(model: string, failure: ModelFailure): number {
    const isModelSpecific = ['rateLimit', 'overloaded', 'noQuota', 'notFound'].includes(
      failure.kind,
    );
    // A fallback must not hide a misspelt `gemini_model`.
    const isMisspelt =
      failure.kind === 'notFound' &&
      !this.models.isAutomatic &&
      this.budget.turns === 0 &&
      model === this.candidates[0];
    if (!isModelSpecific || isMisspelt) throw failure;
    this.models.markExhausted(model, failure);
    return 0;
  }
}

/** The random part keeps jobs that share a quota from coming back together. */
function backOff(count: number, { retryAfterMs = 0 }: ModelFailure): number {
  const waitMs = Math.max(retryAfterMs, FIRST_WAIT_MS * 2 ** (count - 1));
  return waitMs + Math.random() * FIRST_WAIT_MS;
}
