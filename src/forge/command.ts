import type { Nodes } from 'mdast';
import { withMarkdown } from '../util/markdown.js';

/** What a comment asks of us, such as `@gemini-cli /dismiss F2 It is intended`. */
export interface GivenCommand {
  /** In lower case, without its slash. */
  name: string;
  rest: string;
  /** It starts with the trigger phrase. */
  isAddressed: boolean;
}

function startsWithPhrase(body: string, phrase: string): boolean {
  return body.trim().slice(0, phrase.length).toLowerCase() === phrase.toLowerCase();
}

/** What follows the trigger phrase. Undefined for `@gemini-cli-bot`, or a mention further on. */
export function afterPhrase(body: string, phrase: string): string | undefined {
  if (!startsWithPhrase(body, phrase)) return undefined;
  const rest = body.trim().slice(phrase.length);
  const isLongerName = /\w$/.test(phrase) && /^[\w-]/.test(rest);
  return isLongerName ? undefined : rest.replace(/^[\s,:]+/, '');
}

/** What a comment says in its author's own words, without quotes and code. */
function ownWords(node: Nodes): string {
  if (node.type === 'text') return node.value;
  return node.type !== 'blockquote' && 'children' in node
    ? node.children.map(ownWords).join(' ')
    : '';
}

/** The phrase is there, but only in a quote or in code. */
function onlyQuotes(body: string, phrase: string): boolean {
  const hasPhrase = (text = ''): boolean => text.toLowerCase().includes(phrase.toLowerCase());
  return hasPhrase(body) && !hasPhrase(withMarkdown(body, ownWords));
}

export function readCommand(body: string, phrase: string): GivenCommand | undefined {
  const addressed = afterPhrase(body, phrase);
  // `/review-docs` and `/review:security` are a team's own commands.
  const match = /^\/(\w+)(?![\w-]|:\w)[,:.!]?\s*([^]*)/.exec(addressed ?? body.trim());
  const [, name, rest = ''] = match ?? [];
  return name
    ? { name: name.toLowerCase(), rest, isAddressed: addressed !== undefined }
    : undefined;
}

/** Why a new comment that has set the workflow off is no request, if it is none. */
export function whyNoRequest(body: string, phrase: string): string | undefined {
  if (startsWithPhrase(body, phrase)) {
    // A workflow's `if` cannot tell `@gemini-cli-bot` from us.
    return afterPhrase(body, phrase) === undefined
      ? 'The comment is addressed to someone else.'
      : undefined;
  }
  const isQuote = !readCommand(body, phrase) && onlyQuotes(body, phrase);
  return isQuote ? 'The comment only quotes a request.' : undefined;
}
