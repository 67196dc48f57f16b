import type { Answer, AnswerFormat } from '../../agent/agent.js';
import { RequestWriter } from '../../prompt/request.js';
import { describeComment } from '../../prompt/subject.js';
import type { UntrustedText } from '../../prompt/untrusted.js';
import type { TaskResult } from '../../report/outcome.js';
import { blocks, folded } from '../../report/page.js';
import { fit } from '../../report/safe-markdown.js';
import type { Repository } from '../../repository/repository.js';
import { Failure } from '../../util/failure.js';
import { codeBlock, count, someOf } from '../../util/text.js';
import { wholeAnswer } from '../formats/markdown.js';
import type { ReportOf, Task, TaskContext } from '../task.js';
import { readApproval, type Approval } from './approval.js';
import { findBroken, type BrokenFile } from './syntax.js';

const MARKER = 'Nothing to change';
const IF_NO_CHANGE = `If nothing needs to change, edit nothing, start your answer with the exact words "${MARKER}:" and say why.`;

const INSTRUCTIONS = `Carry out the work described below, with the smallest change that does it well, in the style of the code around it. ${IF_NO_CHANGE}
End with a short account of what you changed, and of what a person should test, since you can run nothing.`;

interface PatchResult {
  /** What the model planned before it edited. */
  plan?: string;
  /** As text. The file has its exact bytes, which need not be UTF-8. */
  patch?: string;
}

/** The model may set the marker in bold, or as a heading. */
const NO_CHANGE = new RegExp(`^[\\s#*_]*${MARKER}[*_]*:`, 'im');

const MAKE_THE_EDITS = `You have changed no file, and nobody can reply or approve. Make the edits now. If you are still in Plan Mode, first save plan.md again and call exit_plan_mode. ${IF_NO_CHANGE}`;

function mendSyntax(broken: BrokenFile[], repository: Repository): string {
  const rows = broken.map(({ path, problem }) =>
    JSON.stringify({ path: repository.toModelPath(path), problem }),
  );
  return `These files cannot be parsed after your edits:\n${rows.join('\n')}\nMend them, unless they are meant to be so. Then give your whole account again.`;
}

/** The model's account of its edits. It gets one more turn for each kind of fault in them. */
function accountOfEdits(repository: Repository): AnswerFormat<string> {
  const given = new Set<'edits' | 'syntax'>();
  return {
    maxRepairs: 2,
    async read(texts) {
      const value = wholeAnswer(texts);
      const patch = await repository.makePatch();
      const broken = await findBroken(patch?.edits ?? []);
      if (!patch && !NO_CHANGE.test(value) && !given.has('edits')) {
        given.add('edits');
        return { value, repair: MAKE_THE_EDITS };
      }
      if (broken.length > 0 && !given.has('syntax')) {
        given.add('syntax');
        return { value, repair: mendSyntax(broken, repository) };
      }
      return { value };
    },
  };
}

/** Only the marker shows that no edit was needed. A claim to have made one shows nothing. */
function withoutPatch({
  value: answer,
  plan,
  cutShort,
  failedEdits,
}: Answer<string>): TaskResult<PatchResult> {
  if (cutShort) throw new Failure('Gemini made no edit.', cutShort);
  if (NO_CHANGE.test(answer)) {
    const notes = ['Gemini changed no files, so there is no patch.'];
    return { title: '💬 Nothing to change', answer, fields: { plan }, notes };
  }
  if (failedEdits.length > 0) {
    throw new Failure(
      `There is no patch, since Gemini's edit of ${someOf(failedEdits)} failed: see \`transcript_file\`. Gemini CLI cannot edit a file in UTF-16.`,
    );
  }
  throw new Failure(
    'Gemini made no edit, and did not say that none is needed: say in the prompt exactly what to change, or try another `gemini_model`.',
  );
}

function describeApproval({ plan, amendments }: Approval, untrusted: UntrustedText): string {
  return [
    'The maintainers have approved this plan of yours. Carry it out, and do nothing else:',
    describeComment(plan, untrusted),
    'They wrote the following after it. Where that amends the plan, the amendment wins:',
    ...amendments.map((comment) => describeComment(comment, untrusted)),
  ].join('\n\n');
}

async function run(context: TaskContext<object, Approval>): Promise<TaskResult<PatchResult>> {
  const { agent, repository, known: approval, redact } = context;
  // The approving comment is among the amendments.
  const question = approval ? undefined : context.question;
  const writer = await RequestWriter.create({ ...context, question }, INSTRUCTIONS);
  const request = writer.write({
    closing: approval && describeApproval(approval, writer.untrusted),
  });
  const account = await agent.ask(request, accountOfEdits(repository));
  const made = await repository.makePatch();
  if (!made) return withoutPatch(account);

  const { value: answer, plan, cutShort, failedEdits } = account;
  const { bytes: patch, edits } = made;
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
  const failed = someOf(failedEdits);
  if (failed) notes.push(`Gemini's edit of ${failed} failed, and is not in the patch.`);
  const broken = someOf((await findBroken(edits)).map(({ path }) => path));
  if (broken) {
    notes.push(`With this patch, ${broken} cannot be parsed: mend that before you use it.`);
  }
  const title = `🩹 A patch for ${count(text.split(/(?:^|\n)diff --git /).length - 1, 'file')}`;
  return {
    title,
    answer,
    fields: { plan, patch: text },
    files: { patch_file: patch },
    cutShort,
    notes,
  };
}

function render({ answer, plan, patch }: ReportOf<PatchResult>, room: number): string {
  const share = Math.floor(room / Math.max(1, [answer, plan, patch].filter(Boolean).length));
  return blocks(
    fit(answer, share),
    plan && folded('Plan', fit(plan, share)),
    patch && `### Diff\n\n${fit(patch, share, (text) => codeBlock(text, 'diff'))}`,
  );
}

export const patch: Task<object, PatchResult, Approval> = {
  name: 'patch',
  access: 'edit',
  worksOn: ['issue', 'change', 'prompt'],
  inputs: {},
  commands: [{ name: 'approve' }],
  files: {
    patch_file: {
      description: 'where `--task patch` saves its patch',
      name: 'changes.patch',
      pathField: 'patchFile',
    },
  },
  read: readApproval,
  run,
  render,
  publish: (_, publisher) => publisher.answer({ byDefault: false }),
};
