import type { ChildProcess, StdioOptions } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync, statSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import spawn from 'cross-spawn';
import { codeOf, Failure } from './failure.js';
import { MIB } from './text.js';

export interface ProcessOptions {
  cwd: string;
  env?: NodeJS.ProcessEnv;
  input?: string | Readable;
  signal: AbortSignal;
  /** The process is stopped once either of its outputs passes this size. */
  maxOutputBytes?: number;
  /** Collects standard output here. A Node program that exits can lose what it wrote to a pipe. */
  stdoutFile?: string;
}

export interface Exit {
  /** The exit code, or the name of the signal that ended the process. */
  status: number | string;
  stdout: Buffer;
  stderr: string;
  overflowed: boolean;
}

class NotInstalled extends Failure {
  constructor(program: string) {
    super(`\`${program}\` was not found on PATH: install it first.`);
  }
}

const HAS_PROCESS_GROUPS = process.platform !== 'win32';
const DRAIN_GRACE_MS = 1_000;
const SIZE_POLL_MS = 50;

/**
 * Ends the child and, where the system allows, everything that it has started. It gets no time to
 * tidy up, since what our programs write is thrown away.
 */
function kill({ pid }: ChildProcess): void {
  try {
    if (pid) process.kill(HAS_PROCESS_GROUPS ? -pid : pid, 'SIGKILL');
  } catch {
    // Already gone.
  }
}

function collect(stream: Readable | null, maxBytes: number, onOverflow: () => void): Buffer[] {
  const chunks: Buffer[] = [];
  let size = 0;
  stream?.on('data', (chunk: Buffer) => {
    if (size <= maxBytes) chunks.push(chunk);
    size += chunk.length;
    if (size > maxBytes) onOverflow();
  });
  return chunks;
}

/**
 * Runs a program that may hang, flood or ignore signals, which `@actions/exec` could not stop.
 * Resolves when it has ended, also after `signal` stopped it, and leaves none of its children.
 */
export async function runProcess(
  program: string,
  args: string[],
  { cwd, env, input = '', signal, maxOutputBytes = 32 * MIB, stdoutFile }: ProcessOptions,
): Promise<Exit> {
  signal.throwIfAborted();
  const target = stdoutFile ? openSync(stdoutFile, 'w') : 'pipe';
  const stdio: StdioOptions = ['pipe', target, 'pipe'];
  const options = { cwd, env, stdio, detached: HAS_PROCESS_GROUPS, windowsHide: true };
  const child = spawn(program, args, options);
  if (target !== 'pipe') closeSync(target);

  const stop = (): void => kill(child);
  signal.addEventListener('abort', stop);

  let overflowed = false;
  const onOverflow = (): void => {
    overflowed = true;
    stop();
  };
  const stdout = collect(child.stdout, maxOutputBytes, onOverflow);
  const stderr = collect(child.stderr, maxOutputBytes, onOverflow);
  const checkFileSize = (): void => {
    if (stdoutFile && statSync(stdoutFile).size > maxOutputBytes) onOverflow();
  };
  const sizeTimer = setInterval(checkFileSize, SIZE_POLL_MS);

  // A program that exits without reading its input explains that through its status.
  child.stdin?.on('error', () => undefined);
  if (typeof input === 'string') child.stdin?.end(input);
  else if (child.stdin) input.on('error', stop).pipe(child.stdin);

  const closed = new Promise((resolve) => child.once('close', resolve));
  try {
    const [exitCode, signalName] = (await once(child, 'exit')) as [number | null, string];
    kill(child);
    // Something outside the group may hold the pipes open for ever.
    await Promise.race([closed, sleep(DRAIN_GRACE_MS, null, { ref: false })]);
    checkFileSize();
    return {
      status: exitCode ?? signalName,
      stdout: stdoutFile && !overflowed ? readFileSync(stdoutFile) : Buffer.concat(stdout),
      stderr: Buffer.concat(stderr).toString(),
      overflowed,
    };
  } catch (error) {
    throw codeOf(error) === 'ENOENT' ? new NotInstalled(program) : error;
  } finally {
    clearInterval(sizeTimer);
    signal.removeEventListener('abort', stop);
    for (const stream of child.stdio) stream?.destroy();
  }
}
