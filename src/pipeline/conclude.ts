import { judge } from '../audit/verdict.js';
import { Failure, reasonsOf } from '../base/failure.js';
import { keepCompiled } from '../gemini/compile-cache.js';
import { readPlan } from '../gemini/home.js';
import type { Cli } from '../gemini/install.js';
import { driftNotice } from '../gemini/versions.js';
import { newReport, type Report, type Tokens } from '../report/report.js';
import { makePatch } from '../snapshot/patch.js';
import type { Conversation } from './converse.js';
import type { Job } from './job.js';
import type { Prepared } from './prepare.js';

export interface Outcome {
  report: Report;
  /** The exact bytes, which need not be UTF-8. */
  patch?: Buffer;
}

async function patchOf({ changed, snapshot }: Conversation, job: Job): Promise<Buffer | undefined> {
  const patch = changed.length > 0 ? await makePatch(changed, snapshot) : undefined;
  const text = patch?.toString() ?? '';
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
  { task, leftOut, notes: earlierNotes }: Prepared,
  cli: Cli,
  conversation: Conversation,
  phases: Record<string, number>,
): Promise<Outcome> {
  const { audit, turns } = conversation;
  const last = turns.at(-1);
  let { answer, faults } = conversation;
  let patch: Buffer | undefined;
  try {
    if (answer && task.edits) patch = await patchOf(conversation, job);
  } catch (error) {
    [answer, faults] = [undefined, reasonsOf(error)];
  }
  if (answer && last && !task.edits) await keepCompiled(cli, last.home.compiled);

  const severities = answer?.findings?.map(({ severity }) => severity) ?? [];
  const total = (kind: keyof Tokens): number =>
    turns.reduce((sum, { tokens }) => sum + tokens[kind], 0);
  const head = conversation.snapshot.source.revision?.head;
  const notes = [
    ...earlierNotes,
    ...conversation.notes,
    patch && head && `The patch applies to the head commit, ${head}.`,
    answer && task.edits && !patch ? 'Gemini changed no files, so there is no patch.' : undefined,
    driftNotice(cli.version),
  ];
  const report = newReport(
    {
      ...judge({ audit, faults, severities, failOn: job.options.inputs.fail_on }),
      task: task.name,
      answer: answer?.markdown ?? '',
      result: answer?.result,
      findings: answer?.findings,
      plan: answer && last && task.edits ? readPlan(last.home) : undefined,
      patch: patch?.toString(),
      notes: notes.filter((note) => note !== undefined),
      leftOut,
      guards: audit.guards,
      tools: audit.tools,
      tokens: { input: total('input'), output: total('output'), total: total('total') },
      model: last?.model,
      cliVersion: cli.version,
    },
    phases,
  );
  return { report, patch };
}
