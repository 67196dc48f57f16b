import { KIB } from '../util/text.js';
import type { UntrustedText } from './untrusted.js';

/** Shared by all the jobs of a run. */
const INLINE_BYTES = 64 * KIB;

export interface FailedJob {
  name: string;
  failedSteps: string[];
  /** The failing part of its log. */
  log: string;
}

/** The run of another workflow that this one follows. A fork's code may have written all of it. */
export interface WorkflowRun {
  name: string;
  conclusion: string;
  commit: string;
  jobs: FailedJob[];
}

export function describeRun({ jobs, ...run }: WorkflowRun, untrusted: UntrustedText): string[] {
  const blocks = [untrusted.mark('workflow run that has ended', JSON.stringify(run))];
  // The jobs of a matrix mostly fail alike, so the first few are enough to start with.
  let room = INLINE_BYTES;
  for (const { log, ...job } of jobs) {
    const text = `${JSON.stringify(job)}\n${log}`;
    blocks.push(untrusted.markOrAttach('log of a failed job', text, room));
    room -= Buffer.byteLength(text);
  }
  return blocks;
}
