// The commit status that teams require. GitHub may never count a check that was made with a workflow's
// token, since it files the check under any run of that commit, and only a workflow's latest run counts.
import { settle } from '../util/async.js';
import type { Checks, Conclusion, GateState } from './forge.js';

const STATES: Record<Conclusion, GateState> = {
  success: 'success',
  skipped: 'success',
  failure: 'failure',
  action_required: 'failure',
  cancelled: 'error',
};

export class Gate {
  private constructor(
    private readonly checks: Checks,
    private readonly pending: Promise<unknown>,
  ) {}

  /** An earlier run's green must not last while the commit is judged again. */
  static open(checks: Checks): Gate {
    // `decide` reports a failure.
    return new Gate(checks, settle(checks.setGate('pending', 'Gemini is at work.')));
  }

  async decide(conclusion: Conclusion, description: string): Promise<void> {
    await this.pending;
    await this.checks.setGate(STATES[conclusion], description);
  }
}
