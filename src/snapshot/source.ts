import { readFile, realpath } from 'node:fs/promises';
import path from 'node:path';
import { relativeInside } from '../util/paths.js';
import { decodeText } from '../util/text.js';
import type { Checkout } from './checkout.js';
import type { Filter } from './filter.js';
import { readStored, type OpenStore } from './store.js';

/** Commits in the store that take the place of the checkout's tracked files. */
export interface Revision {
  /** What the snapshot shows. */
  head: string;
  /** Where the change from `head` starts. */
  mergeBase: string;
  /** Where instructions and filters come from, so that a change cannot rewrite its own rules. */
  rules: string;
}

/** Where a snapshot's content comes from. */
export interface Source {
  checkout: Checkout;
  openStore: OpenStore;
  revision?: Revision;
  signal: AbortSignal;
}

async function readInside(
  root: string,
  file: string,
  hides?: Filter['hides'],
): Promise<Buffer | undefined> {
  const real = await realpath(path.join(root, file)).catch(() => undefined);
  const target = real && relativeInside(root, real);
  // A link must not turn some other file of the runner into instructions.
  return target && (target === file || !hides?.(target)) ? readFile(real) : undefined;
}

/** Reads a file of instructions or filters, from the base when there is one. */
export async function readRuleFile(
  { checkout, openStore, revision }: Source,
  file: string,
  hides?: Filter['hides'],
): Promise<string | undefined> {
  const bytes = revision
    ? (await readStored(await openStore(), revision.rules, file)).content
    : await readInside(checkout.root, file, hides);
  return bytes && decodeText(bytes, file);
}
