import type { Guard } from '../audit/audit.js';
import type { ToolUse } from '../audit/tools.js';
import type { Judgement, Severity } from '../audit/verdict.js';
import { reasonsOf, Skip } from '../base/failure.js';

export interface Finding {
  /** From the repository's root when `resolved`, else as the model gave it. */
  path: string;
  line: number;
  end_line?: number;
  severity: Severity;
  title: string;
  message: string;
  suggestion?: string;
  /** The file and the lines exist. */
  resolved: boolean;
  /** Names the line by its text, so it stays the same when the line moves. */
  fingerprint?: string;
}

export interface LeftOut {
  path: string;
  reason: string;
}

export interface Tokens {
  input: number;
  output: number;
  total: number;
}

/** The content of `report_file`. Users store these: add fields, and never change or drop one. */
export interface Report extends Judgement {
  version: 1;
  task?: string;
  /** Markdown. Empty unless the verdict is `passed` or `findings`. */
  answer: string;
  /** The validated JSON answer. */
  result?: unknown;
  findings?: Finding[];
  /** What a `patch` run planned before it edited. */
  plan?: string;
  /** The patch as text. `patch_file` has its exact bytes. */
  patch?: string;
  patchFile?: string;
  notes: string[];
  leftOut: LeftOut[];
  guards: Guard[];
  tools: ToolUse[];
  tokens: Tokens;
  /** The model that gave the last reply. */
  model?: string;
  cliVersion?: string;
  /** Milliseconds. */
  timings: Record<string, number> & { total: number };
}

export function newReport(
  fields: Judgement & Partial<Omit<Report, 'timings'>>,
  phases = {},
): Report {
  const { verdict, reasons, ...rest } = fields;
  return {
    version: 1,
    verdict,
    reasons,
    answer: '',
    notes: [],
    leftOut: [],
    guards: [],
    tools: [],
    tokens: { input: 0, output: 0, total: 0 },
    ...rest,
    timings: { ...phases, total: Math.round(performance.now()) },
  };
}

/** The report of a run that ended before Gemini started. */
export function earlyReport(error: unknown, task?: string): Report {
  const verdict = error instanceof Skip ? 'skipped' : 'error';
  return newReport({ verdict, reasons: reasonsOf(error), task });
}

export function locationOf({ path, line, end_line: end }: Finding): string {
  return `${path}:${line}${end && end !== line ? `-${end}` : ''}`;
}

/** The report after a fault in handing it over. A violation stays one. */
export function withFault(report: Report, reasons: string[]): Report {
  return report.verdict === 'violation' ? report : { ...report, verdict: 'error', reasons };
}
