import { filtered, inert, type Log } from '../base/log.js';
import type { Redact } from '../base/redact.js';

/** What the run has to say in annotations. They are printed together, with the verdict. */
export type LogNotes = { level: 'notice' | 'warning'; message: string }[];

/** Plain lines need no toolkit, so `@actions/core` can load later, while Gemini works. */
export function actionLog(redact: Redact, logNotes: LogNotes, debugging: () => boolean): Log {
  const info = (message: string): void => void process.stdout.write(`${message}\n`);
  const log: Log = {
    info,
    notice: (message) => logNotes.push({ level: 'notice', message }),
    warning: (message) => logNotes.push({ level: 'warning', message }),
    debug: (message) => (debugging() ? info(message) : undefined),
  };
  return filtered(log, (message) => inert(redact(message)));
}
