import path from 'node:path';
import { exec } from '@actions/exec';
import { Failure, messageOf } from './failure.js';
import { keepHeapSmall } from './memory.js';
import { notInstalled, runProcess } from './process.js';
import { MIB, oneLine } from './text.js';

export interface GitOptions {
  cwd: string;
  env?: Record<string, string>;
  input?: string;
  /** Exit codes that are answers rather than faults. */
  okCodes?: number[];
}

/** Variables that a hook or an earlier step may have left, and that would redirect git. */
const LOCATION_VARIABLE =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|DIFF_OPTS|\w+_PATHSPECS)$/;

export function gitEnvironment(extra: Record<string, string> = {}): Record<string, string> {
  const inherited = Object.entries(process.env).filter(([name]) => !LOCATION_VARIABLE.test(name));
  return {
    ...(Object.fromEntries(inherited) as Record<string, string>),
    GIT_OPTIONAL_LOCKS: '0',
    GIT_TERMINAL_PROMPT: '0',
    LC_ALL: 'C',
    ...extra,
  };
}

/** Both name programs, and a repository's own config may set them. */
const NO_PROGRAMS = ['-c', 'core.fsmonitor=false', '-c', 'core.hooksPath=/dev/null'];

function gitFailure(stderr: string): Failure {
  return new Failure(
    `git failed (${oneLine(stderr)}): check that the checkout is complete and readable, and that git is 2.32 or newer.`,
  );
}

/** Runs a quick, local git command, and returns its output. */
export async function git(
  args: string[],
  { cwd, env, input, okCodes = [0] }: GitOptions,
): Promise<Buffer> {
  const stdout: Buffer[] = [];
  const stderr: Buffer[] = [];
  const status = await exec('git', [...NO_PROGRAMS, ...args], {
    cwd,
    env: gitEnvironment(env),
    input: input === undefined ? undefined : Buffer.from(input),
    silent: true,
    ignoreReturnCode: true,
    listeners: { stdout: (chunk) => stdout.push(chunk), stderr: (chunk) => stderr.push(chunk) },
  }).catch((error: unknown) => {
    throw messageOf(error).startsWith('Unable to locate') ? notInstalled('git') : error;
  });
  if (!okCodes.includes(status)) throw gitFailure(Buffer.concat(stderr).toString());
  return Buffer.concat(stdout);
}

/**
 * Runs a git command that can take long or list every file. The deadline can stop it, and
 * `@actions/exec` would take quadratic time over output without line ends.
 */
export async function slowGit(
  args: string[],
  { cwd, env }: GitOptions,
  signal: AbortSignal,
): Promise<string> {
  // Started elsewhere, since Windows looks for a program in the working folder first.
  const options = {
    cwd: path.dirname(process.execPath),
    env: gitEnvironment(env),
    signal,
    outputLimit: 256 * MIB,
  };
  const { status, stdout, stderr, overflowed } = await runProcess(
    'git',
    ['-C', cwd, ...NO_PROGRAMS, ...args],
    options,
  );
  signal.throwIfAborted();
  if (status !== 0 || overflowed) throw gitFailure(stderr);
  return stdout;
}

/** The records of a command run with `-z`, one at a time: there can be one for every file. */
export function* eachRecord(output: string): Generator<string> {
  if (output.length > MIB) keepHeapSmall();
  for (let start = 0, end; (end = output.indexOf('\0', start)) >= 0; start = end + 1) {
    yield output.slice(start, end);
  }
}

export function nulJoined(items: string[]): string {
  return [...items, ''].join('\0');
}
