// How the model's messages become an answer.
import type { AnswerFormat, Rejection } from '../agent/agent.js';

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
  read: (texts) => Promise.resolve({ value: wholeAnswer(texts) }),
};

const ASKS_FOR_APPROVAL =
  /[?？؟][\s*_`"')]*$|\b(shall I|should I|may I|would you like|do you want|let me know (if|whether|when) (you|I|this)|please (confirm|approve)|(your|for) (approval|confirmation)|(once|if) you (approve|confirm|agree))\b/i;
const NEEDS_NO_CHANGE =
  /\b(nothing (needs )?to (be )?(change|changed|do|fix)|no (code )?(changes?|edits?) (is |are |was |were )?(needed|required|necessary)|already)\b/i;

const NO_EDIT: Rejection = {
  repair:
    'You have changed no file, and nobody can reply or approve. Make the edits now. If you are still in Plan Mode, first save plan.md again and call exit_plan_mode. If nothing needs to change, start your answer with "Nothing to change:" and give the reason.',
  reason:
    'Gemini made no edit, and gave no reason for that: say in the prompt exactly what to change, or try another `gemini_model`.',
};

/** An account of edits. Without any, a question is never an answer, and a mere claim is tested once. */
export function accountOfEdits(hasEdits: () => boolean): AnswerFormat<string> {
  return {
    maxRepairs: 1,
    read(texts, repairs) {
      const value = wholeAnswer(texts);
      const isReasoned = repairs > 0 || NEEDS_NO_CHANGE.test(value);
      const isAccepted = hasEdits() || (isReasoned && !ASKS_FOR_APPROVAL.test(value));
      return Promise.resolve(isAccepted ? { value } : NO_EDIT);
    },
  };
}
