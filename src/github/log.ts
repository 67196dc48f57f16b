import { filtered, inert, type Log } from '../util/log.js';
import type { Redact } from '../util/redact.js';

/**
 * Plain lines need no toolkit, so `@actions/core` can load later, while Gemini works. Warnings are
 * kept, to be annotated beside the verdict.
 */
export function actionLog(redact: Redact, warnings: string[], debugging: () => boolean): Log {
  const info = (message: string): void => void process.stdout.write(`${message}\n`);
  const log: Log = {
    info,

    warning: (message) => warnings.push(message),
    debug: (message) => (debugging() ? info(message) : undefined),
  };
  return filtered(log, (message) => inert(redact(message)));
}
