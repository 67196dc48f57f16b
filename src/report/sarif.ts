import type { Finding } from './report.js';

const LEVELS = { notice: 'note', warning: 'warning', error: 'error' };
const RULE = { id: 'gemini-review', shortDescription: { text: 'A finding from a Gemini review' } };

/** SARIF reads `[text](target)` in a message as a link, and `{0}` as a placeholder. */
function plain(text: string): string {
  return text.replace(/[[\]\\]/g, '\\$&').replace(/[{}]/g, '$&$&');
}

function toResult(finding: Finding): object {
  const { path, line, end_line: endLine = line, severity, title, message } = finding;
  const uri = path.split('/').map(encodeURIComponent).join('/');
  return {
    ruleId: RULE.id,
    level: LEVELS[severity],
    message: { text: plain(`${title}\n\n${message}`) },
    locations: [
      { physicalLocation: { artifactLocation: { uri }, region: { startLine: line, endLine } } },
    ],
  };
}

/** Code scanning refuses a result without a location, so unresolved findings stay out. */
export function toSarif(findings: Finding[]): object {
  return {
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'gemini-plan-guard', rules: [RULE] } },
        results: findings.filter(({ resolved }) => resolved).map(toResult),
      },
    ],
  };
}
