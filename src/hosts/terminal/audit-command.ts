import {
  HARMLESS_STOCK_TOOLS,
  sumUses,
  toolViolations,
  totalCalls,
} from '../../agent/audit/tools.js';
import { findResults } from '../../agent/gemini/result.js';
import type { ToolUse } from '../../report/report.js';
import type { Judgement } from '../../report/verdict.js';
import { Failure } from '../../util/failure.js';
import { readNamedFile, readUpTo } from '../../util/files.js';
import { code, count, decodeText, MIB, oneLine } from '../../util/text.js';

const MAX_BYTES = 64 * MIB;
const CURE = 'save the standard output of `gemini -o json`';

export interface SavedAudit extends Judgement {
  tools: ToolUse[];
}

function toolsIn(text: string, name: string): ToolUse[] {
  if (!text.trim()) {
    throw new Failure(
      `${name} is empty, as it is after a failed run, whose error goes to standard error: ${CURE}.`,
    );
  }
  if (/^\{"type":\s*"(init|message|tool_use|result)"/m.test(text)) {
    throw new Failure(
      `${name} is \`stream-json\` output, which has no \`stats.tools.byName\`: ${CURE}.`,
    );
  }
  const results = findResults(text);
  const started = text.match(/\{\s*"session_id":/g)?.length ?? 0;
  if (results.length === 0 || results.length < started) {
    throw new Failure(`${name} holds no JSON result, or one that is cut short: ${CURE}, whole.`);
  }

  const tools = sumUses(results.flatMap((result) => result.tools ?? []));
  const uncounted = results.find((result) => !result.tools);
  // A write in one result is an answer, whatever is missing from another.
  if (uncounted && toolViolations(tools, HARMLESS_STOCK_TOOLS).length === 0) {
    const why = uncounted.error
      ? `, since the run failed (${oneLine(uncounted.error.message)})`
      : '';
    throw new Failure(
      `${name} has no usable \`stats.tools.byName\`${why}, so it cannot show what the run did: ${CURE} from a run that ends.`,
    );
  }
  return tools;
}

/** Judges the saved output of anyone's Gemini run, in `file` or on standard input. */
export async function auditSaved([file, extra]: string[]): Promise<SavedAudit> {
  if (!file || extra) throw new Failure('`audit` takes one file, or - for standard input.');
  const name = file === '-' ? 'Standard input' : code(file);
  const bytes =
    file === '-'
      ? await readUpTo(process.stdin, MAX_BYTES)
      : await readNamedFile({ input: 'audit', path: file }, process.cwd(), MAX_BYTES);
  if (bytes.length > MAX_BYTES) {
    throw new Failure(`${name} is larger than ${MAX_BYTES / MIB} MiB: ${CURE}, alone.`);
  }

  const tools = toolsIn(decodeText(bytes, name), name);
  const reasons = toolViolations(tools, HARMLESS_STOCK_TOOLS);
  if (tools.some((tool) => tool.name === 'write_file')) {
    reasons.push(
      'In Plan Mode, `write_file` may have saved only the plan file. The counts cannot tell that from any other write.',
    );
  }
  if (reasons.length > 0) return { verdict: 'violation', reasons, tools };
  const calls = count(totalCalls(tools), 'tool call');
  return {
    verdict: 'passed',
    reasons: [`No write tool shows in ${calls}. Hooks and MCP servers can act without one.`],
    tools,
  };
}
