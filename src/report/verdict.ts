import { count } from '../util/text.js';

export const EXIT_CODES = { passed: 0, skipped: 0, violation: 1, findings: 1, error: 2 };
export type Verdict = keyof typeof EXIT_CODES;

/** From least to most severe. */
export const SEVERITIES = ['notice', 'warning', 'error'] as const;
export type Severity = (typeof SEVERITIES)[number];
export type FailOn = Severity | 'never';

export interface Judgement {
  verdict: Verdict;
  reasons: string[];
}

export interface Facts {
  violations: string[];
  /** Evidence that a green verdict needs, and that is missing. */
  gaps: string[];
  /** Why there is no complete answer. Empty when there is one. */
  failures: string[];
  /** The failures are only the reasons for not running. */
  isSkipped: boolean;
  severities: Severity[];
  failOn: FailOn;
  cutShort?: boolean;
}

export function judge(facts: Facts): Judgement {
  const { violations, gaps, failures, isSkipped, severities, failOn, cutShort } = facts;
  if (violations.length > 0) return { verdict: 'violation', reasons: violations };
  if (failures.length > 0) return { verdict: isSkipped ? 'skipped' : 'error', reasons: failures };
  if (gaps.length > 0) return { verdict: 'error', reasons: gaps };

  const failing = failOn === 'never' ? [] : SEVERITIES.slice(SEVERITIES.indexOf(failOn));
  const reached = severities.filter((severity) => failing.includes(severity)).length;
  if (reached === 0 && cutShort && failOn !== 'never') {
    const reason = `The review is incomplete, so it cannot show that nothing reaches \`fail_on: ${failOn}\`.`;
    return { verdict: 'error', reasons: [reason] };
  }
  if (reached === 0) return { verdict: 'passed', reasons: [] };
  const reason = `${count(reached, 'finding')} reached \`fail_on: ${failOn}\`.`;
  return { verdict: 'findings', reasons: [reason] };
}
