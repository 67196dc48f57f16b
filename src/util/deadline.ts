import { Failure } from './failure.js';

export interface Deadline {
  /** Fires when the run must stop. Its reason is the `Failure` to report. */
  work: AbortSignal;
  /** Fires a moment earlier, so that the CLI can still end by itself and print its evidence. */
  model: AbortSignal;
  /** When `model` fires, on the clock of `performance.now()`. */
  modelEndsAt: number;
  /** Fires when publishing must stop too. */
  publish: AbortSignal;
  /** Milliseconds until `publish` fires. */
  remainingMs(): number;
  cancelled(): boolean;
}

/** The runner sends a cancelled step its next signal after 7.5 s, and kills it soon after. */
const CANCEL_GRACE_MS = 6_000;
const CLI_EXIT_MS = { share: 0.1, max: 5_000 };
const PUBLISH_RESERVE_MS = { share: 0.1, min: 1_000, max: 30_000 };

/** Counts from the start of this process, and treats a signal to it as a cancellation. */
export function startDeadline(minutes: number): Deadline {
  const work = new AbortController();
  const model = new AbortController();
  const publish = new AbortController();
  let endsAt = minutes * 60_000;
  let cancelled = false;

  const abortAt = (time: number, controller: AbortController, reason: string): void => {
    const abort = (): void => controller.abort(new Failure(reason));
    setTimeout(abort, Math.max(0, time - performance.now())).unref();
  };

  const { share, min, max } = PUBLISH_RESERVE_MS;
  const timedOut = `The run did not finish within \`timeout_minutes\` (${minutes}): raise it, or narrow the task.`;
  const workEndsAt = endsAt - Math.min(max, Math.max(min, endsAt * share));
  const modelEndsAt = workEndsAt - Math.min(CLI_EXIT_MS.max, endsAt * CLI_EXIT_MS.share);
  abortAt(modelEndsAt, model, timedOut);
  abortAt(workEndsAt, work, timedOut);
  abortAt(endsAt, publish, timedOut);

  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(name, () => {
      const reason = 'The run was cancelled before it finished: run it again to get an answer.';
      cancelled = true;
      endsAt = Math.min(endsAt, performance.now() + CANCEL_GRACE_MS);
      work.abort(new Failure(reason));
      abortAt(endsAt, publish, reason);
    });
  }
  // Even our own crash must stop the CLI, clean up and close the check.
  process.on('uncaughtException', (error) => {
    if (work.signal.aborted) throw error;
    work.abort(error);
    process.once('exit', () => {
      process.exitCode ||= 2;
    });
  });

  return {
    work: work.signal,
    model: model.signal,
    modelEndsAt,
    publish: publish.signal,
    remainingMs: () => endsAt - performance.now(),
    cancelled: () => cancelled,
  };
}
