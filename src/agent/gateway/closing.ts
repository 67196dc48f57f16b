import { createHash } from 'node:crypto';
import type { Cutoff } from './budget.js';
import { userMessage, type Message, type ModelRequest } from './protocol.js';
import type { ToolCall } from './tool-calls.js';

export const CLOSING_REQUEST =
  'Your tools are gone, and this is your last message. Give your whole final answer now, in the format that was asked for, from what you have seen so far. Say what you did not get to.';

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

/** The request with no tools, and with the demand for an answer. */
export function toClosingTurn(request: ModelRequest): ModelRequest {
  // Like the CLI's own reminders, ours does not share a message with tool results.
  const bridge: Message = { role: 'model', parts: [{ text: 'I have the results.' }] };
  const followsResults = request.body.contents.at(-1)?.parts.some((part) => part.functionResponse);
  const contents = [...request.body.contents];
  if (followsResults) contents.push(bridge);
  contents.push(userMessage(CLOSING_REQUEST));
  const body = { ...request.body, contents, tools: undefined, toolConfig: undefined };
  return { ...request, body };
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
