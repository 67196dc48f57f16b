import * as core from '@actions/core';
import { EXIT_CODES, SEVERITIES } from '../report/verdict.js';
import { inert } from '../util/log.js';
import { SHORTEST_SECRET } from '../util/redact.js';
import { clip, KIB } from '../util/text.js';
import type { Finding, Report } from '../report/report.js';

/** The runner shows no more than this many annotations of each level for a step. */
const MOST_ANNOTATIONS = 10;
const MOST_ANNOTATION_BYTES = 4_000;
const MOST_ANSWER_BYTES = 64 * KIB;

/** Our own lines are redacted already. This covers the job's later steps. */
export function mask(secrets: string[]): void {
  for (const secret of secrets) if (secret.length >= SHORTEST_SECRET) core.setSecret(secret);
}

/** The last lines of the step, and its colour. */
export function announce({ verdict, reasons, notes, answer }: Report, warnings: string[]): void {
  if (answer) {
    core.startGroup('Answer');
    core.info(inert(clip(answer, MOST_ANSWER_BYTES)));
    core.endGroup();
  }
  for (const warning of warnings) core.warning(warning);
  for (const note of notes) core.notice(inert(note));
  const failed = EXIT_CODES[verdict] !== 0;
  for (const reason of reasons) {
    core[failed ? 'error' : 'notice'](inert(reason), { title: `Gemini: ${verdict}` });
  }
  core.info(`Verdict: ${verdict}`);
  process.exitCode = failed ? core.ExitCode.Failure : core.ExitCode.Success;
}

/** Stands in for the check's annotations when there is no check. */
export function annotateInLog(findings: Finding[]): void {
  for (const level of SEVERITIES) {
    const shown = findings.filter(({ severity, resolved }) => resolved && severity === level);
    for (const { path, line, end_line, title, message } of shown.slice(0, MOST_ANNOTATIONS)) {
      const place = { file: inert(path), startLine: line, endLine: end_line };
      core[level](inert(clip(message, MOST_ANNOTATION_BYTES)), {
        ...place,
        title: inert(clip(title, 255)),
      });
    }
  }
}
