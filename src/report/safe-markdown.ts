import type { Nodes, Root } from 'mdast';
import { printMarkdown, withMarkdown } from '../util/markdown.js';
import { code, codeBlock, headBytes, oneLine, withoutControls } from '../util/text.js';

/** Text without any of these holds no HTML, image, link target, mention, entity or open fence. */
const NEEDS_PARSING = /[<@&[]|```|~~~/;
/** Not the languages whose blocks GitHub acts on instead of showing them. */
const PLAIN_LANGUAGE = /^(?!suggestion|mermaid|geojson|topojson|stl)[\w+#.-]+/i;
const SAFE_URL = /^(https?:|mailto:|[^:]*$)/i;

/** A word joiner after `@` looks the same and notifies nobody. */
function withoutMentions(text: string): string {
  return text.replace(/(?<![A-Za-z0-9])@(?!\u2060)/g, '@\u2060');
}

const BLOCK_PARENTS = ['root', 'blockquote', 'listItem', 'footnoteDefinition'];

function defuse(node: Nodes, parent?: Nodes): Nodes {
  switch (node.type) {
    case 'text':
      return { type: 'text', value: withoutMentions(node.value) };
    case 'html':
      return BLOCK_PARENTS.includes(parent?.type ?? '')
        ? { type: 'code', lang: 'html', value: node.value }
        : { type: 'text', value: withoutMentions(node.value) };
    case 'image':
    case 'imageReference':
      return { type: 'text', value: withoutMentions(`(image: ${node.alt ?? ''})`) };
    case 'code':
      return { type: 'code', lang: PLAIN_LANGUAGE.exec(node.lang ?? '')?.[0], value: node.value };
    case 'link':
    case 'definition':
      if (!SAFE_URL.test(node.url)) node.url = '#';
      break;
    default:
  }
  if ('children' in node) {
    node.children = node.children.map((child) => defuse(child, node)) as typeof node.children;
  }
  return node;
}

function defused(text: string): string | undefined {
  if (!NEEDS_PARSING.test(text)) return text.trimEnd();
  return withMarkdown(text, (tree) => printMarkdown(defuse(tree) as Root));
}

/**
 * Untrusted Markdown that can mention nobody, load no image, hold no HTML and leave no block
 * open. Its code blocks and code spans keep their content.
 */
export function safeMarkdown(untrusted: string): string {
  const text = withoutControls(untrusted);
  return defused(text) ?? codeBlock(text);
}

/** The same for text that continues a line, such as a heading or a list item. */
export function safeLine(untrusted: string): string {
  const line = oneLine(untrusted, Infinity);
  // After a first word, nothing in the line can start a block.
  return defused(`x ${line}`)?.slice(2) ?? code(line);
}

export const CUT_NOTICE = '\n\n**Cut to fit.** The `report_file` output holds all of it.';

/**
 * `render(text)` within `limit` bytes. The text is cut before it is rendered, because a cut
 * through rendered Markdown could open a code span and expose what it held.
 */
export function fit(text: string, limit: number, render = safeMarkdown): string {
  // Rendering adds escapes, so text that must be cut anyway starts a little short.
  let room = Buffer.byteLength(text) <= limit ? limit : Math.floor(limit * 0.95);
  for (;;) {
    const kept = headBytes(text, room);
    const rendered = render(kept) + (kept === text ? '' : CUT_NOTICE);
    const size = Buffer.byteLength(rendered);
    if (size <= limit || room === 0) return rendered;
    room = Math.floor(Buffer.byteLength(kept) * (limit / size) * 0.98);
  }
}
