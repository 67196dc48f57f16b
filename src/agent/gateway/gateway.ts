import type { Repository } from '../../repository/repository.js';
import type { Clock } from '../../util/deadline.js';
import { Failure, reasonsOf } from '../../util/failure.js';
import type { Log } from '../../util/log.js';
import { redactDeep, type Redact } from '../../util/redact.js';
import { oneLine } from '../../util/text.js';
import type { Budget } from './budget.js';
import {
  CLOSING_REQUEST,
  LoopDetector,
  nudge,
  toClosingTurn,
  WENT_IN_CIRCLES,
  WENT_SILENT,
  withMessage,
  withoutCalls,
} from './closing.js';
import { httpFailure, ModelFailure } from './failures.js';
import type { MediaFilter } from './media.js';
import type { Models } from './models.js';
import {
  offeredTools,
  withoutIdleParameters,
  type Message,
  type ModelRequest,
} from './protocol.js';
import type { Reply } from './reply.js';
import { Retries } from './retries.js';
import type { HttpRequest } from './routes.js';
import { attachResults, mainArgument, toToolCall, type ToolCall } from './tool-calls.js';
import type { Transcript } from './transcript.js';
import type { Upstream } from './upstream.js';

const RELAY_SILENCE_MS = 60_000;

export interface GatewayOptions {
  upstream: Pick<Upstream, 'generate' | 'send'>;
  models: Models;
  media: MediaFilter;
  budget: Budget;
  transcript: Transcript;
  repository: Pick<Repository, 'whole'>;
  clock: Clock;
  /** Fires when no more may be asked of the model. */
  timeUp: AbortSignal;
  detectsLoops: boolean;
  /** Why the tools on offer do not prove our policy, or undefined when they do. */
  checkPolicy(offered: string[], calls: ToolCall[]): string | undefined;
  log: Log;
  redact: Redact;
}

/** What passed through the gateway during one start of the CLI. */
export interface Traffic {
  /** The requests whose tools proved the policy. */
  provenRequests: number;
  /** The tools that any of those offered. */
  offered: Set<string>;
  /** Why a request was held back. */
  policyGap?: string;
  calls: ToolCall[];
  /** The text of each reply that the CLI got. */
  texts: string[];
  /** The whole conversation, once it has ended in an answer. */
  messages?: Message[];
  /** The model of each request, as the CLI asked for it. */
  requestedModels: string[];
  /** The model that gave the last reply. */
  model?: string;
  /** A failure that no good reply has followed yet. */
  lastFailure?: ModelFailure;
  /** Why the gateway ended the conversation. */
  error?: unknown;
}

/** Why `signal` stopped the conversation, and what it was waiting on. */
export function interruption(signal: AbortSignal, { lastFailure }: Traffic): Failure {
  return new Failure([...reasonsOf(signal.reason), ...(lastFailure?.reasons ?? [])].join(' '));
}

/**
 * Stands between one start of Gemini CLI and Google. It checks each request before it leaves, and
 * takes in each reply whole, so the CLI only ever sees good ones.
 */
