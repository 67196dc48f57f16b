import { mkdtempSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Message } from '../gateway/protocol.js';
import type { Credentials } from '../options.js';
import type { ToolUse } from '../../report/report.js';
import type { Log } from '../../util/log.js';
import type { Endpoint } from '../../util/loopback.js';
import { runProcess, type Exit } from '../../util/process.js';
import type { Redact } from '../../util/redact.js';
import { clip, KIB, oneLine } from '../../util/text.js';
import { confine, findConfinementGap } from './confinement.js';
import { cliEnvironment } from './environment.js';
import { toSession, type Home } from './home.js';
import type { Policy } from './policy.js';
import type { Cli } from './install/install.js';
import { findResults, type CliResult } from './result.js';

export interface LaunchOptions {
  cli: Cli;
  credentials: Credentials;
  gateway: Endpoint;
  home: Home;
  policy: Policy;
  /** The conversation so far. It ends with our message. */
  history: Message[];
  snapshot: { root: string; cwd: string };
  approvalMode: 'plan' | 'auto_edit';
  /** Undefined leaves the choice to the CLI. */
  model?: string;
  log: Log;
  redact: Redact;
  signal: AbortSignal;
}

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

/** The CLI has been started by the time that this returns its promise. */
export async function launch(options: LaunchOptions): Promise<Launch> {
  const { cli, credentials, gateway, home, policy, snapshot, model, log, redact, signal } = options;
  const folder = mkdtempSync(path.join(home.dir, 'start-'));
  const session = path.join(folder, 'session.json');
  writeFileSync(session, JSON.stringify(toSession(options.history)));
  const confinement = { home: home.dir, folder, snapshot: snapshot.root, access: policy.access };

  const env = cliEnvironment(home, credentials, gateway);
  if (cli.compileCache) env.NODE_COMPILE_CACHE = home.compileCache;
  const args = [...confine(confinement), cli.entry];
  args.push('--approval-mode', options.approvalMode, '-o', 'json', '--session-file', session);
  if (model) args.push(`--model=${model}`);

  const exit = await runProcess(process.execPath, args, {
    cwd: snapshot.cwd,
    env,
    input: TYPED_INPUT,
    stdoutFile: path.join(folder, 'result.json'),
    signal,
  });
  const stdout = exit.stdout.toString();
  const stderr = redact(exit.stderr);
  const results = findResults(stdout);
  // Anything but exactly one result leaves doubt about which to believe.
  const result = results.length === 1 ? results[0] : undefined;
  log.debug(`Gemini CLI's standard error:\n${clip(stderr, 256 * KIB)}`);
  if (!result) log.debug(`Gemini CLI's standard output:\n${clip(redact(stdout), 64 * KIB)}`);

  return {
    byName: results[0]?.tools,
    confinementGap: findConfinementGap(confinement),
    failureReason: findReason({ ...exit, stderr }, result),
  };
}
