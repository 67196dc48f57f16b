import { mkdtempSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { PassThrough } from 'node:stream';
import { json } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import type { ToolUse } from '../../report/report.js';
import type { Query, Repository } from '../../repository/repository.js';
import { settle } from '../../util/async.js';
import { messageOf } from '../../util/failure.js';
import { serveOnLoopback, type Endpoint, type Handler } from '../../util/http.js';
import { runProcess, type Exit } from '../../util/process.js';
import { clip, KIB, oneLine } from '../../util/text.js';
import type { Message } from '../gateway/protocol.js';
import type { AgentSetup } from '../options.js';
import { confine, findConfinementGap } from './confinement.js';
import { cliEnvironment } from './environment.js';
import { toSession, type Home } from './home.js';
import { COMPILE_EVERYTHING } from './install/compile-cache.js';
import type { Cli } from './install/install.js';
import { findResults, type CliResult } from './result.js';

/** A run with its CLI in place. */
export interface InstalledSetup extends AgentSetup {
  cli: Cli;
  home: Home;
  /** Where compiled code is kept between runs. */
  compileCache?: string;
}

export interface StartOptions extends InstalledSetup {
  approvalMode: 'plan' | 'auto_edit';
  /** The snapshot, if the task may edit it. */
  editable?: string;
}

export interface Work {
  /** The conversation so far. It ends with our message. */
  messages: Message[];
  repository: Repository;
  /** Answers what the CLI sends to the address that it takes for Google's. */
  gateway: Handler;
}

/** Tells programs/start.mts where the CLI is to work, and who searches for it. */
export interface WorkFile {
  cwd: string;
  search: Endpoint;
}

/** Hands a started CLI its one piece of work at once, and resolves when the CLI has ended. */
export type WaitingCli = (work: Work) => Promise<Launch>;

/** One start of the CLI, however it ended. */
export interface Launch {
  byName?: ToolUse[];
  confinementGap?: string;
  /** Why the CLI did not end well. */
  failureReason?: string;
}

/** The request is in the imported session, and the CLI does not start without typed input too. */
const TYPED_INPUT = '\n\n(End of the request. Begin now.)';
const DEBUG = 'run again with `gemini_debug` to see its output';

const SEARCH_PATH = '/search';

function searchHandler(repository: Repository): Handler {
  return async (request, response, signal) => {
    const query = (await json(request)) as Query;
    const { value: matches, error } = await settle(repository.search(query, signal));
    if (matches) response.end(JSON.stringify(matches));
    else response.writeHead(400).end(messageOf(error));
  };
}

function findReason(exit: Exit, result: CliResult | undefined): string | undefined {
  if (exit.overflowed) return `Gemini CLI flooded its output and was stopped: ${DEBUG}.`;
  if (exit.status !== 0) {
    // Only a hint for the reader. Nothing is decided by it.
    const lastError = exit.stderr.match(/^.*(Error|error occurred)\b.*$/gm)?.at(-1);
    const hint = lastError ? ` (${oneLine(lastError, 200)})` : '';
    return `Gemini CLI crashed with status ${exit.status}${hint}: ${DEBUG}.`;
  }
  if (!result) return `Gemini CLI printed no JSON result: ${DEBUG}.`;
  const complaint = [result.error?.message ?? [], result.warnings].flat().join(' ');
  return complaint
    ? `Gemini CLI reported a problem (${oneLine(complaint)}): run again.`
    : undefined;
}

function readExit(exit: Exit, { log, redact }: AgentSetup): Launch {
  const stdout = exit.stdout.toString();
  const stderr = redact(exit.stderr);
  const results = findResults(stdout);
  // Anything but exactly one result leaves doubt about which to believe.
  const result = results.length === 1 ? results[0] : undefined;
  log.debug(`Gemini CLI's standard error:\n${clip(stderr, 256 * KIB)}`);
  if (!result) log.debug(`Gemini CLI's standard output:\n${clip(redact(stdout), 64 * KIB)}`);
  return { byName: results[0]?.tools, failureReason: findReason({ ...exit, stderr }, result) };
}

/**
 * The CLI takes most of a second to load, and can do that before its work is known.
 * One that never gets any is stopped when the run ends.
 */
export async function startCli(options: StartOptions): Promise<WaitingCli> {
  const { cli, credentials, home, editable, model, deadline, scratch, folders } = options;
  const folder = mkdtempSync(path.join(home.dir, 'start-'));
  const session = path.join(folder, 'session.json');
  const confinement = { home: home.dir, folder, editable };
  const start = pathToFileURL(path.join(folders.programs, 'start.mjs')).href;
  const args = [...confine(confinement, folders.programs), `--import=${start}`, cli.entry];
  args.push('--approval-mode', options.approvalMode, '-o', 'json', '--session-file', session);
  if (model) args.push(`--model=${model}`);

  let handle: Handler = () => Promise.reject(new Error('The CLI has no work yet.'));
  const server = await serveOnLoopback((...request) => handle(...request));
  const env = cliEnvironment(home, credentials, server);
  if (options.compileCache) {
    env.NODE_COMPILE_CACHE = home.compileCache;
    args.unshift(COMPILE_EVERYTHING);
  }

  const input = new PassThrough();
  const running = runProcess(process.execPath, args, {
    cwd: folder,
    env,
    input,
    stdoutFile: path.join(folder, 'result.json'),
    signal: AbortSignal.any([deadline.work, scratch.signal]),
  });
  const ended = scratch.during(running.finally(() => server.close()));

  return async ({ messages, repository, gateway }) => {
    const search = searchHandler(repository);
    handle = (request, ...rest) =>
      (request.url === SEARCH_PATH ? search : gateway)(request, ...rest);
    writeFileSync(session, JSON.stringify(toSession(messages)));
    const work: WorkFile = {
      cwd: repository.folders.cwd,
      search: { url: server.url + SEARCH_PATH, token: server.token },
    };
    writeFileSync(path.join(folder, 'work.json'), JSON.stringify(work));
    input.end(TYPED_INPUT);
    const exit = await ended;
    const confinementGap = findConfinementGap(confinement, exit.status === 0);
    return { ...readExit(exit, options), confinementGap };
  };
}
