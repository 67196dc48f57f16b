import * as z from 'zod';
import { redactDeep, type Redact } from '../util/redact.js';
import { messageOf } from '../util/failure.js';
import { keepHeapSmall } from '../util/memory.js';
import { KIB, oneLine } from '../util/text.js';
import type { Answer, Locate, Reading, Shape } from './task.js';

export type Escapers = typeof import('../report/safe-markdown.js');

/** The shape of a built-in task. `present` turns a valid answer into Markdown. */
export function builtInShape<T>(
  type: z.ZodType<T>,
  present: (value: T, escapers: Escapers, locate: Locate) => Omit<Answer, 'result'>,
): Shape {
  return {
    // The dialect and the bounds of a safe integer would only cost tokens.
    schema: () =>
      JSON.stringify(z.toJSONSchema(type, { io: 'input' }), (key, value: unknown) =>
        ['$schema', 'minimum', 'maximum'].includes(key) ? undefined : value,
      ),
    async read(value, locate) {
      const { success, data, error } = type.safeParse(value);
      if (!success) {
        return {
          problems: error.issues.map(({ path, message }) => `/${path.join('/')} ${message}`),
        };
      }
      const escapers = await import('../report/safe-markdown.js');
      return { answer: { ...present(data, escapers, locate), result: data } };
    },
  };
}

/** From a message's first opening fence to its last closing one. */
function fencedPart(message: string): string | undefined {
  // Not the `m` flag: it also starts a line at U+2028, which a JSON string can hold.
  const fences = [...message.matchAll(/(?<=^|\n)[ \t]*(?:`{3,}|~{3,})\w*[ \t\r]*(?=\n|$)/g)];
  const [first, last] = [fences[0], fences.at(-1)];
  return first && last !== first
    ? message.slice(first.index + first[0].length, last?.index)
    : undefined;
}

/** Reads the model's final message: as it is without a shape, else as JSON, bare or fenced. */
export async function readAnswer(
  message: string,
  shape: Shape | undefined,
  { locate, redact }: { locate: Locate; redact: Redact },
): Promise<Reading> {
  if (!shape) return { answer: { markdown: redact(message) } };
  if (message.length > 64 * KIB) keepHeapSmall();
  let value: unknown;
  try {
    value = JSON.parse(fencedPart(message) ?? message.trim());
  } catch (error) {
    return { problems: [`the message is not JSON (${oneLine(messageOf(error))})`] };
  }
  // After parsing, since JSON escapes can hide a secret; before rendering, which adds escapes.
  return shape.read(redactDeep(value, redact), locate);
}

const MOST_PROBLEMS = 20;

export function repairRequest(problems: string[]): string {
  return [
    'A program reads your final message, and it could not accept that one:',
    ...problems.slice(0, MOST_PROBLEMS).map((problem) => `- ${problem}`),
    'Send the whole answer again, as one JSON value that matches the schema, and nothing else.',
  ].join('\n');
}
