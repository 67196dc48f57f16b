const HTML_COMMENT = /<!--(?:-?>|[^]*?(?:--!?>|$))/g;
/** Nothing on a fence's opening line is shown. Its first group is the fence and a language. */
const FENCE_LINE = /^((?:`{3,}|~{3,})[\w+#-]{0,20})[^\n]*/;
/** Controls, bidirectional marks, zero-width and tag characters, and variation selectors. */
const INVISIBLE = /(?![\t\n])[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;

/** Cuts what GitHub does not show. A comment inside a code block is shown, so it stays. */
async function withoutHiddenMarkup(text: string): Promise<string> {
  const { walk, withMarkdown } = await import('../util/markdown.js');
  const visible = withMarkdown(text, (tree) => {
    const nodes = [...walk(tree)];
    const used = new Set(nodes.map((node) => ('referenceType' in node ? node.identifier : '')));
    let [kept, end, inComment] = ['', 0, false];
    for (const node of nodes) {
      const unusedDefinition = node.type === 'definition' && !used.has(node.identifier);
      if (node.type !== 'html' && node.type !== 'code' && !unusedDefinition) continue;
      const [from = end, to = end] = [node.position?.start.offset, node.position?.end.offset];
      if (!inComment) kept += text.slice(end, from);
      end = to;
      if (node.type === 'code' && !inComment)
        kept += text.slice(from, to).replace(FENCE_LINE, '$1');
      if (node.type !== 'html') continue;
      // A comment that its block leaves open hides all the Markdown up to the HTML that closes it.
      const html: string = (inComment ? '<!-- ' : '') + text.slice(from, to);
      kept += html.replace(HTML_COMMENT, '');
      inComment = !`${html}.`.replace(HTML_COMMENT, '\0').endsWith('.');
    }
    return inComment ? kept : kept + text.slice(end);
  });
  return visible ?? text.replace(HTML_COMMENT, '');
}

/** What a person sees of a title, a body or a comment, so that nothing speaks to the model alone. */
export async function visibleProse(untrusted: string): Promise<string> {
  // The parser drops a leading byte order mark, which would shift its offsets.
  const text = untrusted.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
  const shown = /<!--|\]:|```|~~~/.test(text) ? await withoutHiddenMarkup(text) : text;
  return shown.replace(INVISIBLE, '');
}
