import { mkdtemp } from 'node:fs/promises';
import path from 'node:path';
import type { Credentials } from '../config/credentials.js';
import { noTokens, type Tokens } from '../report/report.js';
import { Failure, reasonsOf } from '../util/failure.js';
import type { Log } from '../util/log.js';
import type { Endpoint } from '../util/loopback.js';
import { relativeInside } from '../util/paths.js';
import type { Redact } from '../util/redact.js';
import { code } from '../util/text.js';
import type { Agent, Answer, AnswerFormat } from './agent.js';
import { audit, type Attempt, type Audit, type Evidence } from './audit/audit.js';
import { Budget, type Limits } from './gateway/budget.js';
import { Gateway, type Traffic } from './gateway/gateway.js';
import { MediaFilter } from './gateway/media.js';
import { Models, type ModelChoice } from './gateway/models.js';
import { userMessage, type Message } from './gateway/protocol.js';
import { serveGateway } from './gateway/server.js';
import type { ToolCall } from './gateway/tool-calls.js';
import { Transcript } from './gateway/transcript.js';
import { Upstream } from './gateway/upstream.js';
import { saveCompileCache } from './gemini/compile-cache.js';
import type { Cli } from './gemini/install.js';
import { launch, type Launch } from './gemini/launch.js';
import {
  allowedTools,
  findPolicyGap,
  hasLeftPlanMode,
  NO_REQUEST,
  type Policy,
} from './gemini/policy.js';

export interface AgentOptions extends ModelChoice {
  cli: Cli;
  credentials: Credentials;
  policy: Policy;
  toolServer?: Endpoint;
  limits: Limits;
  snapshot: { root: string; cwd: string };
  scratch: string;
  log: Log;
  redact: Redact;
  signal: AbortSignal;
}

/** All that an agent did, for the report. */
export interface AgentRecord {
  audit: Audit;
  tokens: Tokens;
  /** The model that gave the last reply. */
  model?: string;
  notes: string[];
  transcript: string;
}

/** What one `ask` keeps from attempt to attempt. */
interface Conversation {
  /** The same for each attempt. The CLI names it in the request, whose start Google then caches. */
  homeDir: string;
  budget: Budget;
  transcript: Transcript;
  attempts: FinishedAttempt[];
}

interface FinishedAttempt extends Attempt, Launch {
  traffic: Traffic;
}

const REFUSED_EDIT = /^Path not in workspace: Attempted path "(.*)" resolves outside/;

/** Answers through the real Gemini CLI: confined, behind the gateway, and started once an attempt. */
export class GeminiAgent implements Agent {
  readonly #conversations: Conversation[] = [];
  readonly #tokens = noTokens();
  readonly #media = new MediaFilter();
  readonly #models: Models;
  readonly #upstream: Upstream;

  constructor(private readonly options: AgentOptions) {
    this.#models = new Models(options);
    this.#upstream = new Upstream(options.credentials, options.redact);
  }

  async ask<T>(request: string[], format: AnswerFormat<T>): Promise<Answer<T>> {
    const conversation = await this.#startConversation();
    const { budget, attempts } = conversation;
    let history = [userMessage(...request)];
    for (let repairs = 0; ; repairs++) {
      const attempt = await this.#attempt(conversation, history);
      const answered = this.#historyOf(attempt);
      const reading = await format.read(attempt.traffic.texts, repairs);
      if ('value' in reading) {
        const { cutoff, tokens } = budget;
        const cutShort =
          cutoff && `Gemini ${cutoff.what}, and answered from what it had seen: ${cutoff.cure}.`;
        const plan = attempts.findLast((one) => one.plan)?.plan;
        return { value: reading.value, cutShort, plan, attempts, tokens };
      }

      const limit = budget.exhausted();
      if (limit) throw new Failure(reading.reason, `Gemini ${limit.what}: ${limit.cure}.`);
      if (repairs === format.maxRepairs || !this.#isClean(attempt)) {
        throw new Failure(reading.reason);
      }
      this.options.log.info(`Asking for a repair. ${reading.reason}`);
      history = [...answered, userMessage(reading.repair)];
    }
  }

