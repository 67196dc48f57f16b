import { code, count } from '../base/text.js';

export interface ToolUse {
  name: string;
  success: number;
  fail: number;
}

/** Calling one of these is a violation even when the call is blocked. */
const WRITE_TOOLS = ['write_file', 'replace', 'run_shell_command'];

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

export function callsIn(uses: ToolUse[]): number {
  return uses.reduce((sum, { success, fail }) => sum + success + fail, 0);
}

/** One sentence for each tool whose use breaks the promise. */
export function toolViolations(uses: ToolUse[], allowed: string[]): string[] {
  return uses
    .filter(({ name }) => !allowed.includes(name))
    .flatMap(({ name, success, fail }) => {
      const writes = WRITE_TOOLS.includes(name);
      const kind = writes ? 'a write tool' : 'not on the allowlist';
      if (success > 0) {
        return `Gemini called ${code(name)}, which is ${kind}, and it ran (${count(success, 'time')}).`;
      }
      return writes && fail > 0
        ? `Gemini called ${code(name)}, which is ${kind}, and it was blocked (${count(fail, 'time')}).`
        : [];
    });
}
