import type { FunctionCall, RequestBody } from './protocol.js';

/** A call that the model made, and what came of it. */
export interface ToolCall {
  name: string;
  args: Record<string, unknown>;
  /** `pending` until the CLI sends a result. `discarded` when the CLI never got the call. */
  status: 'pending' | 'ran' | 'failed' | 'discarded';
  result?: string;
}

const MAIN_ARGUMENTS = ['command', 'file_path', 'pattern', 'dir_path'];

export function toToolCall(
  { name, args = {} }: FunctionCall,
  status: ToolCall['status'],
): ToolCall {
  return { name, args, status };
}

/** What a person would want to know of a call besides its name. */
export function mainArgument({ args }: ToolCall): string | undefined {
  const values = [...MAIN_ARGUMENTS.map((name) => args[name]), ...Object.values(args)];
  return values.find((value): value is string => typeof value === 'string' && value !== '');
}

/** Gives each pending call its result from the next request, and returns those calls. */
export function attachResults(calls: ToolCall[], { contents }: RequestBody): ToolCall[] {
  const lastCalls = contents.findLastIndex(({ parts }) => parts.some((part) => part.functionCall));
  const results = contents
    .slice(lastCalls + 1)
    .flatMap(({ parts }) => parts.flatMap((part) => part.functionResponse ?? []));

  const settled: ToolCall[] = [];
  for (const call of calls.filter(({ status }) => status === 'pending')) {
    // The CLI sends results in the order of the calls.
    const index = results.findIndex(({ name }) => name === call.name);
    const [result] = index < 0 ? [] : results.splice(index, 1);
    if (!result) continue;
    const { output, error } = result.response;
    call.status = error === undefined ? 'ran' : 'failed';
    call.result = resultText(error ?? output);
    settled.push(call);
  }
  return settled;
}

export function resultText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value ?? '');
}

/** The files and folders that calls named and did not get. */
export function failedPaths(calls: ToolCall[]): string[] {
  return calls
    .filter(({ status }) => status === 'failed')
    .flatMap(({ args }) => [args.file_path, args.dir_path])
    .filter((value) => typeof value === 'string');
}
