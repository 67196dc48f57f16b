// An input that is given as text or as a file, such as the prompt.
import { accessSync } from 'node:fs';
import path from 'node:path';
import type { Repository } from '../repository/repository.js';
import { Failure } from '../util/failure.js';
import { readNamedFile, unreadable, type NamedFile } from '../util/files.js';
import { code, decodeText, MIB } from '../util/text.js';
import type { Inputs } from './inputs.js';
import type { Occasion } from './task-spec.js';

export const MAX_PROMPT_BYTES = 2 * MIB;

export type TextSource = { kind: 'text'; text: string } | ({ kind: 'file' } & NamedFile);

/** `name` says where the bytes come from. */
export function toText(bytes: Uint8Array, name: string): string {
  if (bytes.length > MAX_PROMPT_BYTES) {
    throw new Failure(
      `${name} is larger than ${MAX_PROMPT_BYTES / MIB} MiB: shorten it, and leave bulky material in files for Gemini to read.`,
    );
  }
  const text = decodeText(bytes, name);
  if (!text.trim()) throw new Failure(`${name} is empty: give it some text.`);
  return text;
}

export function promptSource({ prompt, prompt_file: file }: Inputs): TextSource | undefined {
  if (file) return { kind: 'file', input: 'prompt_file', path: file };
  return prompt ? { kind: 'text', text: toText(Buffer.from(prompt), '`prompt`') } : undefined;
}

/** Lets a mistyped path be reported with the other bad inputs, before anything is read. */
export function checkExists(
  source: TextSource | undefined,
  { workspace, fetchesFiles }: Occasion,
): void {
  if (source?.kind !== 'file' || fetchesFiles) return;
  try {
    accessSync(path.resolve(workspace, source.path));
  } catch (error) {
    throw unreadable(source, workspace, error);
  }
}

export async function loadText(
  source: TextSource | undefined,
  workspace: string,
  repository: Repository,
): Promise<string | undefined> {
  if (source?.kind !== 'file') return source?.text;
  const bytes =
    (await repository.rules.readBaseVersion(source, workspace)) ??
    (await readNamedFile(source, workspace, MAX_PROMPT_BYTES));
  return toText(bytes, `\`${source.input}\` ${code(source.path)}`);
}
