import type { AnswerFormat } from '../../agent/agent.js';

/** A short remark on what the model is about to do, which is no part of an answer. */
function isAnnouncement(text: string): boolean {
  const announces = /\b(I['’]ll|I will|I need to|I['’]?m going to|I am going to|let me|let's)\b/i;
  return text.length < 300 && announces.test(text) && !/[.!:]\s+\S[^]*[.!:]\s+\S/.test(text);
}

/**
 * A model may give its whole answer along with one more tool call, and then end with "That confirms
 * it." So the answer starts at the longest message, and keeps what follows, which may correct it.
 */
export function wholeAnswer(texts: string[]): string {
  const final = texts.at(-1) ?? '';
  const earlier = texts.slice(0, -1).filter((text) => text.trim() && !isAnnouncement(text.trim()));
  const longest = Math.max(0, ...earlier.map(({ length }) => length));
  if (longest <= final.length) return final;
  const start = earlier.findLastIndex(({ length }) => length === longest);
  return [...earlier.slice(start), final].map((text) => text.trim()).join('\n\n');
}

export const markdown: AnswerFormat<string> = {
  maxRepairs: 0,
  read: (texts) => ({ value: wholeAnswer(texts) }),
};
