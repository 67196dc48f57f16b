import { checkExists, loadText, type TextSource } from '../config/text-inputs.js';
import { text } from '../config/values.js';
import { buildRequest } from '../prompt/request.js';
import type { TaskResult } from '../report/outcome.js';
import { codeBlock } from '../util/text.js';
import { jsonFormat } from './formats/json.js';
import { markdown } from './formats/markdown.js';
import { compileSchema } from './formats/output-schema.js';
import type { Task, TaskContext } from './task.js';

const INSTRUCTIONS = 'Answer the request below.';
const TITLE = "💬 Gemini's answer";

interface AskInput {
  output_schema: string | undefined;
}

interface AskResult {
  /** The answer, if it had to match a schema. */
  result?: unknown;
}

function schemaSource({ output_schema: given }: AskInput): TextSource | undefined {
  if (!given) return undefined;
  const isInline = /^[{[]/.test(given);
  return isInline
    ? { kind: 'text', text: given }
    : { kind: 'file', input: 'output_schema', path: given };
}

async function askForMarkdown(context: TaskContext): Promise<TaskResult<AskResult>> {
  const request = await buildRequest(context, INSTRUCTIONS);
  const { value, cutShort } = await context.agent.ask(request, markdown);
  return { title: TITLE, answer: value, fields: {}, cutShort };
}

async function askForJson(
  context: TaskContext,
  schemaText: string,
): Promise<TaskResult<AskResult>> {
  const { schema, validate } = await compileSchema(schemaText);
  const request = await buildRequest(context, INSTRUCTIONS, schema);
  const format = jsonFormat(schema, validate, context.redact);
  const { value, cutShort } = await context.agent.ask(request, format);
  const answer = codeBlock(JSON.stringify(value, null, 2), 'json');
  return { title: TITLE, answer, fields: { result: value }, cutShort };
}

export const ask: Task<AskInput, AskResult> = {
  name: 'ask',
  access: 'read',
  worksOn: ['prompt'],
  isDefaultFor: 'prompt',
  inputs: {
    output_schema: text.optional().describe('JSON Schema for the answer, inline or a path'),
  },
  async validate(input, occasion) {
    const source = schemaSource(input);
    checkExists(source, occasion);
    if (source?.kind === 'text') await compileSchema(source.text);
  },
  commands: [],
  async run(context) {
    const { input, job, repository } = context;
    const schema = await loadText(schemaSource(input), job.occasion.workspace, repository);
    return schema ? askForJson(context, schema) : askForMarkdown(context);
  },
  publish: (_, publisher) => publisher.answer({ byDefault: false }),
};
