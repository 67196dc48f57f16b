import type * as z from 'zod';
import type { AnswerFormat, Rejection } from '../../agent/agent.js';
import { schemaOf } from '../../tools/tool.js';
import { messageOf } from '../../util/failure.js';
import { redactDeep, type Redact } from '../../util/redact.js';
import { oneLine, tryJson } from '../../util/text.js';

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

/** The index just past the object that starts at `start`, if it closes. */
function endOfObject(text: string, start: number): number | undefined {
  let depth = 0;
  let inString = false;
  for (let index = start; index < text.length; index++) {
    const character = text[index];
    if (inString && character === '\\') index++;
    else if (character === '"') inString = !inString;
    else if (!inString && character === '{') depth++;
    else if (!inString && character === '}') depth--;
    if (depth === 0) return index + 1;
  }
  return undefined;
}

/** The JSON objects that stand among other text. */
function objectsIn(message: string): unknown[] {
  const objects: unknown[] = [];
  let position = 0;
  for (const { index } of [...message.matchAll(/\{\s*"/g)]) {
    if (index < position) continue;
    // What follows an object that never closes is part of it.
    position = endOfObject(message, index) ?? message.length;
    objects.push(tryJson(message.slice(index, position)));
  }
  return objects.filter((object) => object !== undefined);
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

function syntaxErrorOf(text: string): string {
  try {
    JSON.parse(text);
    return '';
  } catch (error) {
    return oneLine(messageOf(error));
  }
}

/** Reads the model's final message as JSON: bare, fenced, or as the one valid object amid prose. */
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
      const whole = fencedPart(message) ?? message.trim();
      const parsed = tryJson(whole);
      const candidates = parsed === undefined ? objectsIn(message) : [parsed];
      // Again after parsing, since JSON escapes can hide a secret.
      const results = candidates.map((candidate) => validate(redactDeep(candidate, redact)));
      const [valid, another] = results.filter((result) => 'value' in result);
      if (another) return reject(['the message holds more than one answer']);
      if (valid) return valid;
      const invalid = results.findLast((result) => 'errors' in result);
      return reject(invalid?.errors ?? [`the message is not JSON (${syntaxErrorOf(whole)})`]);
    },
  };
}

/** The format of a built-in task. The model is shown `asked`, which may be stricter than `type`. */
export function zodFormat<T>(
  type: z.ZodType<T>,
  redact: Redact,
  asked: z.ZodType = type,
): JsonFormat<T> {
  const schema = schemaOf(asked);
  const validate: Validate<T> = (value) => {
    const { success, data, error } = type.safeParse(value);
    if (success) return { value: data };
    return { errors: error.issues.map(({ path, message }) => `/${path.join('/')} ${message}`) };
  };
  return jsonFormat(schema, validate, redact);
}
