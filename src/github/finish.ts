import { reasonsOf } from '../util/failure.js';
import type { Log } from '../util/log.js';
import type { Outcome } from '../pipeline/conclude.js';
import { withFault, type Report } from '../report/report.js';
import { annotateInLog, announce, mask } from './announce.js';
import { writeOutputs, writeSummary, writeVerdict } from './outputs.js';
import type { Session } from './session.js';

export interface Step {
  temp: string;
  secrets: string[];
  log: Log;
  warnings: string[];
  /** Undefined when the run ended before it was admitted. */
  session?: Session;
}

/** A result that later steps cannot get is no success. */
async function handOver(outcome: Outcome, { temp, log }: Step): Promise<Report> {
  try {
    await writeOutputs(outcome, temp, log);
    return outcome.report;
  } catch (error) {
    const report = withFault(outcome.report, reasonsOf(error));
    // The same fault may stop these too. The log and the check still tell.
    await writeSummary(report)
      .then(() => writeVerdict(report))
      .catch(() => undefined);
    return report;
  }
}

/** Report first, fail last: the files and outputs, then GitHub, then the step's colour. */
export async function finish(outcome: Outcome, step: Step): Promise<void> {
  mask(step.secrets);
  const report = await handOver(outcome, step);
  const annotated = await step.session?.publish(report);
  announce(report, step.warnings);
  if (!annotated) annotateInLog(report.findings ?? []);
}
