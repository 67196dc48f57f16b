import { createHash } from 'node:crypto';
import { count } from '../../util/text.js';
import type { Cutoff } from './budget.js';
import { ModelFailure } from './failures.js';
import { textEvent, userMessage, type Message, type ModelRequest } from './protocol.js';
import type { Reply } from './reply.js';
import type { ToolCall } from './tool-calls.js';

export const CLOSING_REQUEST =
  'You can call no more tools, and this is your last message. Give your whole final answer now, in the format that was asked for, from what you have seen so far. Say what you did not get to.';

export const WENT_SILENT: Cutoff = {
  what: 'kept sending empty replies',
  cure: 'run again, or try another `gemini_model`',
};

export const WENT_IN_CIRCLES: Cutoff = {
  what: 'went round in a loop',
  cure: 'make the prompt more specific, or try another `gemini_model`',
};

/** As many as Gemini CLI's own loop detection allows. */
const MAX_REPEATS = 5;

export function withMessage(request: ModelRequest, text: string): ModelRequest {
  // Newer models refuse a text that shares its message with tool results.
  const bridge: Message = { role: 'model', parts: [{ text: 'I have the results.' }] };
  const followsResults = request.body.contents.at(-1)?.parts.some((part) => part.functionResponse);
  const contents = [...request.body.contents];
  if (followsResults) contents.push(bridge);
  contents.push(userMessage(text));
  return { ...request, body: { ...request.body, contents } };
}

/** A request that got an empty reply tends to get one again, so each try is worded anew. */
export function nudge(emptyReplies: number): string {
  return `You have sent ${count(emptyReplies, 'message')} with no text. Carry on with the task, or give your whole final answer.`;
}

/** Demands an answer. The tools stay declared, since they are part of what Google has cached. */
export function toClosingTurn(request: ModelRequest): ModelRequest {
  const { body } = withMessage(request, CLOSING_REQUEST);
  const toolConfig = { functionCallingConfig: { mode: 'NONE' } };
  return { ...request, body: { ...body, toolConfig } };
}

/** A model can call a tool although calling is off. Its text is the answer all the same. */
export function withoutCalls(reply: Reply, request: ModelRequest, { what, cure }: Cutoff): Reply {
  const events = [textEvent(request, reply.text)];
  if (reply.text.trim()) return { ...reply, events, calls: [] };
  const reason = `Gemini ${what}, and gave no answer when it was asked for one: ${cure}.`;
  return { ...reply, calls: [], failure: new ModelFailure('empty', reason) };
}

/**
 * Spots a model that makes the same calls and gets the same results, turn after turn. It replaces
 * the CLI's detection, which takes repetitive answers for loops and throws the run away.
 */
export class LoopDetector {
  readonly #repeats = new Map<string, number>();

  /** Takes the finished calls of one turn. */
  isLooping(calls: ToolCall[]): boolean {
    if (calls.length === 0) return false;
    const key = createHash('sha256').update(JSON.stringify(calls)).digest('hex');
    const repeats = (this.#repeats.get(key) ?? 0) + 1;
    this.#repeats.set(key, repeats);
    return repeats >= MAX_REPEATS;
  }
}
