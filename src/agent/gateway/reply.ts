import { createParser } from 'eventsource-parser';
import * as z from 'zod';
import { noTokens, type Tokens } from '../../report/report.js';
import type { Redact } from '../../util/redact.js';
import { code, tryJson } from '../../util/text.js';
import { httpFailure, ModelFailure, parseApiError } from './failures.js';
import type { FunctionCall } from './protocol.js';

/** What the model sent for one request, whole or not. */
export interface Reply {
  /** The JSON of each event, as the CLI will get it. */
  events: string[];
  thoughts: string;
  text: string;
  calls: FunctionCall[];
  signatures: string[];
  tokens: Tokens;
  /** Undefined only on positive evidence that the reply is whole. */
  failure?: ModelFailure;
}

const partSchema = z.object({
  text: z.string().default(''),
  thought: z.boolean().default(false),
  thoughtSignature: z.string().optional(),
  functionCall: z
    .object({ name: z.string().trim(), args: z.record(z.string(), z.unknown()).optional() })
    .optional(),
});
const tokenCount = z.number().default(0);
const eventSchema = z.object({
  candidates: z
    .array(
      z.object({
        content: z.object({ parts: z.array(partSchema).default([]) }).prefault({}),
        finishReason: z.string().nullish(),
      }),
    )
    .default([]),
  promptFeedback: z.object({ blockReason: z.string().optional() }).optional(),
  usageMetadata: z
    .object({
      promptTokenCount: tokenCount,
      toolUsePromptTokenCount: tokenCount,
      cachedContentTokenCount: tokenCount,
      candidatesTokenCount: tokenCount,
      thoughtsTokenCount: tokenCount,
      totalTokenCount: tokenCount,
    })
    .prefault({}),
});
type StreamEvent = z.output<typeof eventSchema>;

// https://ai.google.dev/api/generate-content#FinishReason
const FILTER_REASONS = /SAFETY|RECITATION|BLOCKLIST|PROHIBITED_CONTENT|SPII|MODEL_ARMOR/;

function parseEvent(json: string): StreamEvent | undefined {
  const value = tryJson(json) as { response?: unknown; error?: unknown } | undefined;
  // Code Assist wraps each event.
  return value?.error ? undefined : eventSchema.safeParse(value?.response ?? value).data;
}

/** The counts are running totals, and some events have none. */
function tokensOf(events: StreamEvent[]): Tokens {
  const usage = events.findLast((event) => event.usageMetadata.totalTokenCount > 0)?.usageMetadata;
  if (!usage) return noTokens();
  return {
    input: usage.promptTokenCount + usage.toolUsePromptTokenCount,
    cached: usage.cachedContentTokenCount,
    output: usage.candidatesTokenCount + usage.thoughtsTokenCount,
    total: usage.totalTokenCount,
  };
}

/** Some models say `STOP` in every event, so it counts only in the last, and yields to any other. */
function finishReasonOf(events: StreamEvent[]): string | undefined {
  const reasons = events
    .flatMap(({ candidates }) => candidates.slice(0, 1))
    .filter(({ content, finishReason }) => finishReason || content.parts.length > 0)
    .map(({ finishReason }) => finishReason || undefined);
  return reasons.find((reason) => reason && reason !== 'STOP') ?? reasons.at(-1);
}

function filterFailure(kind: 'filtered' | 'refused', what: string, reason: string): ModelFailure {
  return new ModelFailure(
    kind,
    `Google's safety filters blocked the ${what} (${code(reason)}): reword the prompt, or \`exclude\` the files that set them off.`,
  );
}

function endingFailure(events: StreamEvent[]): ModelFailure | undefined {
  const blocked = events.find((event) => event.promptFeedback?.blockReason)?.promptFeedback;
  if (blocked?.blockReason) return filterFailure('refused', 'request', blocked.blockReason);

  const reason = finishReasonOf(events);
  if (reason === 'STOP') return undefined;
  if (reason && FILTER_REASONS.test(reason)) return filterFailure('filtered', 'answer', reason);
  if (reason === 'MAX_TOKENS' || reason === 'CONTINUATION') {
    return new ModelFailure(
      'tooLong',
      "The answer was cut off at the model's output limit: ask for less, or raise `maxOutputTokens` in `settings`.",
    );
  }
  const detail = reason ? `finish reason ${code(reason)}` : 'no finish reason';
  return new ModelFailure('broken', `The answer did not end normally (${detail}): run again.`);
}

/** After its status is sent, the API can report an error only as bare JSON among the events. */
function unreadableFailure(text: string): ModelFailure {
  const status = parseApiError(text)?.code;
  if (status) return httpFailure(status, text);
  return new ModelFailure(
    'broken',
    'The reply was cut short or garbled: run again, and check any proxy or base URL.',
  );
}

/** Puts a reply together from its events. `stray` is any text that stood outside them. */
export function readEvents(jsons: string[], stray: string, redact: Redact): Reply {
  const parsed = jsons.map(parseEvent);
  const events = parsed.filter((event) => event !== undefined);
  const parts = events.flatMap(({ candidates }) => candidates[0]?.content.parts ?? []);
  const textOf = (thought: boolean): string =>
    parts.map((part) => (part.thought === thought ? part.text : '')).join('');
  const reply: Reply = {
    events: jsons,
    thoughts: textOf(true),
    text: textOf(false),
    calls: parts.flatMap(({ functionCall }) => functionCall ?? []),
    signatures: parts.flatMap(({ thoughtSignature }) => thoughtSignature ?? []),
    tokens: tokensOf(events),
  };

  const unreadable = stray || jsons.find((_, index) => !parsed[index]);
  reply.failure = unreadable ? unreadableFailure(redact(unreadable)) : endingFailure(events);
  if (!reply.failure && !reply.text.trim() && reply.calls.length === 0) {
    reply.failure = new ModelFailure(
      'empty',
      'The model gave an empty answer: run again, shorten the prompt, or try another `gemini_model`.',
    );
  }
  return reply;
}

/** Reads the body of a streamed response. */
export function readStream(body: string, redact: Redact): Reply {
  const jsons: string[] = [];
  const strayLines: string[] = [];
  const parser = createParser({
    // The CLI wants an event on one line. In JSON a line end is only white space.
    onEvent: ({ data }) => jsons.push(data.replaceAll('\n', ' ')),
    onError: ({ line }) => strayLines.push(line ?? ''),
  });
  parser.feed(`${body}\n\n`);
  return readEvents(jsons.filter(Boolean), strayLines.join('\n').trim(), redact);
}

/** The reply to a request that gave no events at all. */
export function failedReply(failure: ModelFailure): Reply {
  const nothing = { events: [], thoughts: '', text: '', calls: [], signatures: [] };
  return { ...nothing, tokens: noTokens(), failure };
}
