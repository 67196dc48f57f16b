import { mkdtemp } from 'node:fs/promises';
import path from 'node:path';
import type { TurnEvidence } from '../audit/audit.js';
import { sumUses } from '../audit/tools.js';
import { messageOf } from '../base/failure.js';
import type { Log } from '../base/log.js';
import { relativeInside } from '../base/paths.js';
import { runProcess, type Exit } from '../base/process.js';
import { clip, KIB } from '../base/text.js';
import type { Tokens } from '../report/report.js';
import { lendCompiled } from './compile-cache.js';
import { confinedEnvironment, permissionFlags } from './confinement.js';
import { deliver, type Delivery, type Message } from './delivery.js';
import { followEvents } from './events.js';
import { apiFault, findFault, type Fault } from './faults.js';
import { writeHome, type Configuration, type Home } from './home.js';
import type { Cli } from './install.js';
import { confirmsPolicy } from './policy.js';
import { Progress } from './progress.js';
import { failedCallsIn, findResults } from './result.js';

export interface TurnRequest {
  cli: Cli;
  configuration: Configuration;
  messages: Message[];
  /** Undefined leaves the choice to the CLI. */
  model?: string;
  hasFallback: boolean;
  snapshot: { root: string; cwd: string };
  scratch: string;
  log: Log;
  signal: AbortSignal;
  onWaiting?: () => void;
}

/** One start of the CLI, however it ended. */
export interface Turn {
  evidence: TurnEvidence;
  fault?: Fault;
  /** The model's final message. Complete only when there is no fault. */
  response: string;
  model?: string;
  tokens: Tokens;
  home: Home;
}

async function launch(
  request: TurnRequest,
  home: Home,
  delivery: Delivery,
  progress: Progress,
): Promise<Exit> {
  const { cli, configuration, model, snapshot, signal } = request;
  const args = [
    ...permissionFlags(configuration.edits ? [home.dir, snapshot.root] : [home.dir]),
    cli.entry,
    ...['--approval-mode', 'plan', '-o', 'json'],
    ...(delivery.session ? ['--session-file', home.session] : []),
    ...(model ? [`--model=${model}`] : []),
  ];
  const env = confinedEnvironment(home, configuration, process.env);
  if (cli.compileCache) {
    await lendCompiled(cli, home.compiled);
    env.NODE_COMPILE_CACHE = home.compiled;
  }

  const giveUp = new AbortController();
  const stopFollowing = followEvents(home.events, (event) => {
    progress.record(event);
    if (progress.hopeless) giveUp.abort();
  });
  const stop = AbortSignal.any([signal, giveUp.signal]);
  if (request.onWaiting) setImmediate(request.onWaiting);
  return runProcess(process.execPath, args, {
    cwd: snapshot.cwd,
    env,
    input: delivery.input,
    stdoutFile: home.result,
    signal: stop,
  }).finally(stopFollowing);
}

function interruption(signal: AbortSignal, { apiErrors, hopeless }: Progress): Fault | undefined {
  if (!signal.aborted) return hopeless;
  const waitingOn = apiErrors.at(-1);
  return {
    reason: [messageOf(signal.reason), waitingOn && apiFault(waitingOn).reason].join(' ').trim(),
  };
}

export async function runTurn(request: TurnRequest): Promise<Turn> {
  const { configuration, messages, snapshot, scratch, log, signal } = request;
  const delivery = deliver(messages);
  const home = writeHome(await mkdtemp(path.join(scratch, 'home-')), configuration, delivery);
  const progress = new Progress(log, request.hasFallback);
  const exit = await launch(request, home, delivery, progress);

  // Anything but exactly one result leaves doubt about which to believe.
  const [result, extra] = findResults(exit.stdout);
  const { finishReasons, apiErrors, approvalMode, model, tokens } = progress;
  const ending = {
    exit,
    result: extra ? undefined : result,
    finishReasons,
    apiError: apiErrors.at(-1),
  };
  const ownFault = findFault(ending);
  const fault = ownFault && (interruption(signal, progress) ?? ownFault);
  log.debug(`Gemini CLI's standard error:\n${clip(exit.stderr, 256 * KIB)}`);
  if (!result) log.debug(`Gemini CLI's standard output:\n${clip(exit.stdout, 64 * KIB)}`);

  const evidence = {
    counted: result?.tools,
    // A tool's error can quote the model, so standard error counts only when there is no result.
    logged: [...sumUses(progress.calls), ...(result ? [] : failedCallsIn(exit.stderr))],
    refusedEdits: progress.refusedEdits.map((file) => relativeInside(snapshot.root, file) ?? file),
    approvalMode,
    policyLoaded: confirmsPolicy(exit.stderr),
    failed: fault !== undefined,
  };
  return { evidence, fault, response: result?.response ?? '', model, tokens, home };
}
