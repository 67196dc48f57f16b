import * as z from 'zod';
import { SEVERITIES } from '../report/verdict.js';
import { code, codeBlock } from '../util/text.js';
import { locationOf, type Finding } from '../report/report.js';
import { builtInShape, type Escapers } from './shape.js';
import type { Answer, Locate, Task } from './task.js';

const text = z.string().trim().min(1);
const type = z.object({
  summary: text,
  findings: z.array(
    z.object({
      path: z.string(),
      line: z.int(),
      end_line: z.int().nullish(),
      severity: z.enum(SEVERITIES),
      title: text,
      message: text,
      suggestion: z.string().nullish(),
    }),
  ),
});
type Review = z.output<typeof type>;

const LABELS = { error: '🔴 Error', warning: '🟡 Warning', notice: '🔵 Notice' };

export function findingTitle({ severity, title }: Finding, { safeLine }: Escapers): string {
  return `${LABELS[severity]}: ${safeLine(title)}`;
}

function resolve(given: Review['findings'][number], locate: Locate): Finding {
  const location = locate(given.path, given.line, given.end_line ?? given.line);
  return {
    ...given,
    end_line: given.end_line ?? undefined,
    suggestion: given.suggestion ?? undefined,
    ...location,
    resolved: location !== undefined,
  };
}

function present(review: Review, escapers: Escapers, locate: Locate): Answer {
  const rank = ({ severity }: Finding): number => SEVERITIES.indexOf(severity);
  const findings = review.findings
    .map((finding) => resolve(finding, locate))
    .sort((a, b) => rank(b) - rank(a));
  const sections = findings.flatMap((finding) => [
    `#### ${findingTitle(finding, escapers)}`,
    code(locationOf(finding)) + (finding.resolved ? '' : ' (**unresolved**: no such file or line)'),
    escapers.safeMarkdown(finding.message),
    ...(finding.suggestion ? ['Suggested replacement:', codeBlock(finding.suggestion)] : []),
  ]);
  return { findings, markdown: [escapers.safeMarkdown(review.summary), ...sections].join('\n\n') };
}

export const review: Task = {
  name: 'review',
  instructions: `Review the change below or, where there is none, the code that the request names.
The files you can read already contain the change, and line numbers refer to them. Read enough of the surrounding code to be sure of each finding. Report real defects: wrong behaviour, security holes, data loss, missing tests for risky code. Leave out praise, taste and what a linter would catch. An empty list is a good answer.
Use "error" for what must be fixed before merging, "warning" for a likely problem and "notice" for a small improvement. Give "suggestion" only when it is the exact, indented text that replaces the lines from "line" to "end_line".`,
  worksOn: ['change'],
  shape: builtInShape(type, present),
  comments: true,
  reviews: true,
};
