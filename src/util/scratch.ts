import { rmSync } from 'node:fs';
import { mkdtemp, realpath, statfs } from 'node:fs/promises';
import path from 'node:path';
import { settle } from './async.js';
import { makeBulkFolder, type Bulk } from './bulk-folder.js';
import { DISK_FULL, Failure, messageOf } from './failure.js';
import type { Log } from './log.js';
import { KIB } from './text.js';

/** Fewer files than this are removed sooner than another process could start. */
const MIN_BULK_FILES = 2_000;

export interface Folders {
  /** Where the scratch folder goes. */
  temp: string;
  /** Where Gemini CLI is kept between runs. */
  cache: string;
  /** What is built from src/programs. */
  programs: string;
}

/** A run's temporary files, and the work that goes on in them. */
export class Scratch {
  readonly #closing = new AbortController();
  readonly #background: Promise<unknown>[] = [];
  /** Fires when the files are about to be removed. */
  readonly signal = this.#closing.signal;

  constructor(
    readonly dir: string,
    private readonly folders: Folders,
  ) {}

  /** Work that `signal` stops, and that must have ended before the removal. */
  during<T>(work: Promise<T>): Promise<T> {
    this.#background.push(settle(work));
    return work;
  }

  /** The best place for this many files. */
  async folderFor(bulk: Bulk): Promise<string> {
    return bulk.files < MIN_BULK_FILES
      ? this.dir
      : makeBulkFolder(path.dirname(this.dir), bulk, this.folders.programs);
  }

  async remove(log: Log): Promise<void> {
    this.#closing.abort();
    await Promise.all(this.#background);
    try {
      rmSync(this.dir, { recursive: true, force: true, maxRetries: 3 });
    } catch (error) {
      log.warning(`The scratch folder could not be removed (${messageOf(error)}): delete it.`);
    }
  }
}

async function isDiskFull(folder: string): Promise<boolean> {
  const { blocks, bavail, bsize } = await statfs(folder);
  return blocks > 0 && bavail * bsize < 64 * KIB;
}

/** Gives `work` a new folder inside `folders.temp`, and then removes it. What is thrown becomes `error`. */
export async function withScratchFolder<T extends { error?: unknown }>(
  folders: Folders,
  log: Log,
  work: (scratch: Scratch) => Promise<T>,
): Promise<T | { error: unknown }> {
  let scratch: Scratch | undefined;
  try {
    const prefix = path.join(await realpath(folders.temp), 'gemini-plan-guard-scratch-');
    scratch = new Scratch(await mkdtemp(prefix), folders);
    const { value, error } = await settle(work(scratch));
    const outcome = value ?? { error };
    if (outcome.error instanceof Error) log.debug(String(outcome.error.stack));
    // On a full disk, git and the CLI fail in ways that do not name the cause.
    const ranOutOfSpace = outcome.error && (await isDiskFull(scratch.dir));
    return ranOutOfSpace ? { ...outcome, error: new Failure(DISK_FULL) } : outcome;
  } catch (error) {
    return { error };
  } finally {
    await scratch?.remove(log);
  }
}
