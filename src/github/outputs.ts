import { appendFile, mkdtemp, writeFile } from 'node:fs/promises';
import path from 'node:path';
import * as core from '@actions/core';
import type { Log } from '../util/log.js';
import { KIB, MIB } from '../util/text.js';
import type { Outcome } from '../pipeline/conclude.js';
import { renderJobSummary } from '../report/page.js';
import type { Report } from '../report/report.js';
import { fit } from '../report/safe-markdown.js';
import { toSarif } from '../report/sarif.js';

/** The runner drops a larger summary whole. */
const MOST_SUMMARY_BYTES = MIB - KIB;
/** A job's outputs share 1 MB, counted as UTF-16, and two of ours can be long. */
const MOST_OUTPUT_BYTES = 240_000;

/** Writes the files, the job summary and the step's outputs. The verdict goes last. */
export async function writeOutputs(
  { report, patch, transcript }: Outcome,
  temp: string,
  log: Log,
): Promise<void> {
  const folder = await mkdtemp(path.join(temp, 'gemini-plan-guard-report-'));
  const save = async (name: string, content: string | Buffer): Promise<string> => {
    await writeFile(path.join(folder, name), content);
    return path.join(folder, name);
  };
  const patchFile = patch && (await save('changes.patch', patch));
  const transcriptFile = transcript && (await save('transcript.md', transcript));
  const sarifFile =
    report.findings && (await save('findings.sarif', JSON.stringify(toSarif(report.findings))));
  const reportFile = await save('report.json', JSON.stringify({ ...report, patchFile }, null, 2));
  await writeSummary(report);

  const result = JSON.stringify(report.result) as string | undefined;
  const resultFits = Buffer.byteLength(result ?? '') <= MOST_OUTPUT_BYTES;
  if (!resultFits)
    log.warning('The answer is too large for the `result` output: read it from `report_file`.');
  core.setOutput(
    'summary',
    fit(report.answer, MOST_OUTPUT_BYTES, (text) => text),
  );
  core.setOutput('result', resultFits ? result : '');
  core.setOutput('total_tokens', report.tokens.total);
  core.setOutput('report_file', reportFile);
  core.setOutput('transcript_file', transcriptFile);
  core.setOutput('sarif_file', sarifFile);
  core.setOutput('patch_file', patchFile);
  writeVerdict(report);
}

export async function writeSummary(report: Report): Promise<void> {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (file) await appendFile(file, `${renderJobSummary(report, MOST_SUMMARY_BYTES)}\n`);
}

export function writeVerdict({ verdict, reasons }: Report): void {
  core.setOutput('error', verdict === 'skipped' ? '' : reasons.join('\n'));
  core.setOutput('verdict', verdict);
}
