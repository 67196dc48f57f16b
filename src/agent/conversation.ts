import type { Repository } from '../repository/repository.js';
import { Failure, reasonsOf } from '../util/failure.js';
import type { LoopbackServer } from '../util/http.js';
import { code } from '../util/text.js';
import type { Attempt } from './audit/audit.js';
import { Budget, type RunTokens } from './gateway/budget.js';
import { Gateway, interruption, type Traffic } from './gateway/gateway.js';
import type { MediaFilter } from './gateway/media.js';
import type { Models } from './gateway/models.js';
import type { Message } from './gateway/protocol.js';
import { gatewayHandler } from './gateway/server.js';
import { Transcript } from './gateway/transcript.js';
import type { Upstream } from './gateway/upstream.js';
import type { InstalledSetup, Launch, StartOptions, WaitingCli } from './gemini/launch.js';
import {
  findPolicyGap,
  hasLeftPlanMode,
  NO_REQUEST,
  refusedEdits,
  type Policy,
} from './gemini/policy.js';

export interface ConversationOptions extends InstalledSetup {
  repository: Repository;
  policy: Policy;
  toolServer?: LoopbackServer;
  /** Gives a CLI that waits for its work. */
  start: (options: StartOptions) => Promise<WaitingCli>;
}

/** What all the conversations of a run have in common. */
export interface SharedState {
  upstream: Upstream;
  models: Models;
  media: MediaFilter;
  tokens: RunTokens;
}

interface FinishedAttempt extends Attempt, Launch {
  traffic: Traffic;
}

/** As long as Gemini CLI waits for the next byte. */
const DEFAULT_SILENCE_MS = 300_000;

/** One question with its repairs. Each of those is an attempt: one start of the CLI. */
export class Conversation {
  readonly attempts: FinishedAttempt[] = [];
  readonly budget: Budget;
  readonly transcript: Transcript;

  constructor(
    private readonly options: ConversationOptions,
    private readonly shared: SharedState,
  ) {
    const { maxTurns, maxTokens, deadline, settings, redact } = options;
    const silenceMs = settings?.model?.requestTimeoutMs ?? DEFAULT_SILENCE_MS;
    const limits = {
      maxTurns,
      maxTokens,
      endsAt: deadline.modelEndsAt,
      clock: deadline.clock,
      silenceMs,
    };
    this.budget = new Budget(limits, shared.tokens);
    this.transcript = new Transcript(redact);
  }

  /** Returns what the model wrote, and the conversation up to its answer. Throws why there is none. */
  async send(messages: Message[]): Promise<{ texts: string[]; soFar: Message[] }> {
    const attempt = await this.#attempt(messages);
    this.attempts.push(attempt);
    const { texts, messages: soFar } = attempt.traffic;
    if (soFar && attempt.answered) return { texts, soFar };
    throw new Failure(...this.#reasonsFor(attempt));
  }

  /** A note for each time that the CLI itself changed the model. */
  modelSwitches(): string[] {
    const { model: named = '', settings } = this.options;
    const models = this.attempts.flatMap(({ traffic }) => traffic.requestedModels);
    const isAlias = !named.startsWith('gemini-') || settings?.modelConfigs?.customAliases?.[named];
    if (!isAlias && models.length > 0) models.unshift(named);
    return models.flatMap((model, index) => {
      const before = models[index - 1] ?? model;
      return before === model ? [] : `Gemini CLI moved from ${code(before)} to ${code(model)}.`;
    });
  }

  async #attempt(messages: Message[]): Promise<FinishedAttempt> {
    const { policy, settings, credentials, repository, deadline, log, redact } = this.options;
    const earlierCalls = this.attempts.flatMap(({ calls }) => calls);
    const gateway = new Gateway({
      ...this.shared,
      budget: this.budget,
      transcript: this.transcript,
      repository,
      clock: deadline.clock,
      timeUp: deadline.model,
      detectsLoops: !settings?.model?.disableLoopDetection,
      checkPolicy: (offered, calls) => findPolicyGap(policy, offered, [...earlierCalls, ...calls]),
      log,
      redact,
    });

    const launch = await this.#startCli(earlierCalls);
    const handler = gatewayHandler(gateway, credentials.service);
    const launching = launch({ messages, repository, gateway: handler });
    this.shared.upstream.prepare();
    const launched = await launching;

    const { traffic } = gateway;
    return {
      ...launched,
      traffic,
      answered: traffic.messages !== undefined && !traffic.error && !launched.failureReason,
      calls: traffic.calls,
      policyGap: traffic.policyGap ?? (traffic.provenRequests > 0 ? undefined : NO_REQUEST),
      refusedEdits: refusedEdits(traffic.calls, repository.folders.root),
    };
  }

  #startCli(earlierCalls: Attempt['calls']): Promise<WaitingCli> {
    const { access, repository, model } = this.options;
    // A patch that has left Plan Mode carries on outside it, with the model that it had there.
    const isEditing = hasLeftPlanMode(earlierCalls);
    const keepsModel = isEditing && this.shared.models.isAutomatic;
    return this.options.start({
      ...this.options,
      editable: access === 'edit' ? repository.folders.root : undefined,
      approvalMode: isEditing ? 'auto_edit' : 'plan',
      model: keepsModel ? this.attempts.at(-1)?.traffic.requestedModels.at(-1) : model,
    });
  }

  #reasonsFor({ traffic, failureReason }: FinishedAttempt): string[] {
    const { work: signal } = this.options.deadline;
    if (traffic.error) return reasonsOf(traffic.error);
    if (signal.aborted) return interruption(signal, traffic).reasons;
    if (failureReason) return [...(traffic.lastFailure?.reasons ?? []), failureReason];
    // The CLI gives up in this quiet way when the next request would not fit the model.
    return [
      "Gemini CLI stopped before the model had answered, most likely at the model's context limit: narrow the task.",
    ];
  }
}
