import * as z from 'zod';
import { buildRequest } from '../../prompt/request.js';
import type { TaskResult } from '../../report/outcome.js';
import type { Finding, Report } from '../../report/report.js';
import { SEVERITIES } from '../../report/verdict.js';
import { Skip } from '../../util/failure.js';
import { reportComment, type Effect } from '../effect.js';
import { zodFormat } from '../formats/json.js';
import type { Task, TaskContext } from '../task.js';
import { locator, type Locate } from './locate.js';
import { renderReview, toInlineComment } from './render.js';

const INSTRUCTIONS = `Review the change below or, where there is none, the code that the request names.
The files you can read already contain the change, and line numbers refer to them. Read enough of the surrounding code to be sure of each finding. Report real defects: wrong behaviour, security holes, data loss, missing tests for risky code. Leave out praise, taste and what a linter would catch. An empty list is a good answer.
Use "error" for what must be fixed before merging, "warning" for a likely problem and "notice" for a small improvement. Give "suggestion" only when it is the exact, indented text that replaces the lines from "line" to "end_line".`;

const STYLE_GUIDE = '.gemini/styleguide.md';

const text = z.string().trim().min(1);
const findingSchema = z.object({
  path: z.string(),
  line: z.int(),
  end_line: z.int().nullish(),
  severity: z.enum(SEVERITIES),
  title: text,
  message: text,
  suggestion: z.string().nullish(),
});
const reviewSchema = z.object({ summary: text, findings: z.array(findingSchema) });

function toFinding(given: z.output<typeof findingSchema>, locate: Locate): Finding {
  const location = locate(given.path, given.line, given.end_line ?? given.line);
  return {
    ...given,
    end_line: given.end_line ?? undefined,
    suggestion: given.suggestion ?? undefined,
    ...location,
    resolved: location !== undefined,
  };
}

function mostSevereFirst(a: Finding, b: Finding): number {
  return SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity);
}

async function run(context: TaskContext): Promise<TaskResult> {
  const { agent, repository, redact } = context;
  const { change } = repository;
  if (change?.files.length === 0) {
    const rest = change.leftOut.length > 0 ? ' outside those that are left out' : '';
    throw new Skip(`There is nothing to review: no file changed${rest}.`);
  }

  const format = zodFormat(reviewSchema, redact);
  const styleGuide = await repository.readRules(STYLE_GUIDE);
  const instructions = { task: INSTRUCTIONS, schema: format.schema, styleGuide };
  const { value, cutShort } = await agent.ask(await buildRequest(context, instructions), format);

  const locate = locator(repository);
  const findings = value.findings.map((given) => toFinding(given, locate)).sort(mostSevereFirst);
  return { answer: renderReview(value.summary, findings), result: value, findings, cutShort };
}

function effects(report: Report, { comment = true }: { comment?: boolean }): Effect[] {
  if (!comment) return [];
  const comments = (report.findings ?? []).filter(({ resolved }) => resolved).map(toInlineComment);
  return [reportComment(report), { kind: 'review', comments }];
}

export const review: Task = {
  name: 'review',
  access: 'read',
  topics: ['change'],
  scope: 'commit',
  ownInputs: ['fail_on'],
  run,
  effects,
};
