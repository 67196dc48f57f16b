// https://docs.gitlab.com/ci/testing/code_quality/#code-quality-report-format
import { withOccurrences, type Finding } from './report.js';

const SEVERITIES = { notice: 'minor', warning: 'major', error: 'critical' };

/** GitLab shows only one of the findings that share a fingerprint. */
export function toCodeQuality(findings: Finding[]): object[] {
  return withOccurrences(findings).map(([finding, occurrence]) => ({
    description: `${finding.title}: ${finding.message}`,
    check_name: 'gemini-review',
    fingerprint: `${finding.fingerprint ?? `${finding.path}:${finding.line}`}:${occurrence}`,
    severity: SEVERITIES[finding.severity],
    location: { path: finding.path, lines: { begin: Math.max(1, finding.line) } },
  }));
}
