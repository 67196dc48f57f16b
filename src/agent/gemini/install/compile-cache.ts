import { cpSync, existsSync, mkdirSync } from 'node:fs';
import { cp, mkdtemp, rename, rm } from 'node:fs/promises';
import module from 'node:module';
import path from 'node:path';
import type { Access } from '../../../repository/repository.js';

// Node's compile cache takes a third off the CLI's start-up, and Node insists on writing to it.
// So each run gets a copy in its private home, and the CLI can never write to the kept one.

/** Without this, the cache would lack every function that is compiled at its first call. */
export const COMPILE_EVERYTHING = '--no-lazy';

/** Where the cache of the install in `folder` is kept. Undefined when this run would only lose time. */
export function findCompileCache(folder: string, access: Access): string | undefined {
  if (!('enableCompileCache' in module)) return undefined;
  const kept = path.join(folder, `compiled-whole-${process.version}-${process.arch}`);
  return access === 'read' || existsSync(kept) ? kept : undefined;
}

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
