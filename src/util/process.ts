import type { StdioOptions } from 'node:child_process';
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
  /** The process is stopped once either of its outputs passes this many bytes. */
  outputLimit?: number;
  /** Collects standard output here. A Node program that exits can lose what it wrote to a pipe. */
  stdoutFile?: string;
}

export interface Exit {
  /** The exit code, or the name of the signal that ended the process. */
  status: number | string;
  stdout: string;
  stderr: string;
  overflowed: boolean;
}

const TERM_GRACE_MS = 500;
const DRAIN_GRACE_MS = 1_000;
const SIZE_POLL_MS = 50;

/**
 * Runs a program that may hang, flood or ignore signals, which `@actions/exec` could not stop.
 * Resolves when it has ended, also after `signal` stopped it, and leaves none of its children.
 */
export async function runProcess(
  program: string,
  args: string[],
  { cwd, env, input = '', signal, outputLimit = 32 * MIB, stdoutFile }: ProcessOptions,
): Promise<Exit> {
  signal.throwIfAborted();
  const hasGroups = process.platform !== 'win32';
  const stdout = stdoutFile ? openSync(stdoutFile, 'w') : 'pipe';
  const stdio: StdioOptions = ['pipe', stdout, 'pipe'];
  const child = spawn(program, args, { cwd, env, stdio, detached: hasGroups, windowsHide: true });
  if (stdout !== 'pipe') closeSync(stdout);

  const kill = (name: NodeJS.Signals): void => {
    try {
      if (child.pid) process.kill(hasGroups ? -child.pid : child.pid, name);
    } catch {
      // Already gone.
    }
  };
  let killTimer: NodeJS.Timeout | undefined;
  const stop = (): void => {
    kill('SIGTERM');
    killTimer ??= setTimeout(kill, TERM_GRACE_MS, 'SIGKILL');
  };
  signal.addEventListener('abort', stop);

  const output = { stdout: '', stderr: '', overflowed: false };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name]?.setEncoding('utf8').on('data', (text: string) => {
      if (output.overflowed) return;
      output[name] += text;
      output.overflowed = output[name].length > outputLimit;
      if (output.overflowed) stop();
    });
  }

  const checkFile = (): void => {
    output.overflowed ||= stdoutFile !== undefined && statSync(stdoutFile).size > outputLimit;
    if (output.overflowed) stop();
  };
  const sizeTimer = stdoutFile ? setInterval(checkFile, SIZE_POLL_MS) : undefined;

  // A program that exits without reading its input explains that through its status.
  child.stdin?.on('error', () => undefined);
  if (typeof input === 'string') child.stdin?.end(input);
  else if (child.stdin) input.on('error', stop).pipe(child.stdin);

  const closed = new Promise((resolve) => child.once('close', resolve));
  try {
    const status = await new Promise<number | string>((resolve, reject) => {
      child.once('error', reject).once('exit', (exit, name) => resolve(exit ?? String(name)));
    });
    kill('SIGKILL');
    // Something outside the group may hold the pipes open for ever.
    await Promise.race([closed, sleep(DRAIN_GRACE_MS, null, { ref: false })]);
    checkFile();
    if (stdoutFile && !output.overflowed) output.stdout = readFileSync(stdoutFile, 'utf8');
    return { status, ...output };
  } catch (error) {
    throw codeOf(error) === 'ENOENT' ? notInstalled(program) : error;
  } finally {
    clearTimeout(killTimer);
    clearInterval(sizeTimer);
    signal.removeEventListener('abort', stop);
    for (const stream of child.stdio) stream?.destroy();
  }
}

export function notInstalled(program: string): Failure {
  return new Failure(`\`${program}\` was not found on PATH: install it first.`);
}
