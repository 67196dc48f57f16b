import type { Log } from '../util/log.js';
import type { Redact } from '../util/redact.js';
import type { Context } from '../context/context.js';
import type { Options } from '../options/options.js';
import type { Source } from '../snapshot/source.js';

/** All that the pipeline needs from the action or the command. */
export interface Job {
  options: Options;
  /** Finds out what the run is about. It may put commits into the source's store. */
  gather(source: Source): Promise<Context>;
  /** Called once Gemini has started: the time to load what the end of the run needs. */
  onWaiting?: () => void;
  /** Where the scratch folder goes, and where the CLI is kept. */
  folders: { temp: string; cache: string };
  log: Log;
  redact: Redact;
  signal: AbortSignal;
  /** When `signal` fires for the timeout, on the clock of `performance.now()`. */
  endsAt: number;
}
