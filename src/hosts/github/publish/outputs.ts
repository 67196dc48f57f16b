import { appendFile, mkdtemp, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Files } from '../../../report/outcome.js';
import { renderJobSummary } from '../../../report/page.js';
import type { Report } from '../../../report/report.js';
import { fit } from '../../../report/safe-markdown.js';
import { once } from '../../../util/async.js';
import { reasonsOf } from '../../../util/failure.js';
import type { Log } from '../../../util/log.js';
import { KIB, MIB } from '../../../util/text.js';
import { withoutMarkers } from '../marker.js';

/** The runner drops a larger summary whole. */
const MAX_SUMMARY_BYTES = MIB - KIB;
/** A job's outputs share 1 MB, counted as UTF-16, and two of ours can be long. */
const MAX_OUTPUT_BYTES = 240_000;

async function writeSummary(report: Report): Promise<void> {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (file) await appendFile(file, `${renderJobSummary(report, MAX_SUMMARY_BYTES)}\n`);
}

/** What the job's later steps get: files, the step's outputs and the job summary. */
export class Outputs {
  readonly #folder: () => Promise<string>;
  /** By the name of the output that gives each. */
  readonly #files = { report_file: '', transcript_file: '', sarif_file: '', patch_file: '' };

  constructor(
    temp: string,
    private readonly log: Log,
  ) {
    this.#folder = once(() => mkdtemp(path.join(temp, 'gemini-plan-guard-report-')));
  }

  /** Returns the patch's path. */
  async save({ patch, sarif, transcript }: Files): Promise<string | undefined> {
    await this.#folder();
    if (transcript) this.#files.transcript_file = await this.#saveAs('transcript.md', transcript);
    if (sarif) this.#files.sarif_file = await this.#saveAs('findings.sarif', sarif);
    if (patch) this.#files.patch_file = await this.#saveAs('changes.patch', patch);
    return this.#files.patch_file || undefined;
  }

  /** Writes as much as it can, and returns why anything is missing. */
  async write(report: Report): Promise<string[]> {
    const saveReport = async (): Promise<void> => {
      this.#files.report_file = await this.#saveAs('report.json', JSON.stringify(report, null, 2));
    };
    const failures = new Set<string>();
    for (const step of [saveReport, () => writeSummary(report), () => this.#setOutputs(report)]) {
      await step().catch((error: unknown) => failures.add(reasonsOf(error).join(' ')));
    }
    return [...failures];
  }

  async #saveAs(name: string, content: string | Buffer): Promise<string> {
    const file = path.join(await this.#folder(), name);
    await writeFile(file, content);
    return file;
  }

  /** The verdict goes last, so a step that sees it has all the rest. */
  async #setOutputs({ verdict, reasons, answer, result, tokens }: Report): Promise<void> {
    const core = await import('@actions/core');
    const json = result === undefined ? '' : withoutMarkers(JSON.stringify(result));
    const jsonFits = Buffer.byteLength(json) <= MAX_OUTPUT_BYTES;
    if (!jsonFits) {
      this.log.warning(
        'The answer is too large for the `result` output: read it from `report_file`.',
      );
    }
    const outputs = {
      summary: fit(withoutMarkers(answer), MAX_OUTPUT_BYTES, (text) => text),
      result: jsonFits ? json : '',
      total_tokens: tokens.total,
      ...this.#files,
      error: verdict === 'skipped' ? '' : reasons.join('\n'),
      verdict,
    };
    for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
  }
}
