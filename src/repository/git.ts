import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { once } from '../util/async.js';
import { Failure } from '../util/failure.js';
import { runProcess, type Exit } from '../util/process.js';
import { MIB, oneLine } from '../util/text.js';

export interface GitOptions {
  input?: string;
  /** Exit codes that are answers rather than failures. */
  okCodes?: number[];
  maxOutputBytes?: number;
  /** Thrown when the output passes that size. */
  tooLarge?: Failure;
}

export interface GitPlace {
  cwd: string;
  env?: NodeJS.ProcessEnv;
  /** `name=value` pairs, as `git -c` takes them. */
  config?: string[];
  signal: AbortSignal;
}

/** Variables that a hook or an earlier step may have left, and that would redirect git. */
const LOCATION_VARIABLE =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|DIFF_OPTS|\w+_PATHSPECS)$/;

/** A repository's own configuration could name a program in either. They come last, and so win. */
const NO_PROGRAMS = ['core.fsmonitor=false', 'core.hooksPath=/dev/null'];

/** The only way that this program starts git. */
export class Git {
  constructor(private readonly place: GitPlace) {}

  /** The same git with more settings, or in another folder. */
  with({ env, config = [], ...rest }: Partial<GitPlace>): Git {
    return new Git({
      ...this.place,
      ...rest,
      env: { ...this.place.env, ...env },
      config: [...(this.place.config ?? []), ...config],
    });
  }

  /** For a caller that reads the exit status itself. */
  async exec(
    args: string[],
    { input, maxOutputBytes = 256 * MIB }: GitOptions = {},
  ): Promise<Exit> {
    const { cwd, env, config = [], signal } = this.place;
    const inherited = Object.entries(process.env).filter(([name]) => !LOCATION_VARIABLE.test(name));
    const settings = [...config, ...NO_PROGRAMS].flatMap((setting) => ['-c', setting]);
    const exit = await runProcess('git', ['-C', cwd, ...settings, ...args], {
      // Not in the repository, since Windows looks for a program in the working folder first.
      cwd: path.dirname(process.execPath),
      env: {
        ...Object.fromEntries(inherited),
        GIT_OPTIONAL_LOCKS: '0',
        GIT_TERMINAL_PROMPT: '0',
        LC_ALL: 'C',
        ...env,
      },
      input,
      signal,
      maxOutputBytes,
    });
    signal.throwIfAborted();
    return exit;
  }

  async bytes(args: string[], options: GitOptions = {}): Promise<Buffer> {
    const { okCodes = [0] } = options;
    const { status, stdout, stderr, overflowed } = await this.exec(args, options);
    if (overflowed && options.tooLarge) throw options.tooLarge;
    if (okCodes.includes(Number(status)) && !overflowed) return stdout;
    throw new Failure(
      `git failed (${oneLine(stderr)}): check that the checkout is complete and readable, and that git is 2.32 or newer.`,
    );
  }

  /** The output without the white space around it. */
  async text(args: string[], options?: GitOptions): Promise<string> {
    const output = await this.bytes(args, options);
    return output.toString().trim();
  }

  /** The records of a command that is run with `-z`. */
  async records(args: string[], options?: GitOptions): Promise<string[]> {
    const output = await this.bytes(args, options);
    return output.toString().split('\0').slice(0, -1);
  }
}

/**
 * Git for a checkout that another user may own, as in a container job: git checks the owner only of
 * a repository that it finds by itself. For commands that read, and start none of its programs.
 */
export function readOnlyGit(root: string, signal: AbortSignal): Git {
  const env = { GIT_DIR: path.join(root, '.git'), GIT_WORK_TREE: root };
  return new Git({ cwd: root, env, signal });
}

async function isPartialClone(git: Git): Promise<boolean> {
  const args = ['config', '--get-regexp', '^remote\\..*\\.promisor$'];
  return (await git.text(args, { okCodes: [0, 1] })) !== '';
}

/** Input for a command that is run with `-z`. */
export function toRecords(items: string[]): string {
  return [...items, ''].join('\0');
}

export interface GitFacts {
  gitDir: string;
  objectFormat: string;
  /** Undefined before the first commit. */
  head?: string;
  /** The commits that are being merged into `head`, while a merge waits for its commit. */
  merging: string[];
  /** A partial clone claims commits whose files it lacks, so a fetch beside it would not send them. */
  isPartial: () => Promise<boolean>;
}

export async function inspectRepository(root: string, signal: AbortSignal): Promise<GitFacts> {
  const places = ['--git-common-dir', '--git-path', 'MERGE_HEAD'];
  const questions = ['--show-object-format', ...places, '--verify', '--quiet', 'HEAD'];
  const git = readOnlyGit(root, signal);
  const answers = await git.text(['rev-parse', ...questions], { okCodes: [0, 1] });
  const [objectFormat = '', gitDir = '', mergeHead = '', head] = answers.split('\n');
  const mergeFile = path.resolve(root, mergeHead);
  const merging = existsSync(mergeFile) ? readFileSync(mergeFile, 'utf8').trim().split('\n') : [];
  const isPartial = once(() => isPartialClone(git));
  return { gitDir: path.resolve(root, gitDir), objectFormat, head, merging, isPartial };
}
