/** A clock that runs as usual, but never waits: it jumps. */
export function jumpingClock() {
  const start = performance.now();
  const timers = new Set();
  let skipped = 0;
  const now = () => performance.now() - start + skipped;
  const fire = (timer) => timers.delete(timer) && timer.act();
  const byTime = () => [...timers].sort((a, b) => a.at - b.at);
  const skip = (ms) => {
    skipped += ms;
    for (const timer of byTime()) if (timer.at <= now()) fire(timer);
  };
  return {
    now,
    skip,
    /** For a test in which something hangs until the run gives up on it. */
    skipToTimer: () => skip(byTime()[0].at - now() + 1),
    after: (ms, act) => void timers.add({ at: now() + ms, act }),
    async sleep(ms, signal) {
      skip(ms);
      signal.throwIfAborted();
    },
  };
}
