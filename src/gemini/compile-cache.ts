import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import type { Cli } from './install.js';

// Node's compile cache takes a fifth off the CLI's start-up, and Node insists on writing to it.
// So each run gets a copy in its private home, and the CLI can never write to the kept one.

export async function lendCompiled({ compileCache }: Cli, copy: string): Promise<void> {
  await mkdir(copy, { recursive: true });
  if (compileCache && existsSync(compileCache)) await cp(compileCache, copy, { recursive: true });
}

/** Only for a run that had no write tool and a clean audit. */
export async function keepCompiled({ compileCache }: Cli, copy: string): Promise<void> {
  if (!compileCache || existsSync(compileCache)) return;
  let staging: string | undefined;
  try {
    staging = await mkdtemp(`${compileCache}.staging-`);
    await cp(copy, staging, { recursive: true });
    await rename(staging, compileCache);
  } catch {
    // Another job got there first, or the cache is read-only. Only speed is lost.
    if (staging) await rm(staging, { recursive: true, force: true });
  }
}
