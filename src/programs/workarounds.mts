// Works around faults of Gemini CLI, inside its process. Its install is never edited.
// The tests in e2e/path-names run on each supported version, and on the latest.
import childProcess from 'node:child_process';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import path from 'node:path';
import type { Endpoint } from '../util/http.js';

interface Config {
  validatePathAccess: (this: Config, file: string, ...rest: unknown[]) => string | null;
  isPathAllowed(file: string): boolean;
}

interface GrepTool {
  createInvocation: (this: GrepTool, ...args: unknown[]) => object;
}

/** The classes of the CLI that we change. */
export interface CliExports {
  Config?: { prototype: Config };
  GrepTool?: { prototype: GrepTool };
}

const LOCK_TRIES = 50;

/**
 * The CLI decodes every path as if it were a URL, and so would take `app/%5Fa` for `app/_a`. It makes
 * a path absolute first, and goes through the same step to check a path as to open it.
 */
function keepPercentSigns(): void {
  const decode = decodeURIComponent;
  globalThis.decodeURIComponent = (text) => (path.isAbsolute(String(text)) ? text : decode(text));
}

/**
 * On an Intel Mac, a library in the CLI starts sysctl as it loads, to ask whether Rosetta is in use.
 * The refusal would crash the CLI, and the answer does not matter, so this one call gets "no".
 */
function denyRosetta(): void {
  const { execFileSync } = childProcess;
  const answer = (program: string, args?: string[], options?: object): string | Buffer => {
    const isTheQuestion = program === 'sysctl' && args?.includes('sysctl.proc_translated');
    return isTheQuestion ? '0' : execFileSync(program, args, options);
  };
  Object.assign(childProcess, { execFileSync: answer });
}

/**
 * At each start, two parts of the CLI want the same lock, which is a folder. It is free again within
 * milliseconds, but the loser would sleep for a hundred. So it gets some quicker tries first.
 */
function retryLockSooner(): void {
  const { mkdir } = fs;
  const takeLock = (folder: string, callback: fs.NoParamCallback, triesLeft: number): void => {
    mkdir(folder, (error) => {
      const isTaken = error?.code === 'EEXIST' && triesLeft > 0;
      if (isTaken) setTimeout(takeLock, 1, folder, callback, triesLeft - 1);
      else callback(error);
    });
  };
  const patched = (folder: string, ...rest: [fs.NoParamCallback]): void => {
    const isLock = String(folder).endsWith('projects.json.lock');
    if (isLock) takeLock(folder, rest[0], LOCK_TRIES);
    else mkdir(folder, ...rest);
  };
  Object.assign(fs, { mkdir: patched });
}

/** This must come before the CLI's code is loaded. */
export function mendNode(): void {
  keepPercentSigns();
  denyRosetta();
  retryLockSooner();
  syncBuiltinESMExports();
}

/**
 * The CLI takes a path with "..." or a quote for a piece of a log, so no tool could open a web
 * framework's `app/[...slug]`. Such a path gets the CLI's check that it is in the snapshot instead.
 */
export function allowRouteFolders({ Config }: CliExports): void {
  if (!Config) return;
  const { validatePathAccess } = Config.prototype;
  Config.prototype.validatePathAccess = function (file, ...rest) {
    const refusal = validatePathAccess.call(this, file, ...rest);
    const isForItsName = refusal?.startsWith('Invalid path: Path contains suspicious characters');
    return isForItsName && this.isPathAllowed(file) ? null : refusal;
  };
}

/** The CLI still checks a search's folder and words its result. repository/search.ts finds the matches. */
export function delegateSearch({ GrepTool }: CliExports, { url, token }: Endpoint): void {
  if (!GrepTool) return;
  const performGrepSearch = async ({
    signal,
    ...query
  }: {
    signal: AbortSignal;
  }): Promise<unknown> => {
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(url, {
      method: 'POST',
      headers,
      body: JSON.stringify(query),
      signal,
    });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  };
  const { createInvocation } = GrepTool.prototype;
  GrepTool.prototype.createInvocation = function (...args) {
    return Object.assign(createInvocation.apply(this, args), { performGrepSearch });
  };
}
