import { buildRequest } from '../prompt/request.js';
import type { TaskResult } from '../report/outcome.js';
import { codeBlock } from '../util/text.js';
import { postAnswer } from './effect.js';
import { jsonFormat } from './formats/json.js';
import { markdown } from './formats/markdown.js';
import { compileSchema } from './formats/output-schema.js';
import type { Task, TaskContext } from './task.js';

const INSTRUCTIONS = 'Answer the request below.';
const TITLE = "💬 Gemini's answer";

async function askForMarkdown(context: TaskContext): Promise<TaskResult> {
  const request = await buildRequest(context, INSTRUCTIONS);
  const { value, cutShort } = await context.agent.ask(request, markdown);
  return { title: TITLE, answer: value, cutShort };
}

async function askForJson(context: TaskContext, outputSchema: string): Promise<TaskResult> {
  const { schema, validate } = await compileSchema(outputSchema);
  const request = await buildRequest(context, INSTRUCTIONS, schema);
  const format = jsonFormat(schema, validate, context.redact);
  const { value, cutShort } = await context.agent.ask(request, format);
  return {
    title: TITLE,
    answer: codeBlock(JSON.stringify(value, null, 2), 'json'),
    result: value,
    cutShort,
  };
}

export const ask: Task = {
  name: 'ask',
  access: 'read',
  topics: [],
  scope: 'request',
  ownInputs: ['output_schema'],
  run: (context) =>
    context.outputSchema ? askForJson(context, context.outputSchema) : askForMarkdown(context),
  effects: (report, inputs) => postAnswer(report, inputs, false),
};
