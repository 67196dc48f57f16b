import type { UserSettings } from '../gemini/settings.js';
import { code } from '../../util/text.js';
import type { ModelFailure } from './failures.js';
import type { Message, ModelRequest, Part } from './protocol.js';

const FLASH = 'gemini-3.8-flash';
const PRO = 'gemini-3.1-pro-preview';
/** What the default Gemini CLI takes its short names to mean. The API does not know them. */
const ALIASES = new Map([
  ['auto', PRO],
  ['pro', PRO],
  ['flash', FLASH],
  ['flash-lite', 'gemini-3.5-flash-lite'],
]);

// Google's value for messages that another model wrote.
// https://ai.google.dev/gemini-api/docs/thought-signatures#faqs
const NO_SIGNATURE = 'skip_thought_signature_validator';

export interface ModelChoice {
  /** Undefined leaves the choice to the CLI. */
  model?: string;
  fallback?: string;
  settings?: UserSettings;
}

function resolveAlias(name: string, settings: UserSettings | undefined): string {
  const custom = settings?.modelConfigs?.customAliases?.[name];
  const model = custom?.modelConfig.model ?? custom?.extends ?? name;
  return ALIASES.get(model) ?? model;
}

/** Which models a run may use, and what it has learnt of them. */
export class Models {
  /** The CLI picks the model, so the user has no name to correct when it is missing. */
  readonly isAutomatic: boolean;
  /** The user named a fallback, and so prefers it to a long wait. */
  readonly hasFallback: boolean;
  readonly notes = new Set<string>();
  readonly #fallback?: string;
  /** Passed over while another is left. */
  readonly #busy = new Map<string, ModelFailure>();
  /** Not asked again in this run. */
  readonly #exhausted = new Map<string, ModelFailure>();
  readonly #signers = new Map<string, string>();

  constructor({ model = 'auto', fallback, settings }: ModelChoice) {
    this.isAutomatic = /^auto(-|$)/.test(model);
    this.hasFallback = fallback !== undefined;
    // Left to itself, the CLI moves to Flash too.
    const name = fallback ?? (this.isAutomatic ? FLASH : undefined);
    this.#fallback = name && resolveAlias(name, settings);
  }

  /** The models that may answer a request for any of `wanted`, best first. */
  candidates(...wanted: string[]): string[] {
    return [...new Set([...wanted, this.#fallback ?? []].flat())];
  }

  pick(candidates: string[]): string | undefined {
    const left = candidates.filter((model) => !this.#exhausted.has(model));
    return left.find((model) => !this.#busy.has(model)) ?? left.at(-1);
  }

  markBusy(model: string, failure: ModelFailure): void {
    this.#busy.set(model, failure);
  }

  markExhausted(model: string, failure: ModelFailure): void {
    this.#exhausted.set(model, failure);
  }

  /** Why none of `candidates` is left, each cause once. */
  reasons(candidates: string[]): string[] {
    const reasons = candidates.flatMap((model) => this.#exhausted.get(model)?.reasons ?? []);
    const tried = `The models tried were ${candidates.map(code).join(' and ')}.`;
    return candidates.length > 1 ? [...new Set(reasons), tried] : reasons;
  }

  /** Records that `model` answered a request for `wanted`. */
  answered(wanted: string, model: string, signatures: string[]): void {
    for (const signature of signatures) this.#signers.set(signature, model);
    if (model === wanted) return;
    const { kind } = this.#exhausted.get(wanted) ?? this.#busy.get(wanted) ?? {};
    const why = kind === 'notFound' ? 'was not found' : 'was out of quota or overloaded';
    this.notes.add(`${code(wanted)} ${why}, so ${code(model)} took over.`);
  }

  /** The request as `model` accepts it. Before any fallback, that is the request as it is. */
  adapt(request: ModelRequest, model: string): ModelRequest {
    if (this.#busy.size + this.#exhausted.size === 0) return request;
    const body = { ...request.body };
    body.contents = body.contents.map((message) => this.#withOwnSignatures(message, model));
    const thinking = body.generationConfig?.thinkingConfig;
    if (thinking && generationOf(model) !== generationOf(request.model)) {
      // One generation takes a thinking budget and another a level, and each has a default.
      const thinkingConfig = { includeThoughts: thinking.includeThoughts };
      body.generationConfig = { ...body.generationConfig, thinkingConfig };
    }
    return { ...request, model, body };
  }

  #withOwnSignatures(message: Message, model: string): Message {
    const sign = (part: Part): Part => {
      const { thoughtSignature: signature, functionCall } = part;
      if (!signature || this.#signers.get(signature) === model) return part;
      return { ...part, thoughtSignature: functionCall ? NO_SIGNATURE : undefined };
    };
    return { ...message, parts: message.parts.map(sign) };
  }
}

function generationOf(model: string): string {
  return /gemini-\d+/.exec(model)?.[0] ?? model;
}