export class Gateway {
  readonly #traffic: Traffic = {
    provenRequests: 0,
    offered: new Set(),
    calls: [],
    texts: [],
    requestedModels: [],
  };
  readonly #loops = new LoopDetector();

  constructor(private readonly options: GatewayOptions) {}

  get traffic(): Readonly<Traffic> {
    return this.#traffic;
  }

  /** The CLI handles the result itself. A failure is kept in case it explains why the CLI gave up. */
  async relay(
    request: HttpRequest,
    signal: AbortSignal,
  ): Promise<{ status: number; body?: string }> {
    try {
      const { status, body, redact } = await this.options.upstream.send(request, {
        signal,
        silenceMs: RELAY_SILENCE_MS,
      });
      if (status !== 200) this.#traffic.lastFailure = httpFailure(status, redact(body));
      return { status, body };
    } catch (error) {
      if (error instanceof ModelFailure) this.#traffic.lastFailure = error;
      return { status: 502 };
    }
  }

  /** Returns the events for the CLI, or undefined when the conversation cannot go on. */
  async generate(request: ModelRequest, cliGone: AbortSignal): Promise<string[] | undefined> {
    const traffic = this.#traffic;
    const { timeUp } = this.options;
    if (traffic.error) return undefined;
    const signal = AbortSignal.any([cliGone, timeUp]);
    try {
      const reply =
        request.method === 'streamGenerateContent'
          ? await this.#turn(withoutIdleParameters(request), signal)
          : await this.#cliOwnRequest(request, signal);
      // A large copy is still being made, and the reply may call a tool.
      await this.options.repository.whole();
      return reply.events;
    } catch (error) {
      if (timeUp.aborted) traffic.error = interruption(timeUp, traffic);
      else if (!cliGone.aborted) traffic.error = error;
      return undefined;
    }
  }

  async #turn(request: ModelRequest, signal: AbortSignal): Promise<Reply> {
    const traffic = this.#traffic;
    const { budget, media, transcript } = this.options;
    this.#takeResults(request);
    const offered = offeredTools(request.body);
    this.#provePolicy(this.options.checkPolicy(offered, traffic.calls));
    for (const name of offered) traffic.offered.add(name);
    traffic.provenRequests += 1;
    traffic.requestedModels.push(request.model);
    transcript.addRequest(media.apply(request, request.model).body);

    const reply = await this.#ask(request, [request.model], signal).catch((error: unknown) => {
      // Without tools, a model that has fallen silent can still be asked for what it has found.
      const isSilent = error instanceof ModelFailure && error.kind === 'empty';
      if (!isSilent || budget.cutoff || budget.turns === 0) throw error;
      budget.close(WENT_SILENT);
      return this.#ask(request, [request.model], signal);
    });

    this.#recordCalls(reply, 'pending');
    traffic.texts.push(reply.text);
    const answer: Message = { role: 'model', parts: [{ text: reply.text }] };
    traffic.messages = reply.calls.length > 0 ? undefined : [...request.body.contents, answer];
    return reply;
  }

  /** The CLI's own work, such as summarising a long conversation. It costs tokens, but no turn. */
  #cliOwnRequest(request: ModelRequest, signal: AbortSignal): Promise<Reply> {
    const { model = request.model, provenRequests } = this.#traffic;
    const offersTools = offeredTools(request.body).length > 0;
    // A repair may have to summarise before its first turn. An earlier start has given the proof then.
    const comesFirst = provenRequests === 0 && this.options.budget.turns === 0;
    if (offersTools || comesFirst) this.#provePolicy(this.options.checkPolicy([], []));
    return this.#ask(request, [request.model, model], signal);
  }

  /** Asks until a reply is whole. */
  async #ask(request: ModelRequest, wanted: string[], signal: AbortSignal): Promise<Reply> {
    const { upstream, models, media, budget, transcript, clock, log } = this.options;
    const isTurn = request.method === 'streamGenerateContent';
    const retries = new Retries(models.candidates(...wanted), models, budget);
    let emptyReplies = 0;
    for (;;) {
      const model = retries.model();
      const adapted = models.adapt(media.apply(request, model), model);
      const outgoing = isTurn ? this.#steer(adapted, emptyReplies) : adapted;
      const start = clock.now();
      let reply = await upstream.generate(outgoing, budget.sendOptions(signal));
      budget.spend(reply.tokens);
      transcript.addReply(model, reply, isTurn ? 'Reply' : "Reply to the CLI's own request");
      if (budget.cutoff && reply.calls.length > 0 && !reply.failure) {
        this.#recordCalls(reply, 'discarded');
        reply = withoutCalls(reply, request, budget.cutoff);
      }

      const { failure } = reply;
      if (failure) this.#recordCalls(reply, 'discarded');
      signal.throwIfAborted();
      this.#traffic.lastFailure = failure;
      if (!failure) {
        if (!isTurn) return reply;
        budget.countTurn(request.body, reply.tokens, clock.now() - start);
        models.answered(request.model, model, reply.signatures);
        this.#traffic.model = model;
        return reply;
      }

      log.info(`Request to ${oneLine(model, 80)} failed. ${failure.message}`);
      if (failure.kind === 'empty') emptyReplies += 1;
      if (failure.kind === 'badRequest' && media.blameNewest(outgoing)) continue;
      const waitMs = retries.failed(model, failure);
      if (waitMs > 0) log.info(`Asking again in ${Math.ceil(waitMs / 1000)} s`);
      await clock.sleep(waitMs, signal);
    }
  }

  /** Adds what we have to tell the model: that its reply was empty, or that it must answer now. */
  #steer(given: ModelRequest, emptyReplies: number): ModelRequest {
    const { budget, transcript, log } = this.options;
    let request = given;
    if (emptyReplies > 0) {
      transcript.addText('## Nudge', nudge(emptyReplies));
      request = withMessage(given, nudge(emptyReplies));
    }
    budget.checkRoom(request.body);
    if (!budget.cutoff) return request;
    log.info(`Gemini ${budget.cutoff.what}, so it is asked for its answer now`);
    transcript.addText('## Closing turn, with calling turned off', CLOSING_REQUEST);
    return toClosingTurn(request);
  }

  #provePolicy(gap: string | undefined): void {
    if (!gap) return;
    this.#traffic.policyGap = gap;
    throw new Failure(gap);
  }

  /** Redacted at once, since an argument is shortened later, which could leave half a secret. */
  #recordCalls(reply: Reply, status: ToolCall['status']): void {
    const calls = redactDeep(reply.calls, this.options.redact);
    this.#traffic.calls.push(...calls.map((call) => toToolCall(call, status)));
  }

  #takeResults(request: ModelRequest): void {
    const { budget, detectsLoops, log } = this.options;
    const calls = attachResults(this.#traffic.calls, request.body);
    for (const call of calls) {
      const label = oneLine(`${call.name} ${mainArgument(call) ?? ''}`, 200);
      log.info(`Tool ${label}: ${call.status === 'ran' ? 'ran' : 'failed or blocked'}`);
    }
    if (detectsLoops && this.#loops.isLooping(calls)) budget.close(WENT_IN_CIRCLES);
  }
}
