import { exec } from '@actions/exec';
import { Failure, messageOf } from './failure.js';
import { notInstalled } from './process.js';
import { oneLine } from './text.js';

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

/** Runs a git command that stays on this machine, and returns its output. */
export async function git(
  args: string[],
  { cwd, env, input, okCodes = [0] }: GitOptions,
): Promise<Buffer> {
  const stdout: Buffer[] = [];
  const stderr: Buffer[] = [];
  // core.fsmonitor names a program, and a repository's own config may set it.
  const status = await exec('git', ['-c', 'core.fsmonitor=false', ...args], {
    cwd,
    env: gitEnvironment(env),
    input: input === undefined ? undefined : Buffer.from(input),
    silent: true,
    ignoreReturnCode: true,
    listeners: { stdout: (chunk) => stdout.push(chunk), stderr: (chunk) => stderr.push(chunk) },
  }).catch((error: unknown) => {
    throw messageOf(error).startsWith('Unable to locate') ? notInstalled('git') : error;
  });
  if (okCodes.includes(status)) return Buffer.concat(stdout);
  const said = oneLine(Buffer.concat(stderr).toString());
  throw new Failure(`git failed (${said}): check that the checkout is complete and readable.`);
}

/** The records of a command run with `-z`, one at a time: there can be one for every file. */
export function* eachRecord(output: Buffer): Generator<string> {
  for (let start = 0, end; (end = output.indexOf(0, start)) >= 0; start = end + 1) {
    yield output.toString('utf8', start, end);
  }
}

export function nulJoined(items: string[]): string {
  return [...items, ''].join('\0');
}
