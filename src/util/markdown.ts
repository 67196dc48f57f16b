import { createContext, runInContext } from 'node:vm';
import type { Nodes, Root } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown, gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import { gfm } from 'micromark-extension-gfm';

const syntax = { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] };
const style = { extensions: [gfmToMarkdown({ tablePipeAlign: false })], bullet: '-' as const };

/** Several times what dense, honest Markdown needs. */
const BUDGET_MS = { base: 1_000, perCharacter: 0.05 };
/** Only a `vm` call can interrupt synchronous code. */
const timedContext = createContext();

/**
 * Parses `text` and hands the tree to `use`. Crafted text can cost the parser quadratic time or
 * its stack, so the work has a linear budget, and the result is undefined when that runs out.
 */
export function withMarkdown<T>(text: string, use: (tree: Root) => T): T | undefined {
  const timeout = Math.ceil(BUDGET_MS.base + text.length * BUDGET_MS.perCharacter);
  try {
    const work = (): T => use(fromMarkdown(text, syntax));
    return runInContext('work()', Object.assign(timedContext, { work }), { timeout }) as T;
  } catch {
    return undefined;
  }
}

export function printMarkdown(tree: Root): string {
  return toMarkdown(tree, style).trimEnd();
}

export function* walk(node: Nodes): Generator<Nodes> {
  yield node;
  if ('children' in node) for (const child of node.children) yield* walk(child);
}
