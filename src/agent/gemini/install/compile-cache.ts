import { cpSync, existsSync, mkdirSync } from 'node:fs';
import { cp, mkdtemp, rename, rm } from 'node:fs/promises';

// Node's compile cache takes a fifth off the CLI's start-up, and Node insists on writing to it.
// So each run gets a copy in its private home, and the CLI can never write to the kept one.

export function restoreCompileCache(kept: string, copy: string): void {
  mkdirSync(copy, { recursive: true });
  if (existsSync(kept)) cpSync(kept, copy, { recursive: true });
}

/** Only for a run that had no write tool and a clean audit. */
export async function saveCompileCache(copy: string, kept: string): Promise<void> {
  if (existsSync(kept)) return;
  let staging: string | undefined;
  try {
    staging = await mkdtemp(`${kept}.staging-`);
    await cp(copy, staging, { recursive: true });
    await rename(staging, kept);
  } catch {
    // Another job got there first, or the cache is read-only. Only speed is lost.
    if (staging) await rm(staging, { recursive: true, force: true });
  }
}
