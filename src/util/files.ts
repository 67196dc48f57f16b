import { createReadStream } from 'node:fs';
import path from 'node:path';
import { codeOf, Failure } from './failure.js';
import { code } from './text.js';

/** Reads to the end, or until there are more than `limit` bytes. */
export async function readUpTo(stream: AsyncIterable<Buffer>, limit: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > limit) break;
  }
  return Buffer.concat(chunks);
}

/** A file that the user named. */
export interface NamedFile {
  /** The input that names it. */
  input: string;
  /** As it was typed. */
  path: string;
}

export function unreadable(file: NamedFile, folder: string, error: unknown): Failure {
  const what = { ENOENT: 'does not exist', EISDIR: 'is a folder' }[codeOf(error) ?? ''];
  return new Failure(
    `\`${file.input}\` ${code(file.path)} ${what ?? 'cannot be read'}: give a file's path from ${code(folder)}, with the repository checked out there.`,
  );
}

export async function readNamedFile(
  file: NamedFile,
  folder: string,
  limit: number,
): Promise<Buffer> {
  try {
    return await readUpTo(createReadStream(path.resolve(folder, file.path)), limit);
  } catch (error) {
    throw unreadable(file, folder, error);
  }
}
