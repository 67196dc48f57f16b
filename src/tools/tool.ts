import * as z from 'zod';
import type { ReadItem } from '../prompt/subject.js';
import type { UntrustedText } from '../prompt/untrusted.js';
import type { Repository } from '../repository/repository.js';
import { KIB } from '../util/text.js';

/** The name of our own MCP server in the CLI's settings. */
export const SERVER_NAME = 'repo';

/** Gemini CLI cuts a result at 40,000 characters. A longer one goes into a file instead. */
export const MAX_RESULT_BYTES = 32 * KIB;

export interface ToolContext {
  repository: Repository;
  readItem?: ReadItem;
  untrusted: UntrustedText;
}

/** The model reads the result, or the message of what is thrown. */
type Run<Input> = (input: Input, signal: AbortSignal) => Promise<string>;

/** A read-only function of ours. */
export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  name: string;
  description: string;
  input: Input;
  /** Undefined where the tool is of no use, since every tool on offer costs tokens in every request. */
  bind(context: ToolContext): Run<z.output<Input>> | undefined;
}

/** A tool as the CLI gets it: one of ours, or one that we pass through to a remote server. */
export interface ServedTool {
  server: string;
  name: string;
  description?: string;
  inputSchema: { type: 'object' };
  run: Run<Record<string, unknown>>;
}

/** The name under which the CLI offers a tool to the model. */
export function qualifiedName({
  server = SERVER_NAME,
  name,
}: {
  server?: string;
  name: string;
}): string {
  return `mcp_${server}_${name}`;
}

/** The JSON Schema of `type`, as text. Its dialect and the bounds of a safe integer would only cost tokens. */
export function schemaOf(type: z.ZodType): string {
  return JSON.stringify(z.toJSONSchema(type, { io: 'input' }), (key, value: unknown) =>
    ['$schema', 'minimum', 'maximum'].includes(key) ? undefined : value,
  );
}

export function bindTools(tools: Tool[], context: ToolContext): ServedTool[] {
  return tools.flatMap((tool) => {
    const run = tool.bind(context);
    if (!run) return [];
    const { name, description, input } = tool;
    const inputSchema = JSON.parse(schemaOf(input)) as ServedTool['inputSchema'];
    const checked: ServedTool['run'] = (args, signal) => run(input.parse(args), signal);
    return { server: SERVER_NAME, name, description, inputSchema, run: checked };
  });
}
