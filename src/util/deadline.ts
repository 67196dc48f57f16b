import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from './failure.js';

/** A test can give one that it sets itself, and so need not wait. */
export interface Clock {
  /** Milliseconds since the run's start. */
  now(): number;
  sleep(ms: number, signal: AbortSignal): Promise<void>;
  /** This does not keep the process alive. */
  after(ms: number, act: () => void): void;
}

export const REAL_CLOCK: Clock = {
  now: () => performance.now(),
  sleep: (ms, signal) => sleep(ms, undefined, { signal }),
  after: (ms, act) => void setTimeout(act, Math.max(0, ms)).unref(),
};

export interface Deadline {
  clock: Clock;
  /** The date of the run's start, in milliseconds. */
  startedAt: number;
  /** Fires when the run must stop. Its reason is the `Failure` to report. */
  work: AbortSignal;
  /** Fires a moment earlier, so that the CLI can still end by itself and print its evidence. */
  model: AbortSignal;
  /** When `model` fires, on `clock`. */
  modelEndsAt: number;
  /** Fires when publishing must stop too. */
  publish: AbortSignal;
  /** Milliseconds until `publish` fires. */
  remainingMs(): number;
  cancelled(): boolean;
  /** Stops the work, and leaves a few seconds for publishing. */
  cancel(): void;
  /** Stops the work for a fault of our own. */
  abort(error: unknown): void;
}

/** The runner sends a cancelled step its next signal after 7.5 s, and kills it soon after. */
const CANCEL_GRACE_MS = 6_000;
const CLI_EXIT_MS = { share: 0.1, max: 5_000 };
const PUBLISH_RESERVE_MS = { share: 0.1, min: 1_000, max: 30_000 };

export function startDeadline(minutes: number, clock: Clock): Deadline {
  const work = new AbortController();
  const model = new AbortController();
  const publish = new AbortController();
  let endsAt = minutes * 60_000;
  let cancelled = false;

  const abortAt = (time: number, controller: AbortController, reason: string): void => {
    clock.after(time - clock.now(), () => controller.abort(new Failure(reason)));
  };

  const { share, min, max } = PUBLISH_RESERVE_MS;
  const timedOut = `The run did not finish within \`timeout_minutes\` (${minutes}): raise it, or narrow the task.`;
  const workEndsAt = endsAt - Math.min(max, Math.max(min, endsAt * share));
  const modelEndsAt = workEndsAt - Math.min(CLI_EXIT_MS.max, endsAt * CLI_EXIT_MS.share);
  abortAt(modelEndsAt, model, timedOut);
  abortAt(workEndsAt, work, timedOut);
  abortAt(endsAt, publish, timedOut);

  return {
    clock,
    startedAt: Math.round(Date.now() - clock.now()),
    work: work.signal,
    model: model.signal,
    modelEndsAt,
    publish: publish.signal,
    remainingMs: () => endsAt - clock.now(),
    cancelled: () => cancelled,
    cancel() {
      const reason = 'The run was cancelled before it finished: run it again to get an answer.';
      cancelled = true;
      endsAt = Math.min(endsAt, clock.now() + CANCEL_GRACE_MS);
      work.abort(new Failure(reason));
      abortAt(endsAt, publish, reason);
    },
    abort: (error) => work.abort(error),
  };
}

/** A signal to this process cancels the run. Even our own crash must stop the CLI and close the check. */
export function stopOnSignals(deadline: Deadline): void {
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => deadline.cancel());
  process.on('uncaughtException', (error) => {
    if (deadline.work.aborted) throw error;
    deadline.abort(error);
    process.once('exit', () => {
      process.exitCode ||= 2;
    });
  });
}
