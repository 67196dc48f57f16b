import type { AnswerFormat, Rejection } from '../agent/agent.js';
import { RequestWriter } from '../prompt/request.js';
import { describeComment } from '../prompt/subject.js';
import type { UntrustedText } from '../prompt/untrusted.js';
import type { TaskResult } from '../report/outcome.js';
import { Failure } from '../util/failure.js';
import { count, someOf } from '../util/text.js';
import { postAnswer } from './effect.js';
import { wholeAnswer } from './formats/markdown.js';
import type { Approval, Task, TaskContext } from './task.js';

const INSTRUCTIONS = `Carry out the work described below, with the smallest change that does it well, in the style of the code around it. If nothing needs to change, edit nothing, start your answer with "Nothing to change:" and say why.
End with a short account of what you changed, and of what a person should test, since you can run nothing.`;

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
      return isAccepted ? { value } : NO_EDIT;
    },
  };
}

function describeApproval({ plan, amendments }: Approval, untrusted: UntrustedText): string {
  return [
    'The maintainers have approved this plan of yours. Carry it out, and do nothing else:',
    describeComment(plan, untrusted),
    'They wrote the following after it. Where that amends the plan, the amendment wins:',
    ...amendments.map((comment) => describeComment(comment, untrusted)),
  ].join('\n\n');
}

async function run(context: TaskContext): Promise<TaskResult> {
  const { agent, repository, approval, redact } = context;
  const writer = await RequestWriter.create(context, INSTRUCTIONS);
  const request = writer.write({
    closing: approval && describeApproval(approval, writer.untrusted),
  });
  const format = accountOfEdits(() => repository.hasEdits());
  const { value: answer, plan, cutShort, failedEdits } = await agent.ask(request, format);

  const patch = await repository.makePatch();
  if (!patch && cutShort) throw new Failure('Gemini made no edit.', cutShort);
  const failed = someOf(failedEdits);
  if (!patch && failed && !NEEDS_NO_CHANGE.test(answer)) {
    throw new Failure(
      `There is no patch, since Gemini's edit of ${failed} failed: see \`transcript_file\`. Gemini CLI cannot edit a file in UTF-16.`,
    );
  }
  if (!patch) {
    const notes = ['Gemini changed no files, so there is no patch.'];
    return { title: '💬 Nothing to change', answer, plan, notes };
  }
  // Redacting a patch would break it, or change what it does.
  const text = patch.toString();
  if (redact(text) !== text) {
    throw new Failure(
      "The patch holds one of this run's credentials, so it is withheld: remove the credential from the repository, and replace it.",
    );
  }
  const notes = repository.head
    ? [`The patch applies to the head commit, ${repository.head}.`]
    : [];
  if (failed) notes.push(`Gemini's edit of ${failed} failed, and is not in the patch.`);
  const title = `🩹 A patch for ${count(text.split(/(?:^|\n)diff --git /).length - 1, 'file')}`;
  return { title, answer, plan, patch, cutShort, notes };
}

export const patch: Task = {
  name: 'patch',
  access: 'edit',
  topics: ['issue', 'change'],
  scope: 'request',
  run,
  effects: (report, inputs) => postAnswer(report, inputs, false),
};
