import { withoutControls } from './text.js';

export interface Log {
  info(message: string): void;

  warning(message: string): void;
  /** Shown only under `gemini_debug` or runner debugging. */
  debug(message: string): void;
}

/**
 * Makes text safe for a CI log. GitHub's runner obeys `::name::` after leading white space and
 * `##[name]` anywhere, ends a line at a lone CR, and compares in a way that can skip invisible
 * characters. So both forms are broken with something visible.
 */
export function inert(text: string): string {
  return withoutControls(text)
    .split(/\r\n?|\n/)
    .map((line) =>
      line
        .replace(/^(?=[^!-~]*:[^!-~]*:)/, '\\')
        .replace(/#[^ -~]*#[^ -~]*(?=\[)/g, (hashes) => `${hashes} `),
    )
    .join('\n');
}

/** A log whose every message passes through `filter` first. */
export function filtered(log: Log, filter: (message: string) => string): Log {
  return {
    info: (message) => log.info(filter(message)),

    warning: (message) => log.warning(filter(message)),
    debug: (message) => log.debug(filter(message)),
  };
}

const HEARTBEAT_MS = 15_000;

/** Adds a line whenever the log has been silent for a while. */
export function withHeartbeat(log: Log): Log {
  const timer = setInterval(() => {
    log.info(`Still working, ${Math.round(performance.now() / 1000)} s in`);
  }, HEARTBEAT_MS).unref();
  return {
    ...log,
    info(message) {
      timer.refresh();
      log.info(message);
    },
  };
}
