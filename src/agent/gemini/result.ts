import * as z from 'zod';
import type { ToolUse } from '../../report/report.js';
import { totalCalls } from '../audit/tools.js';
import { tryJson } from '../../util/text.js';

/** What `gemini -o json` prints. */
export interface CliResult {
  response?: string;
  /** Undefined unless `stats.tools.byName` is there and adds up. */
  tools?: ToolUse[];
  error?: { type?: string; message: string; code?: unknown };
  warnings: string[];
}

const amount = z.int().nonnegative();
const counts = z.object({ count: amount.optional(), success: amount, fail: amount });
const stats = z.object({
  tools: z.object({ totalCalls: amount.optional(), byName: z.record(z.string(), counts) }),
});
const result = z.object({
  response: z.string().optional(),
  stats: z.unknown().optional(),
  error: z
    .object({ type: z.string().optional(), message: z.string(), code: z.unknown().optional() })
    .optional(),
  warnings: z.array(z.string()).default([]),
});

function toolsIn(value: unknown): ToolUse[] | undefined {
  const tools = stats.safeParse(value).data?.tools;
  if (!tools) return undefined;
  // A call that neither succeeded nor failed was still attempted.
  const uses = Object.entries(tools.byName).map(([name, { count = 0, success, fail }]) => ({
    name,
    success,
    fail: Math.max(fail, count - success),
  }));
  return totalCalls(uses) < (tools.totalCalls ?? 0) ? undefined : uses;
}

function toResult(text: string): CliResult[] {
  const { data } = result.safeParse(tryJson(text));
  if (!data || (data.response ?? data.stats ?? data.error) === undefined) return [];
  const { response, error, warnings } = data;
  return [{ response, error, warnings, tools: toolsIn(data.stats) }];
}

/** Every result in a text that may hold other output too. The CLI indents its JSON, and `jq -c` does not. */
export function findResults(text: string): CliResult[] {
  const whole = toResult(text);
  if (whole.length > 0) return whole;
  const found: CliResult[] = [];
  let open: string[] | undefined;
  // The CLI ends its JSON without a newline, so whatever comes next shares the line.
  for (const line of text.replace(/\n\}(?=.)/g, '\n}\n').split(/\r?\n/)) {
    if (line === '}') {
      found.push(...toResult(`{${open?.join('') ?? ''}}`));
      open = undefined;
    } else if (/^\S/.test(line) && line.endsWith('{')) open = [];
    else if (line.startsWith('{')) found.push(...toResult(line));
    else if (line.startsWith('  ')) open?.push(line);
  }
  return found;
}
