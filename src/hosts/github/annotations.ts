// The end of the step's own log.
import type { Annotation } from '../../report/page.js';
import type { Report } from '../../report/report.js';
import { EXIT_CODES, SEVERITIES } from '../../report/verdict.js';
import { escapeCommands } from '../../util/log.js';
import { MIN_SECRET_LENGTH } from '../../util/redact.js';
import { clip, KIB } from '../../util/text.js';
import type { Core } from './runner.js';

// The runner's limits for one step.
// https://github.com/actions/toolkit/blob/main/docs/problem-matchers.md#limitations
const MAX_ANNOTATIONS_PER_LEVEL = 10;
const MAX_ANNOTATION_BYTES = 4_000;
const MAX_ANSWER_BYTES = 64 * KIB;

/** Our own lines are redacted already. This covers the job's later steps. */
export function maskSecrets(core: Core, secrets: string[]): void {
  for (const secret of secrets) if (secret.length >= MIN_SECRET_LENGTH) core.setSecret(secret);
}

/** `failures` are those of handing the report over. */
export function annotateResult(
  core: Core,
  { verdict, reasons, notes, answer }: Report,
  warnings: string[],
  failures: string[],
): void {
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
}

/** Stands in for the check's annotations when there is no check. */
export function annotateLines(core: Core, annotations: Annotation[]): void {
  for (const level of SEVERITIES) {
    const shown = annotations
      .filter(({ severity }) => severity === level)
      .slice(0, MAX_ANNOTATIONS_PER_LEVEL);
    for (const { path, line, endLine, title, message } of shown) {
      core[level](escapeCommands(clip(message, MAX_ANNOTATION_BYTES)), {
        file: escapeCommands(path),
        startLine: line,
        endLine,
        title: escapeCommands(clip(title, 255)),
      });
    }
  }
}
