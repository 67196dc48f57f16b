import type * as z from 'zod';
import type { Repository } from '../repository/repository.js';

/** The name of our MCP server in the CLI's settings. */
export const SERVER_NAME = 'repo';

/** A read-only function that we serve to the model. */
export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  name: string;
  description: string;
  input: Input;
  /** A sentence for the system prompt. */
  advice?: string;
  /** Every tool on offer costs tokens in every request. */
  isUseful(repository: Repository): boolean;
  /** The model reads the result, or the message of what is thrown. */
  run(input: z.output<Input>, repository: Repository, signal: AbortSignal): Promise<string>;
}

/** The name under which the CLI offers a tool to the model. */
export function qualifiedName({ name }: Pick<Tool, 'name'>): string {
  return `mcp_${SERVER_NAME}_${name}`;
}
