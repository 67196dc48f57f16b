import { createReadStream } from 'node:fs';
import path from 'node:path';
import { codeOf, Failure } from '../util/failure.js';
import { code, decodeText, MIB } from '../util/text.js';
import type { Shape } from '../tasks/task.js';
import type { Inputs } from './schema.js';

export const MOST_PROMPT_BYTES = 2 * MIB;

/** Reads the file that an input names. */
export type FileReader = (file: string, input: string) => Promise<Uint8Array>;

/** Reads to the end, or until there are more than `limit` bytes. */
export async function readUpTo(stream: AsyncIterable<Buffer>, limit: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    if ((size += chunk.length) > limit) break;
  }
  return Buffer.concat(chunks);
}

export function diskReader(workspace: string, limit = MOST_PROMPT_BYTES): FileReader {
  return (file, input) =>
    readUpTo(createReadStream(path.resolve(workspace, file)), limit).catch((error: unknown) => {
      const fault = { ENOENT: 'does not exist', EISDIR: 'is a folder' }[codeOf(error) ?? ''];
      throw new Failure(
        `\`${input}\` ${code(file)} ${fault ?? 'cannot be read'}: give a file's path from ${code(workspace)}, with the repository checked out there.`,
      );
    });
}

export function promptText(bytes: Uint8Array, name: string): string {
  if (bytes.length > MOST_PROMPT_BYTES) {
    throw new Failure(
      `${name} is larger than ${MOST_PROMPT_BYTES / MIB} MiB: shorten it, and leave bulky material in files for Gemini to read.`,
    );
  }
  const text = decodeText(bytes, name);
  if (!text.trim()) throw new Failure(`${name} is empty: give it some text.`);
  return text;
}

export async function readPrompt(inputs: Inputs, read: FileReader): Promise<string | undefined> {
  const { prompt, prompt_file: file } = inputs;
  if (file) return promptText(await read(file, 'prompt_file'), `\`prompt_file\` ${code(file)}`);
  return prompt && promptText(Buffer.from(prompt), '`prompt`');
}

export function schemaFile({ output_schema: given }: Inputs): string | undefined {
  return given && !/^[{[]/.test(given) ? given : undefined;
}

export async function readShape(inputs: Inputs, read: FileReader): Promise<Shape | undefined> {
  if (!inputs.output_schema) return undefined;
  const file = schemaFile(inputs);
  const text = file
    ? promptText(await read(file, 'output_schema'), `\`output_schema\` ${code(file)}`)
    : inputs.output_schema;
  return (await import('../tasks/user-shape.js')).userShape(text);
}
