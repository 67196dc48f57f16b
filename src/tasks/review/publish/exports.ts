// A review's findings for other tools: as SARIF, and as GitLab's Code Quality report.
// https://docs.github.com/code-security/code-scanning/integrating-with-code-scanning/sarif-support-for-code-scanning
import { encodePath } from '../../../util/paths.js';
import { withOccurrences, type Finding } from '../finding.js';

const LEVELS = { notice: 'note', warning: 'warning', error: 'error' };
const HELP =
  'A language model reported this while it reviewed the code, and it can be wrong. Check the case that it describes, and then fix the code or dismiss the alert.';
const RULE = {
  id: 'gemini-review',
  name: 'GeminiReview',
  shortDescription: { text: 'A finding from a Gemini review' },
  fullDescription: { text: 'A defect that Gemini found in a read-only review of the code.' },
  help: { text: HELP, markdown: HELP },
};

/** SARIF reads `[text](target)` in a message as a link, and `{0}` as a placeholder. */
function plain(text: string): string {
  return text.replace(/[[\]\\]/g, '\\$&').replace(/[{}]/g, '$&$&');
}

function toResult([finding, occurrence]: [Finding, number]): object {
  const { path, line, end_line: endLine = line, end_column: endColumn = 1 } = finding;
  const uri = encodePath(path);
  const region = { startLine: line, startColumn: 1, endLine, endColumn };
  return {
    ruleId: RULE.id,
    level: LEVELS[finding.severity],
    message: { text: plain(`${finding.title}\n\n${finding.message}`) },
    locations: [{ physicalLocation: { artifactLocation: { uri }, region } }],
    partialFingerprints: { primaryLocationLineHash: `${finding.fingerprint}:${occurrence}` },
  };
}

/** Code scanning refuses a result without a location, so a finding needs a file that still exists. */
export function toSarif(findings: Finding[]): object {
  const placed = findings.filter(({ resolved, deleted }) => resolved && !deleted);
  const results = withOccurrences(placed).map(toResult);
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'gemini-plan-guard', rules: [RULE] } }, results }],
  };
}

// https://docs.gitlab.com/ci/testing/code_quality/#code-quality-report-format
const GITLAB_SEVERITIES = { notice: 'minor', warning: 'major', error: 'critical' };

/** GitLab shows only one of the findings that share a fingerprint. */
export function toCodeQuality(findings: Finding[]): object[] {
  return withOccurrences(findings).map(([finding, occurrence]) => ({
    description: `${finding.title}: ${finding.message}`,
    check_name: 'gemini-review',
    fingerprint: `${finding.fingerprint ?? `${finding.path}:${finding.line}`}:${occurrence}`,
    severity: GITLAB_SEVERITIES[finding.severity],
    location: { path: finding.path, lines: { begin: Math.max(1, finding.line) } },
  }));
}
