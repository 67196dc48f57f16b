import type { Cli } from '../agent/gemini/install.js';
import { driftNotice } from '../agent/gemini/versions.js';
import { newReport, type Report } from '../report/report.js';
import { judge } from '../report/verdict.js';
import { makePatch } from '../snapshot/patch.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import { Failure, reasonsOf } from '../util/failure.js';
import type { Conversation } from './converse.js';
import type { Job } from './job.js';
import type { Prepared } from './prepare.js';

export interface Outcome {
  report: Report;
  /** The exact bytes, which need not be UTF-8. */
  patch?: Buffer;
  transcript?: string;
}

async function patchOf(
  { changed, answer }: Conversation,
  snapshot: Snapshot,
  job: Job,
): Promise<Buffer | undefined> {
  const patch = changed.length > 0 ? await makePatch(changed, snapshot) : undefined;
  const text = patch?.toString() ?? '';
  if (!text && answer?.cutShort) throw new Failure('Gemini made no edit.', answer.cutShort);
  // Redacting a patch would break it, or change what it does.
  if (job.redact(text) !== text) {
    throw new Failure(
      "The patch holds one of this run's credentials, so it is withheld: remove the credential from the repository, and replace it.",
    );
  }
  return text ? patch : undefined;
}

/** Decides the verdict, once, and puts the report together. */
export async function conclude(
  job: Job,
  { task, snapshot, leftOut, notes: earlierNotes }: Prepared,
  cli: Cli,
  conversation: Conversation,
  phases: Record<string, number>,
): Promise<Outcome> {
  const { audit, tokens, model, transcript } = conversation;
  let { faults } = conversation;
  const isClean = audit.violations.length + audit.gaps.length + faults.length === 0;
  let answer = isClean ? conversation.answer : undefined;
  let patch: Buffer | undefined;
  try {
    if (answer && task.edits) patch = await patchOf(conversation, snapshot, job);
  } catch (error) {
    answer = undefined;
    faults = reasonsOf(error);
  }

  const severities = answer?.value.findings?.map(({ severity }) => severity) ?? [];
  const cutShort = answer?.cutShort ? true : undefined;
  const head = snapshot.source.revision?.head;
  const notes = [
    ...earlierNotes,
    answer?.cutShort,
    ...conversation.notes,
    patch && head && `The patch applies to the head commit, ${head}.`,
    answer && task.edits && !patch ? 'Gemini changed no files, so there is no patch.' : undefined,
    driftNotice(cli.version),
  ];
  const report = newReport(
    {
      ...judge({ audit, faults, severities, cutShort, failOn: job.options.inputs.fail_on }),
      task: task.name,
      answer: answer?.value.markdown ?? '',
      withheldAnswer: audit.wasBlocked ? conversation.answer?.value.markdown : undefined,
      cutShort,
      result: answer?.value.result,
      findings: answer?.value.findings,
      plan: answer?.plan,
      patch: patch?.toString(),
      notes: notes.filter((note) => note !== undefined),
      leftOut,
      guards: audit.guards,
      tools: audit.tools,
      tokens,
      model,
      cliVersion: cli.version,
    },
    phases,
  );
  return { report, patch, transcript };
}
