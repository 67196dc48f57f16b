import { rmSync } from 'node:fs';
import { mkdtemp, realpath, statfs } from 'node:fs/promises';
import path from 'node:path';
import { DISK_FULL, messageOf } from '../util/failure.js';
import { KIB } from '../util/text.js';
import { withFault } from '../report/report.js';
import type { Outcome } from './conclude.js';
import type { Job } from './job.js';

/** Gives `work` a folder for the snapshot, the private homes and the store, and then removes it. */
export async function inScratch(
  { folders: { temp }, log }: Job,
  work: (scratch: string) => Promise<Outcome>,
): Promise<Outcome> {
  const scratch = await mkdtemp(path.join(await realpath(temp), 'gemini-plan-guard-scratch-'));
  try {
    const outcome = await work(scratch);
    if (outcome.report.verdict !== 'error') return outcome;
    // On a full disk, git and the CLI fail in ways that do not name the cause.
    const { blocks, bavail, bsize } = await statfs(scratch);
    return blocks > 0 && bavail * bsize < 64 * KIB
      ? { report: withFault(outcome.report, [DISK_FULL]) }
      : outcome;
  } finally {
    try {
      rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
    } catch (error) {
      // The verdict stands either way.
      log.warning(`The scratch folder could not be removed (${messageOf(error)}): delete it.`);
    }
  }
}
