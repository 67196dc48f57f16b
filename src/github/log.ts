import * as core from '@actions/core';
import { EXIT_CODES, SEVERITIES } from '../audit/verdict.js';
import { filtered, inert, type Log } from '../base/log.js';
import type { Redact } from '../base/redact.js';
import { clip, KIB } from '../base/text.js';
import type { Finding, Report } from '../report/report.js';

/** The runner shows no more than this many annotations of each level for a step. */
const MOST_ANNOTATIONS = 10;
const MOST_ANNOTATION_BYTES = 4_000;
const MOST_ANSWER_BYTES = 64 * KIB;

export function actionLog(redact: Redact, debugging: () => boolean): Log {
  const debug = (message: string): void => {
    if (debugging() || core.isDebug()) core.info(message);
  };
  return filtered(
    { info: core.info, notice: core.notice, warning: core.warning, debug },
    (message) => inert(redact(message)),
  );
}

/** Stands in for the check's annotations when there is no check. */
export function annotateInLog(findings: Finding[]): void {
  for (const level of SEVERITIES) {
    const shown = findings.filter(({ severity, resolved }) => resolved && severity === level);
    // One of each level is kept for the verdict.
    for (const { path, line, end_line, title, message } of shown.slice(0, MOST_ANNOTATIONS - 1)) {
      const place = {
        file: inert(path),
        startLine: line,
        endLine: end_line,
        title: inert(clip(title, 255)),
      };
      core[level](inert(clip(message, MOST_ANNOTATION_BYTES)), place);
    }
  }
}

/** The last lines of the step, and its colour. */
export function announce({ verdict, reasons, notes, answer }: Report, log: Log): void {
  if (answer) {
    core.startGroup('Answer');
    log.info(clip(answer, MOST_ANSWER_BYTES));
    core.endGroup();
  }
  for (const note of notes) log.notice(note);
  const failed = EXIT_CODES[verdict] !== 0;
  for (const reason of reasons) {
    if (failed) core.error(inert(reason), { title: `Gemini: ${verdict}` });
    else log.notice(reason);
  }
  log.info(`Verdict: ${verdict}`);
  process.exitCode = failed ? core.ExitCode.Failure : core.ExitCode.Success;
}
