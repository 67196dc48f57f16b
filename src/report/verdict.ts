export const EXIT_CODES = { passed: 0, skipped: 0, violation: 1, findings: 1, error: 2 };
export type Verdict = keyof typeof EXIT_CODES;

/** From least to most severe. */
export const SEVERITIES = ['notice', 'warning', 'error'] as const;
export type Severity = (typeof SEVERITIES)[number];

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
  /** What the task has against a result that is otherwise good. */
  objection?: Judgement;
}

export function judge({ violations, gaps, failures, isSkipped, objection }: Facts): Judgement {
  if (violations.length > 0) return { verdict: 'violation', reasons: violations };
  if (failures.length > 0) return { verdict: isSkipped ? 'skipped' : 'error', reasons: failures };
  if (gaps.length > 0) return { verdict: 'error', reasons: gaps };
  return objection ?? { verdict: 'passed', reasons: [] };
}
