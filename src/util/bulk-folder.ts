// Writing and deleting many small files takes a disk seconds, and nobody should wait for either.
import { spawn } from 'node:child_process';
import { mkdtemp, realpath, statfs } from 'node:fs/promises';
import type { Socket } from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { settle } from './async.js';
import { KIB } from './text.js';

export interface Bulk {
  files: number;
  bytes: number;
}

const IN_MEMORY = '/dev/shm';
const PREFIX = 'gemini-plan-guard-copy-';
/** Each file takes up whole pages, and an entry in the kernel. */
const OVERHEAD_BYTES = 5 * KIB;
const MAX_SHARE = 0.25;

async function makeInMemory({ files, bytes }: Bulk): Promise<string | undefined> {
  const { bavail, bsize } = await statfs(IN_MEMORY);
  const room = Math.min(bavail * bsize, os.freemem(), process.constrainedMemory() || Infinity);
  const fits = bytes + files * OVERHEAD_BYTES <= room * MAX_SHARE;
  return fits ? mkdtemp(path.join(await realpath(IN_MEMORY), PREFIX)) : undefined;
}

/** The remover's input closes when this process ends, even if it is killed. */
function removeAfterExit(folder: string, programs: string): void {
  const remover = spawn(process.execPath, [path.join(programs, 'remove.mjs'), folder], {
    cwd: path.dirname(folder),
    // Without the job's variables, the runner does not stop it as an orphan halfway through.
    env: {},
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
    windowsHide: true,
  });
  remover.unref();
  (remover.stdin as Socket).unref();
}

/** A folder that only this user can read: in memory where there is ample room, and else in `temp`. */
export async function makeBulkFolder(temp: string, bulk: Bulk, programs: string): Promise<string> {
  const { value: inMemory } = await settle(makeInMemory(bulk));
  const folder = inMemory ?? (await mkdtemp(path.join(temp, PREFIX)));
  removeAfterExit(folder, programs);
  return folder;
}
