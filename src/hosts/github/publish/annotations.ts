// The step's own log. `@actions/core` takes 50 ms to load, so it loads here, when the work is done.
import type { Finding, Report } from '../../../report/report.js';
import { EXIT_CODES, SEVERITIES } from '../../../report/verdict.js';
import { escapeCommands } from '../../../util/log.js';
import { MIN_SECRET_LENGTH } from '../../../util/redact.js';
import { clip, KIB } from '../../../util/text.js';

// The runner's limits for one step.
// https://github.com/actions/toolkit/blob/main/docs/problem-matchers.md#limitations
const MAX_ANNOTATIONS_PER_LEVEL = 10;
const MAX_ANNOTATION_BYTES = 4_000;
const MAX_ANSWER_BYTES = 64 * KIB;

/** Our own lines are redacted already. This covers the job's later steps. */
export async function maskSecrets(secrets: string[]): Promise<void> {
  const core = await import('@actions/core');
  for (const secret of secrets) if (secret.length >= MIN_SECRET_LENGTH) core.setSecret(secret);
}

/** The last lines of the step, and its colour. `failures` are those of handing the report over. */
export async function annotateResult(
  { verdict, reasons, notes, answer }: Report,
  warnings: string[],
  failures: string[],
): Promise<void> {
  const core = await import('@actions/core');
  if (answer) {
    core.startGroup('Answer');
    core.info(escapeCommands(clip(answer, MAX_ANSWER_BYTES)));
    core.endGroup();
  }
  for (const warning of warnings) core.warning(warning);
  for (const note of notes) core.notice(escapeCommands(note));
  const isGreen = EXIT_CODES[verdict] === 0;
  const annotate = isGreen ? core.notice : core.error;
  for (const reason of reasons) annotate(escapeCommands(reason), { title: `Gemini: ${verdict}` });
  for (const failure of failures) core.error(escapeCommands(failure));
  core.info(`Verdict: ${verdict}`);
  const succeeded = isGreen && failures.length === 0;
  process.exitCode = succeeded ? core.ExitCode.Success : core.ExitCode.Failure;
}

/** Stands in for the check's annotations when there is no check. */
export async function annotateFindings(findings: Finding[]): Promise<void> {
  const core = await import('@actions/core');
  for (const level of SEVERITIES) {
    const shown = findings
      .filter(({ severity, resolved }) => resolved && severity === level)
      .slice(0, MAX_ANNOTATIONS_PER_LEVEL);
    for (const { path, line, end_line, title, message } of shown) {
      core[level](escapeCommands(clip(message, MAX_ANNOTATION_BYTES)), {
        file: escapeCommands(path),
        startLine: line,
        endLine: end_line,
        title: escapeCommands(clip(title, 255)),
      });
    }
  }
}
