import { appendFile, mkdtemp, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Paths } from '../../flow/host.js';
import { withoutMarkers } from '../../forge/marker.js';
import type { Files } from '../../report/outcome.js';
import { renderJobSummary, type Presentation } from '../../report/page.js';
import type { Report } from '../../report/report.js';
import { fit } from '../../report/safe-markdown.js';
import { once } from '../../util/async.js';
import { reasonsOf } from '../../util/failure.js';
import type { Log } from '../../util/log.js';
import { KIB, MIB } from '../../util/text.js';
import type { Runner } from './runner.js';

/** The runner drops a larger summary whole. */
const MAX_SUMMARY_BYTES = MIB - KIB;
/** A job's outputs share 1 MB, counted as UTF-16, and two of ours can be long. */
const MAX_OUTPUT_BYTES = 240_000;

/** What the job's later steps get: files, the step's outputs and the job summary. */
export class Outputs {
  readonly #folder: () => Promise<string>;
  /** By the name of the output that gives each. */
  #paths: Paths = {};

  /** `names` has the file name for each output that is a file. */
  constructor(
    private readonly names: Record<string, string>,
    temp: string,
    private readonly runner: Runner,
    private readonly log: Log,
  ) {
    this.#folder = once(() => mkdtemp(path.join(temp, 'gemini-plan-guard-report-')));
  }

  /** Replaces what was saved before, so that no output names a file of a result that was given up. */
  async save(files: Files): Promise<Paths> {
    await this.#folder();
    this.#paths = {};
    for (const [output, name] of Object.entries(this.names)) {
      const content = files[output];
      if (content) this.#paths[output] = await this.#saveAs(name, content);
    }
    return this.#paths;
  }

  /** Writes as much as it can, and returns why anything is missing. */
  async write({ report, page }: Presentation): Promise<string[]> {
    const saveReport = async (): Promise<void> => {
      this.#paths.report_file = await this.#saveAs('report.json', JSON.stringify(report, null, 2));
    };
    const writeSummary = async (): Promise<void> => {
      const file = this.runner.env.GITHUB_STEP_SUMMARY;
      if (file) await appendFile(file, `${renderJobSummary(report, page, MAX_SUMMARY_BYTES)}\n`);
    };
    const failures = new Set<string>();
    for (const step of [saveReport, writeSummary, () => this.#setOutputs(report)]) {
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
    const core = await this.runner.core();
    const json = result === undefined ? '' : withoutMarkers(JSON.stringify(result));
    const jsonFits = Buffer.byteLength(json) <= MAX_OUTPUT_BYTES;
    if (!jsonFits) {
      this.log.warning(
        'The answer is too large for the `result` output: read it from `report_file`.',
      );
    }
    const fileOutputs = ['report_file', ...Object.keys(this.names)].map(
      (name) => [name, this.#paths[name] ?? ''] as const,
    );
    const outputs = {
      summary: fit(withoutMarkers(answer), MAX_OUTPUT_BYTES, (text) => text),
      result: jsonFits ? json : '',
      total_tokens: tokens.total,
      ...Object.fromEntries(fileOutputs),
      error: verdict === 'skipped' ? '' : reasons.join('\n'),
      verdict,
    };
    for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
  }
}
