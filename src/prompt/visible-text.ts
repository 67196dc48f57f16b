import type { Nodes, Root } from 'mdast';
import { walk, withMarkdown } from '../util/markdown.js';

const HTML_COMMENT = /<!--(?:-?>|[^]*?(?:--!?>|$))/g;
/** Nothing on a fence's opening line is shown. Its first group is the fence and a language. */
const FENCE_LINE = /^((?:`{3,}|~{3,})[\w+#-]{0,20})[^\n]*/;
/** Controls, bidirectional marks, zero-width and tag characters, and variation selectors. */
const INVISIBLE = /(?![\t\n])[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;
const MAY_HIDE_TEXT = /<!--|\]:|```|~~~/;

/** HTML, code blocks, and link definitions that nothing uses. */
function nodesThatCanHide(tree: Root): Nodes[] {
  const nodes = [...walk(tree)];
  const used = new Set(nodes.map((node) => ('referenceType' in node ? node.identifier : '')));
  return nodes.filter((node) =>
    node.type === 'definition' ? !used.has(node.identifier) : ['html', 'code'].includes(node.type),
  );
}

function endsInsideComment(html: string): boolean {
  const sentinel = '.';
  return !(html + sentinel).replace(HTML_COMMENT, '\0').endsWith(sentinel);
}

/** Cuts what GitHub does not show. A comment inside a code block is shown, so it stays. */
function withoutHiddenMarkup(text: string, tree: Root): string {
  let kept = '';
  let position = 0;
  // A comment that its block leaves open hides all the Markdown up to the HTML that closes it.
  let inComment = false;
  for (const node of nodesThatCanHide(tree)) {
    const start = node.position?.start.offset ?? position;
    const end = node.position?.end.offset ?? position;
    const source = text.slice(start, end);
    if (!inComment) kept += text.slice(position, start);
    position = end;

    if (node.type === 'code' && !inComment) kept += source.replace(FENCE_LINE, '$1');
    if (node.type === 'html') {
      const html: string = inComment ? `<!-- ${source}` : source;
      kept += html.replace(HTML_COMMENT, '');
      inComment = endsInsideComment(html);
    }
  }
  return inComment ? kept : kept + text.slice(position);
}

/** What a person sees of a title, a body or a comment, so that nothing speaks to the model alone. */
export function visibleText(untrusted: string): string {
  // The parser drops a leading byte order mark, which would shift its offsets.
  const text = untrusted.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
  if (!MAY_HIDE_TEXT.test(text)) return text.replace(INVISIBLE, '');
  const shown = withMarkdown(text, (tree) => withoutHiddenMarkup(text, tree));
  return (shown ?? text.replace(HTML_COMMENT, '')).replace(INVISIBLE, '');
}
