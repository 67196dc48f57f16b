import { REAL_CLOCK } from './deadline.js';

type Stoppable<T> = (signal: AbortSignal) => Promise<T>;

/** Runs two steps at once. When one fails, the other is stopped and awaited, so nothing lingers. */
export async function together<A, B>(
  signal: AbortSignal,
  first: Stoppable<A>,
  second: Stoppable<B>,
): Promise<[A, B]> {
  const failed = new AbortController();
  const shared = AbortSignal.any([signal, failed.signal]);
  const steps = [first(shared), second(shared)] as const;
  await Promise.all(steps.map((step) => step.catch((error: unknown) => failed.abort(error))));
  shared.throwIfAborted();
  return Promise.all(steps);
}

/** The value of `work`, or what it threw. */
export async function settle<T>(work: Promise<T>): Promise<{ value?: T; error?: unknown }> {
  try {
    return { value: await work };
  } catch (error) {
    return { error };
  }
}

/** Not `AbortSignal.timeout`, which Node can collect as garbage while only `any` refers to it. */
export function withTimeout(signal: AbortSignal, ms: number, clock = REAL_CLOCK): AbortSignal {
  const timeout = new AbortController();
  clock.after(ms, () => timeout.abort(new Error('it took too long')));
  return AbortSignal.any([signal, timeout.signal]);
}

/** Stops waiting for work that cannot itself be stopped. */
export async function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  signal.throwIfAborted();
  const aborted = new Promise<never>((_, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason as Error), { once: true });
  });
  return Promise.race([work, aborted]);
}

/** A function that calls `make` the first time, and gives the same result after that. */
export function once<T>(make: () => Promise<T>): () => Promise<T> {
  let made: Promise<T> | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

export interface Stopwatch {
  time: <T>(phase: string, work: Promise<T>) => Promise<T>;
  /** Milliseconds by phase. Phases overlap, so they need not add up to the total. */
  phases: Record<string, number>;
}

export function stopwatch(): Stopwatch {
  const phases: Record<string, number> = {};
  return {
    phases,
    time(phase, work) {
      const start = performance.now();
      return work.finally(() => {
        phases[phase] = Math.round(performance.now() - start);
      });
    },
  };
}
