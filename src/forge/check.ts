// What the check on a commit says. Teams require it, so it must end, and never be wrongly green.
import { headline, type Presentation } from '../report/page.js';
import type { Verdict } from '../report/verdict.js';
import { settle } from '../util/async.js';
import { MAX_CHECK_BYTES, type CheckResult, type Checks, type Conclusion } from './forge.js';
import { Gate } from './gate.js';

const CONCLUSIONS: Record<Verdict, Conclusion> = {
  passed: 'success',
  skipped: 'skipped',
  findings: 'failure',
  violation: 'failure',
  error: 'failure',
};

/**
 * Branch protection lets a pull request be merged on the first three. A review that was missing is
 * no longer missing once there proves to be nothing to review.
 */
const NO_FAILURE = ['success', 'neutral', 'skipped', 'action_required'];

export interface CheckOptions {
  runUrl: string;
  /** A commit status says the same as the check. */
  isGate?: boolean;
}

/** GitHub replaces the link of a workflow's checks, so the text links to the run. */
function describe(
  { report, page }: Presentation,
  runUrl: string,
  remark = '',
): CheckResult['text'] {
  const footer = `\n\n${remark}[View the run](${runUrl})`;
  const summary = page(MAX_CHECK_BYTES - Buffer.byteLength(footer)) + footer;
  return { title: headline(report), summary };
}

/** For a run that was not allowed to review. It leaves any other run's result as it is. */
export async function reportMissingReview(
  checks: Checks,
  presentation: Presentation,
  { runUrl, isGate }: CheckOptions,
): Promise<void> {
  if ((await checks.list()).length > 0) return;
  const remark = 'This commit has not been reviewed. ';
  await checks.create({
    conclusion: 'action_required',
    text: describe(presentation, runUrl, remark),
  });
  if (isGate) await checks.setGate('failure', remark);
}

/** This run's own check. */
export class Check {
  private constructor(
    private readonly checks: Checks,
    private readonly runUrl: string,
    private readonly id: Promise<number>,
    readonly gate?: Gate,
  ) {}

  /** Shows the check as in progress, without holding up the run. */
  static open(checks: Checks, { runUrl, isGate }: CheckOptions): Check {
    const id = checks.create();
    // `complete` reports a failure.
    void settle(id);
    return new Check(checks, runUrl, id, isGate ? Gate.open(checks) : undefined);
  }

  async complete(presentation: Presentation, conclusion: Conclusion): Promise<void> {
    const { report, annotations } = presentation;
    const id = await this.id;
    const staysRed = report.verdict === 'skipped' && conclusion === 'failure';
    try {
      const remark = staysRed ? 'An earlier run on this commit failed. ' : '';
      const text = describe(presentation, this.runUrl, remark);
      await this.checks.complete(id, { conclusion, text, annotations });
    } catch (error) {
      // The text may be what failed, here or at the forge. The check must still end.
      await this.checks.complete(id, { conclusion });
      throw error;
    }
  }

  async seal(digest: string): Promise<void> {
    await this.checks.seal(await this.id, digest);
  }

  async conclusionOf(verdict: Verdict, isCancelled: boolean): Promise<Conclusion> {
    if (isCancelled && verdict === 'error') return 'cancelled';
    // The newest run of a check is the one that counts, so a skip must not cover up a failure.
    const hidesFailure = verdict === 'skipped' && (await this.#hasFailedBefore().catch(() => true));
    return hidesFailure ? 'failure' : CONCLUSIONS[verdict];
  }

  async #hasFailedBefore(): Promise<boolean> {
    const earlier = (await this.checks.list()).find(({ conclusion }) => conclusion);
    return earlier?.conclusion !== undefined && !NO_FAILURE.includes(earlier.conclusion);
  }
}
