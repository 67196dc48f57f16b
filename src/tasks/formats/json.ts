import * as z from 'zod';
import type { AnswerFormat, Rejection } from '../../agent/agent.js';
import { messageOf } from '../../util/failure.js';
import { redactDeep, type Redact } from '../../util/redact.js';
import { oneLine } from '../../util/text.js';

const MAX_REPAIRS = 2;
const MAX_ERRORS_SHOWN = 20;

export interface JsonFormat<T> extends AnswerFormat<T> {
  /** JSON Schema as text, for the model. */
  schema: string;
}

export type Validate<T> = (value: unknown) => { value: T } | { errors: string[] };

/** From a message's first opening fence to its last closing one. */
function fencedPart(message: string): string | undefined {
  // Not the `m` flag: it also starts a line at U+2028, which a JSON string can hold.
  const fences = [...message.matchAll(/(?<=^|\n)[ \t]*(?:`{3,}|~{3,})\w*[ \t\r]*(?=\n|$)/g)];
  const first = fences[0];
  const last = fences.at(-1);
  if (!first || last === first) return undefined;
  return message.slice(first.index + first[0].length, last?.index);
}

function reject(errors: string[]): Rejection {
  const repair = [
    'A program reads your final message, and it could not accept that one:',
    ...errors.slice(0, MAX_ERRORS_SHOWN).map((error) => `- ${error}`),
    'Send the whole answer again, as one JSON value that matches the schema, and nothing else.',
  ];
  return {
    repair: repair.join('\n'),
    reason: `The answer had the wrong shape (${oneLine(errors.join('; '))}): make the prompt or the schema clearer, or try another \`gemini_model\`.`,
  };
}

/** Reads the model's final message as JSON, bare or fenced. */
export function jsonFormat<T>(
  schema: string,
  validate: Validate<T>,
  redact: Redact,
): JsonFormat<T> {
  return {
    schema,
    maxRepairs: MAX_REPAIRS,
    read(texts) {
      const message = redact(texts.at(-1) ?? '');
      let parsed: unknown;
      try {
        parsed = JSON.parse(fencedPart(message) ?? message.trim());
      } catch (error) {
        return reject([`the message is not JSON (${oneLine(messageOf(error))})`]);
      }
      // Again after parsing, since JSON escapes can hide a secret.
      const result = validate(redactDeep(parsed, redact));
      return 'value' in result ? result : reject(result.errors);
    },
  };
}

/** The format of a built-in task. */
export function zodFormat<T>(type: z.ZodType<T>, redact: Redact): JsonFormat<T> {
  // The dialect and the bounds of a safe integer would only cost tokens.
  const schema = JSON.stringify(z.toJSONSchema(type, { io: 'input' }), (key, value: unknown) =>
    ['$schema', 'minimum', 'maximum'].includes(key) ? undefined : value,
  );
  const validate: Validate<T> = (value) => {
    const { success, data, error } = type.safeParse(value);
    if (success) return { value: data };
    return { errors: error.issues.map(({ path, message }) => `/${path.join('/')} ${message}`) };
  };
  return jsonFormat(schema, validate, redact);
}
