import { rmSync } from 'node:fs';
import { mkdtemp, realpath, statfs } from 'node:fs/promises';
import path from 'node:path';
import { settle } from './async.js';
import { DISK_FULL, Failure, messageOf } from './failure.js';
import type { Log } from './log.js';
import { KIB } from './text.js';

async function isDiskFull(folder: string): Promise<boolean> {
  const { blocks, bavail, bsize } = await statfs(folder);
  return blocks > 0 && bavail * bsize < 64 * KIB;
}

/** Gives `work` a new folder inside `temp`, and then removes it. What is thrown becomes `error`. */
export async function withScratchFolder<T extends { error?: unknown }>(
  temp: string,
  log: Log,
  work: (scratch: string) => Promise<T>,
): Promise<T | { error: unknown }> {
  let scratch: string | undefined;
  try {
    scratch = await mkdtemp(path.join(await realpath(temp), 'gemini-plan-guard-scratch-'));
    const { value, error } = await settle(work(scratch));
    const outcome = value ?? { error };
    if (outcome.error instanceof Error) log.debug(String(outcome.error.stack));
    // On a full disk, git and the CLI fail in ways that do not name the cause.
    const ranOutOfSpace = outcome.error && (await isDiskFull(scratch));
    return ranOutOfSpace ? { ...outcome, error: new Failure(DISK_FULL) } : outcome;
  } catch (error) {
    return { error };
  } finally {
    if (scratch) remove(scratch, log);
  }
}

function remove(scratch: string, log: Log): void {
  try {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  } catch (error) {
    log.warning(`The scratch folder could not be removed (${messageOf(error)}): delete it.`);
  }
}
