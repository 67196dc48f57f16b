// How Google puts a reply on the wire. The shapes follow the recorded streams that its SDKs test
// against: https://github.com/FirebaseExtended/vertexai-sdk-test-data/tree/main/mock-responses
import { randomBytes } from 'node:crypto';
import { setImmediate as nextTick } from 'node:timers/promises';
import { signatureOf } from './model-rules.js';

const THOUGHTS = [
  '**Reading the Request**\n\nI am working out what is being asked.\n\n\n',
  '**Choosing a Step**\n\nI know what to do next.\n\n\n',
];
const USAGE = { prompt: 100, cached: 0, thoughts: 8, answer: 12 };

/** A short first piece and longer ones after it, cut with no regard for words. */
function piecesOf(text) {
  const characters = [...text];
  const size = Math.max(6, Math.ceil(characters.length / 30));
  const pieces = [characters.slice(0, 3).join('')];
  for (let start = 3; start < characters.length; start += size) {
    pieces.push(characters.slice(start, start + size).join(''));
  }
  return pieces;
}

/** The parts of each event. The first call carries the signature, or else a last, empty text. */
function partsByEvent(step, model) {
  const thoughtSignature = signatureOf(model);
  const thoughts = (step.thoughts ?? THOUGHTS).map((text) => [{ text, thought: true }]);
  const texts = step.parts
    .filter((part) => part.text)
    .flatMap((part) => piecesOf(part.text).map((text) => [{ ...part, text }]));
  const [first, ...others] = step.parts.filter((part) => part.functionCall);
  const last = first
    ? [{ ...first, thoughtSignature }, ...others]
    : [{ text: '', thoughtSignature }];
  return [...thoughts, ...texts, last];
}

/** The counts grow from event to event, and only the last are the reply's own. */
function usageAt(share, usage) {
  const { prompt, cached, thoughts, answer } = { ...USAGE, ...usage };
  const candidatesTokenCount = Math.floor(answer * share);
  return {
    promptTokenCount: prompt,
    candidatesTokenCount: candidatesTokenCount || undefined,
    totalTokenCount: prompt + thoughts + candidatesTokenCount,
    cachedContentTokenCount: cached || undefined,
    promptTokensDetails: [{ modality: 'TEXT', tokenCount: prompt }],
    thoughtsTokenCount: thoughts,
  };
}

export function eventsOf(step, { model, url }) {
  if (step.events) return step.events;
  const { finishReason = 'STOP' } = step;
  const responseId = randomBytes(16).toString('base64url');
  const all = partsByEvent(step, model);
  return all.map((parts, index) => {
    const isLast = index === all.length - 1;
    // Vertex AI gives its counts at the end alone.
    const counted = isLast || !url.includes('/publishers/');
    return {
      candidates: [
        {
          content: { parts, role: 'model' },
          finishReason: (isLast && finishReason) || undefined,
          index: 0,
        },
      ],
      usageMetadata: counted
        ? usageAt((index + 1) / all.length, step.usage)
        : { trafficType: 'ON_DEMAND' },
      modelVersion: model,
      responseId,
    };
  });
}

/**
 * Packets end wherever they like, in the middle of a character too. With `cut`, the socket is reset
 * in the last event. With `trailer`, that text follows the events.
 */
export async function sendStream(response, events, { cut, trailer = '' }) {
  const texts = events.map((event) => `data: ${JSON.stringify(event)}\r\n\r\n`);
  if (cut) texts.push(texts.pop().slice(0, 40));
  const bytes = Buffer.from(texts.join('') + trailer);
  const size = Math.max(397, Math.ceil(bytes.length / 50));
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  for (let start = 0; start < bytes.length; start += size) {
    await new Promise((sent) => response.write(bytes.subarray(start, start + size), sent));
    await nextTick();
  }
  if (cut) response.destroy();
  else response.end();
}
