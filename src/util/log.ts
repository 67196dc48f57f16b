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
export function escapeCommands(text: string): string {
  return withoutControls(text)
    .split(/\r\n?|\n/)
    .map((line) =>
      line
        .replace(/^(?=[^!-~]*:[^!-~]*:)/, '\\')
        .replace(/#[^ -~]*#[^ -~]*(?=\[)/g, (hashes) => `${hashes} `),
    )
    .join('\n');
}

const HEARTBEAT_MS = 15_000;

export interface LogOptions {
  print: (line: string) => void;
  warn: (line: string) => void;
  debugging: boolean;
  /** Applied to each message before it is escaped. */
  redact: (message: string) => string;
}

/** A log that is safe for any text, and that adds a line whenever it has been silent for a while. */
export function createLog({ print, warn, debugging, redact }: LogOptions): Log {
  const clean = (message: string): string => escapeCommands(redact(message));
  const heartbeat = setInterval(() => {
    print(`Still working, ${Math.round(performance.now() / 1000)} s in`);
  }, HEARTBEAT_MS).unref();
  return {
    info(message) {
      heartbeat.refresh();
      print(clean(message));
    },
    warning: (message) => warn(clean(message)),
    debug(message) {
      if (debugging) print(clean(message));
    },
  };
}
