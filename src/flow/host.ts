import type { Job } from '../config/job.js';
import type { Connect, ItemText } from '../forge/forge.js';
import type { Published } from '../forge/publisher.js';
import type { EndedRun } from '../prompt/subject.js';
import type { Files } from '../report/outcome.js';
import type { Presentation } from '../report/page.js';
import type { Source } from '../repository/repository.js';
import type { Task } from '../tasks/task.js';
import type { Deadline } from '../util/deadline.js';
import type { Log } from '../util/log.js';
import type { Redact } from '../util/redact.js';
import type { Folders } from '../util/scratch.js';

/** The path of each saved file, by the name of the output or option that gives it. */
export type Paths = Record<string, string>;

/** What a run is about, besides the prompt. */
export interface Target {
  item?: ItemText;
  /** The commit that the result is about. */
  commit: string;
  /** That commit ends a change, such as a pull request or a push. */
  isChange: boolean;
  /** Finds the files to show at `commit`, and the logs of the run that this one follows. */
  read(commit: string): Promise<{ source: Source; run?: EndedRun; notes?: string[] }>;
}

/** Where a run takes place: GitHub Actions or a terminal. Its methods are called in this order. */
export interface Host {
  readonly job: Job<Task>;
  readonly log: Log;
  readonly redact: Redact;
  readonly deadline: Deadline;
  readonly folders: Folders;
  /** Undefined in a terminal, which has nowhere to post. */
  readonly connect?: Connect;
  locate(signal: AbortSignal): Promise<Target>;
  save(files: Files): Promise<Paths>;
  /** Hands the result over, and calls `publish` when it is time to post it. */
  finish(presentation: Presentation, publish: () => Promise<Published>): Promise<void>;
}
