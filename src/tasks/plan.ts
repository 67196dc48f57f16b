import * as z from 'zod';
import { code } from '../util/text.js';
import { builtInShape, type Escapers } from './shape.js';
import type { Answer, Task } from './task.js';

const text = z.string().trim().min(1);
const strings = z.array(z.string()).default([]);
const type = z.object({
  summary: text,
  steps: z.array(z.object({ title: text, detail: z.string(), files: strings })).min(1),
  risks: strings,
  questions: strings,
});

function present(plan: z.output<typeof type>, { safeLine, safeMarkdown }: Escapers): Answer {
  const section = (title: string, items: string[]): string[] =>
    items.length > 0 ? [`### ${title}`, items.map((item) => `- ${safeLine(item)}`).join('\n')] : [];
  const steps = plan.steps.flatMap(({ title, detail, files }, index) => [
    `### ${index + 1}. ${safeLine(title)}`,
    safeMarkdown(detail),
    files.length > 0 ? `Files: ${files.map(code).join(', ')}` : '',
  ]);
  const parts = [
    safeMarkdown(plan.summary),
    ...steps,
    ...section('Risks', plan.risks),
    ...section('Open questions', plan.questions),
  ];
  return { markdown: parts.filter(Boolean).join('\n\n') };
}

export const plan: Task = {
  name: 'plan',
  instructions: `Write an implementation plan for the work described below.
Read the code that it touches first. Give ordered steps that a developer new to this code could follow, each naming its files and how to test it. Put what could go wrong under "risks". Where a decision is open, plan for the likeliest choice and record it under "questions".`,
  worksOn: ['issue', 'change'],
  shape: builtInShape(type, present),
  comments: true,
};
