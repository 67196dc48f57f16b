import * as z from 'zod';
import { buildRequest } from '../prompt/request.js';
import { safeLine, safeMarkdown } from '../report/safe-markdown.js';
import { code, count } from '../util/text.js';
import { zodFormat } from './formats/json.js';
import type { Task } from './task.js';

const INSTRUCTIONS = `Write an implementation plan for the work described below.
Read the code that it touches first. Give ordered steps that a developer new to this code could follow, each naming its files and how to test it. Put what could go wrong under "risks". Where a decision is open, plan for the likeliest choice and record it under "questions". If you have posted a plan before, give the whole plan again, changed as was asked since.`;

const text = z.string().trim().min(1);
const strings = z.array(z.string()).default([]);
const planSchema = z.object({
  summary: text,
  steps: z.array(z.object({ title: text, detail: z.string(), files: strings })).min(1),
  risks: strings,
  questions: strings,
});

type Plan = z.output<typeof planSchema>;

function section(title: string, items: string[]): string[] {
  if (items.length === 0) return [];
  return [`### ${title}`, items.map((item) => `- ${safeLine(item)}`).join('\n')];
}

function render({ summary, steps, risks, questions }: Plan): string {
  const stepBlocks = steps.flatMap(({ title, detail, files }, index) => [
    `### ${index + 1}. ${safeLine(title)}`,
    safeMarkdown(detail),
    files.length > 0 ? `Files: ${files.map(code).join(', ')}` : '',
  ]);
  const blocks = [
    safeMarkdown(summary),
    ...stepBlocks,
    ...section('Risks', risks),
    ...section('Open questions', questions),
  ];
  return blocks.filter(Boolean).join('\n\n');
}

export const plan: Task<object, { result: Plan }> = {
  name: 'plan',
  access: 'read',
  worksOn: ['issue', 'change', 'prompt'],
  isDefaultFor: 'issue',
  inputs: {},
  // On an issue, the task is a plan anyway, and a new plan must not replace the one that it amends.
  commands: [{ name: 'plan', isBareOn: 'issue' }],
  async run(context) {
    const format = zodFormat(planSchema, context.redact);
    const request = await buildRequest(context, INSTRUCTIONS, format.schema);
    const { value, cutShort } = await context.agent.ask(request, format);
    const title = `📋 A plan in ${count(value.steps.length, 'step')}`;
    return { title, answer: render(value), fields: { result: value }, cutShort };
  },
  publish: (_, publisher) => publisher.answer({ byDefault: true }),
};
