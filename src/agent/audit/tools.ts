import type { ToolUse } from '../../report/report.js';
import { code, count, someOf } from '../../util/text.js';
import { mainArgument, type ToolCall } from '../gateway/tool-calls.js';
import { WRITE_TOOLS } from '../tool-names.js';

/** One entry a tool, with the counts of equal names put together by `combine`. */
export function mergeUses(uses: ToolUse[], combine: (a: number, b: number) => number): ToolUse[] {
  const byName = new Map<string, ToolUse>();
  for (const { name, success, fail } of uses) {
    const seen = byName.get(name) ?? { success: 0, fail: 0 };
    byName.set(name, {
      name,
      success: combine(seen.success, success),
      fail: combine(seen.fail, fail),
    });
  }
  return [...byName.values()];
}

export function sumUses(uses: ToolUse[]): ToolUse[] {
  return mergeUses(uses, (a, b) => a + b);
}

export function countCalls(calls: ToolCall[]): ToolUse[] {
  const uses = calls.map(({ name, status }) =>
    status === 'ran' ? { name, success: 1, fail: 0 } : { name, success: 0, fail: 1 },
  );
  return sumUses(uses);
}

export function totalCalls(uses: ToolUse[]): number {
  return uses.reduce((sum, { success, fail }) => sum + success + fail, 0);
}

function describeViolation({ name, success, fail }: ToolUse, calls: ToolCall[]): string {
  const values = [...new Set(calls.flatMap((call) => mainArgument(call) ?? []))];
  const detail = values.length > 0 ? ` (${someOf(values)})` : '';
  const kind = WRITE_TOOLS.includes(name) ? 'a write tool' : 'not on the allowlist';
  const start = `Gemini called ${code(name)}${detail}, which is ${kind}`;
  if (success > 0) return `${start}, and it ran (${count(success, 'time')}).`;
  if (calls.some(({ status }) => status === 'pending')) {
    return `${start}, and the run ended before the CLI gave its result.`;
  }
  return `${start}, and it was blocked (${count(fail, 'time')}).`;
}

/** One sentence for each tool whose use breaks the promise. `calls` adds what it was called with. */
export function toolViolations(
  uses: ToolUse[],
  allowed: string[],
  calls: ToolCall[] = [],
): string[] {
  return uses
    .filter(({ name }) => !allowed.includes(name))
    .filter(({ name, success, fail }) => success > 0 || (fail > 0 && WRITE_TOOLS.includes(name)))
    .map((use) => {
      const own = calls.filter(({ name }) => name === use.name);
      return describeViolation(use, own);
    });
}
