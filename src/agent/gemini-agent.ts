import type { AgentRecord, Audit } from '../report/outcome.js';
import type { Inspection } from '../repository/repository.js';
import { settle } from '../util/async.js';
import { Failure } from '../util/failure.js';
import type { Answer, AnswerFormat, AuditedAgent } from './agent.js';
import { audit, type Attempt } from './audit/audit.js';
import { Conversation, type ConversationOptions, type SharedState } from './conversation.js';
import { RunTokens } from './gateway/budget.js';
import { MediaFilter } from './gateway/media.js';
import { Models } from './gateway/models.js';
import { userMessage, type Message } from './gateway/protocol.js';
import { failedPaths } from './gateway/tool-calls.js';
import { Upstream } from './gateway/upstream.js';
import { readPlan } from './gemini/home.js';
import { saveCompileCache } from './gemini/install/compile-cache.js';
import { driftNotice } from './gemini/install/versions.js';
import { allowedTools, explainMissingTools, findFailedEdits } from './gemini/policy.js';

/** Answers through the real Gemini CLI, confined and behind the gateway. */
export class GeminiAgent implements AuditedAgent {
  readonly #conversations: Conversation[] = [];
  readonly #answers: Promise<unknown>[] = [];
  readonly #shared: SharedState;

  constructor(private readonly options: ConversationOptions) {
    this.#shared = {
      upstream: new Upstream(options.credentials, options.redact),
      models: new Models(options),
      media: new MediaFilter(),
      tokens: new RunTokens(),
    };
  }

  ask<T>(request: string[], format: AnswerFormat<T>): Promise<Answer<T>> {
    const conversation = new Conversation(this.options, this.#shared);
    const answer = this.#converse(conversation, request, format).finally(() =>
      conversation.budget.end(),
    );
    this.#answers.push(answer);
    return answer;
  }

  async #converse<T>(
    conversation: Conversation,
    request: string[],
    format: AnswerFormat<T>,
  ): Promise<Answer<T>> {
    const { cli, home, policy, log } = this.options;
    const { budget, attempts } = conversation;
    if (this.#hasViolation()) throw new Failure('Gemini was not asked again after the violation.');
    const noRoom = budget.start(request);
    if (noRoom) throw new Failure(`Gemini ${noRoom.what}: ${noRoom.cure}.`);
    this.#conversations.push(conversation);
    log.info(`Running Gemini CLI ${cli.version}`);

    const value = await this.#untilAccepted(conversation, [userMessage(...request)], format);
    const { cutoff } = budget;
    const cutShort =
      cutoff && `Gemini ${cutoff.what}, and answered from what it had seen: ${cutoff.cure}.`;
    const plan = policy.access === 'edit' ? readPlan(home) : undefined;
    const failedEdits = findFailedEdits(attempts.flatMap(({ calls }) => calls));
    return { value, cutShort, plan, failedEdits };
  }

  async #untilAccepted<T>(
    conversation: Conversation,
    messages: Message[],
    format: AnswerFormat<T>,
    repairsLeft = format.maxRepairs,
  ): Promise<T> {
    const { budget, attempts } = conversation;
    const { texts, soFar } = await conversation.send(messages);
    const reading = await format.read(texts);
    const limit = budget.exhausted();
    const mayRepair = repairsLeft > 0 && !limit && this.#isClean(attempts);
    const repair = (text: string): Promise<T> => {
      this.options.log.info('Asking for a repair');
      const next = [...soFar, userMessage(text)];
      return this.#untilAccepted(conversation, next, format, repairsLeft - 1);
    };

    if ('value' in reading) {
      if (!reading.repair || !mayRepair || budget.cutoff) return reading.value;
      return repair(reading.repair).catch(() => reading.value);
    }
    if (mayRepair) return repair(reading.repair);
    const reasons = limit ? [`Gemini ${limit.what}: ${limit.cure}.`] : [];
    throw new Failure(reading.reason, ...reasons);
  }

  async finish(): Promise<AgentRecord | undefined> {
    const { cli, home, compileCache, policy, repository, toolServer, log } = this.options;
    const { upstream, models, tokens } = this.#shared;
    // An answer that the task no longer waits for has evidence too.
    await Promise.allSettled(this.#answers);
    await Promise.all([upstream.close(), toolServer?.close()]);
    const attempts = this.#conversations.flatMap((conversation) => conversation.attempts);
    if (attempts.length === 0) return undefined;

    // A snapshot that cannot be checked is a gap in the audit, and what the tools did still counts.
    const inspection = await settle(repository.inspect(policy.access));
    if (inspection.error instanceof Error) log.warning(inspection.error.message);
    const result = this.#audit(attempts, inspection.value);
    const isClean = result.guards.every(({ status }) => status === 'held');
    if (compileCache && isClean && policy.access === 'read') {
      await saveCompileCache(home.compileCache, compileCache);
    }

    const switches = this.#conversations.flatMap((conversation) => conversation.modelSwitches());
    const misses = repository.explainMisses(attempts.flatMap(({ calls }) => failedPaths(calls)));
    const offered = new Set(attempts.flatMap(({ traffic }) => [...traffic.offered]));
    const notes = [
      ...switches,
      ...models.notes,
      ...misses,
      ...explainMissingTools(policy, offered),
    ];
    const drift = driftNotice(cli.version);
    if (drift) notes.push(drift);
    const transcripts = this.#conversations.map(
      ({ transcript }, index) => `# Conversation ${index + 1}\n\n${String(transcript)}\n`,
    );
    return {
      audit: result,
      tokens: tokens.spent,
      model: attempts.findLast(({ traffic }) => traffic.model)?.traffic.model,
      cliVersion: cli.version,
      notes: [...new Set(notes)],
      transcript: transcripts.join('\n'),
    };
  }

  #audit(attempts: Attempt[], snapshot: Inspection | undefined): Audit {
    const { policy } = this.options;
    return audit({ attempts, snapshot, access: policy.access, allowedTools: allowedTools(policy) });
  }

  #hasViolation(): boolean {
    const attempts = this.#conversations.flatMap((conversation) => conversation.attempts);
    return this.#audit(attempts, undefined).violations.length > 0;
  }

  /** A run that is red already is not worth a repair. The snapshot is checked once, at the end. */
  #isClean(attempts: Attempt[]): boolean {
    const { guards } = this.#audit(attempts, undefined);
    return guards.every(({ name, status }) => name === 'Snapshot' || status === 'held');
  }
}
