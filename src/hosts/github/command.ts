/** What a comment asks of us, such as `@gemini-cli /dismiss F2 It is intended`. */
export interface Command {
  /** In lower case, without its slash. */
  name: string;
  rest: string;
  /** It starts with the trigger phrase. */
  isAddressed: boolean;
}

export function readCommand(body: string | undefined, phrase: string): Command | undefined {
  const text = (body ?? '').trim();
  const isAddressed = text.toLowerCase().startsWith(phrase.toLowerCase());
  const afterPhrase = isAddressed ? text.slice(phrase.length).replace(/^[\s,:]+/, '') : text;
  const [, name, rest = ''] = /^\/(\w+)(?![\w-])([^]*)/.exec(afterPhrase) ?? [];
  return name ? { name: name.toLowerCase(), rest: rest.trim(), isAddressed } : undefined;
}

/** Splits `F2, f3: It is intended` into ids and a reason. */
export function readDismissal(rest: string): { ids: string[]; reason: string } {
  const [list = ''] = /^(?:#?F\d+\b[ ,]*(?:and +(?=#?F\d))?)+/i.exec(rest) ?? [];
  const ids = list.toUpperCase().match(/F\d+/g) ?? [];
  return { ids, reason: rest.slice(list.length).replace(/^[\s:–—-]+/, '') };
}
