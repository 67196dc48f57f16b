import type { AnswerFormat } from '../../agent/agent.js';

/** A shorter message may be only a remark, such as "That confirms it." */
const MIN_WHOLE_LENGTH = 200;

/** One sentence on what the model is about to do. Missing one only leaves that sentence in. */
const ANNOUNCEMENT = /^(I['’]ll|I will|Let me) (?:(?![.!?:]\s).){0,200}$/;

/**
 * A model may give its answer along with one more tool call, and then end with a remark. So the
 * answer starts at the longest message, or at the first if all are short, and keeps what follows.
 */
export function wholeAnswer(texts: string[]): string {
  const earlier = texts.slice(0, -1).map((text) => text.trim());
  const said = [...earlier.filter((text) => text && !ANNOUNCEMENT.test(text)), ...texts.slice(-1)];
  const longest = Math.max(...said.map(({ length }) => length));
  const start = said.findLastIndex(({ length }) => length === longest);
  return said.slice(longest < MIN_WHOLE_LENGTH ? 0 : start).join('\n\n');
}

export const markdown: AnswerFormat<string> = {
  maxRepairs: 0,
  read: (texts) => ({ value: wholeAnswer(texts) }),
};