  /** Ends the agent's work, and audits all of it, with what became of the snapshot. */
  async finish(snapshot: Evidence['snapshot']): Promise<AgentRecord> {
    const { cli, policy } = this.options;
    await this.#upstream.close();
    const attempts = this.#conversations.flatMap((conversation) => conversation.attempts);
    const result = this.#audit(attempts, snapshot);

    const last = attempts.at(-1);
    const isClean = result.guards.every(({ status }) => status === 'held');
    if (last && cli.compileCache && isClean && policy.access === 'read') {
      await saveCompileCache(last.home.compileCache, cli.compileCache);
    }
    const switches = this.#conversations.flatMap((conversation) => this.#switches(conversation));
    return {
      audit: result,
      tokens: this.#tokens,
      model: attempts.findLast(({ traffic }) => traffic.model)?.traffic.model,
      notes: [...new Set([...switches, ...this.#models.notes])],
      transcript: this.#conversations
        .map(({ transcript }, index) => `# Conversation ${index + 1}\n\n${String(transcript)}\n`)
        .join('\n'),
    };
  }

  async #startConversation(): Promise<Conversation> {
    const { scratch, limits, redact } = this.options;
    const conversation = {
      homeDir: await mkdtemp(path.join(scratch, 'home-')),
      budget: new Budget(limits, this.#tokens),
      transcript: new Transcript(redact),
      attempts: [],
    };
    this.#conversations.push(conversation);
    return conversation;
  }

  /** Starts the CLI once, behind a gateway of its own, and keeps the evidence. */
  async #attempt(conversation: Conversation, history: Message[]): Promise<FinishedAttempt> {
    const { policy, settings, snapshot, log, redact } = this.options;
    const { homeDir, budget, transcript, attempts } = conversation;
    const earlierCalls = attempts.flatMap(({ calls }) => calls);
    const gateway = new Gateway({
      upstream: this.#upstream,
      models: this.#models,
      media: this.#media,
      budget,
      transcript,
      detectsLoops: !settings?.model?.disableLoopDetection,
      checkPolicy: (offered, calls) => findPolicyGap(policy, offered, [...earlierCalls, ...calls]),
      log,
      redact,
    });

    // A patch that has left Plan Mode carries on outside it, with the model that it had there.
    const isEditing = hasLeftPlanMode(earlierCalls);
    const keepsModel = isEditing && this.#models.isAutomatic;
    const server = await serveGateway(gateway, this.#upstream);
    const launched = await launch({
      ...this.options,
      gateway: server,
      homeDir,
      history,
      approvalMode: isEditing ? 'auto_edit' : 'plan',
      model: keepsModel ? attempts.at(-1)?.traffic.requestedModels.at(-1) : this.options.model,
    }).finally(() => server.close());

    const { traffic } = gateway;
    const attempt = {
      ...launched,
      traffic,
      calls: traffic.calls,
      policyGap: traffic.policyGap ?? (traffic.provenRequests > 0 ? undefined : NO_REQUEST),
      refusedEdits: refusedEdits(traffic.calls, snapshot.root),
    };
    attempts.push(attempt);
    return attempt;
  }

  /** The conversation up to the model's answer. Throws why there is no answer. */
  #historyOf({ traffic, reason, policyGap }: FinishedAttempt): Message[] {
    const { signal } = this.options;
    if (traffic.error) throw new Failure(...reasonsOf(traffic.error));
    if (traffic.history && !reason) return traffic.history;

    const apiReasons = traffic.lastFailure?.reasons ?? [];
    if (signal.aborted) throw new Failure([...reasonsOf(signal.reason), ...apiReasons].join(' '));
    if (reason) throw new Failure(...apiReasons, reason);
    // The CLI gives up in this quiet way when the next request would not fit the model.
    throw new Failure(
      policyGap ??
        "Gemini CLI stopped before the model had answered, most likely at the model's context limit: narrow the task.",
    );
  }

  #audit(attempts: Attempt[], snapshot: Evidence['snapshot']): Audit {
    const { policy } = this.options;
    return audit({ attempts, snapshot, access: policy.access, allowedTools: allowedTools(policy) });
  }

  /** A run that is red already is not worth a repair. The snapshot is checked once, at the end. */
  #isClean(attempt: Attempt): boolean {
    const { guards } = this.#audit([attempt], undefined);
    return guards.every(({ name, status }) => name === 'Snapshot' || status === 'held');
  }

  /** A note for each time that the CLI itself changed the model. */
  #switches({ attempts }: Conversation): string[] {
    const { model: named, settings } = this.options;
    const models = attempts.flatMap(({ traffic }) => traffic.requestedModels);
    const isAlias = !named?.startsWith('gemini-') || settings?.modelConfigs?.customAliases?.[named];
    if (named && !isAlias && models.length > 0) models.unshift(named);
    return models.flatMap((model, index) => {
      const before = models[index - 1] ?? model;
      return before === model ? [] : `Gemini CLI moved from ${code(before)} to ${code(model)}.`;
    });
  }
}

function refusedEdits(calls: ToolCall[], root: string): string[] {
  return calls
    .filter(({ name, status }) => status === 'failed' && ['write_file', 'replace'].includes(name))
    .flatMap(({ result = '' }) => REFUSED_EDIT.exec(result)?.[1] ?? [])
    .map((file) => relativeInside(root, file) ?? file);
}
