import type { Judgement } from './verdict.js';

export interface LeftOut {
  path: string;
  reason: string;
}

export interface Guard {
  name: 'Snapshot' | 'Policy' | 'Confinement' | 'Audit';
  status: 'held' | 'tripped' | 'unproven';
  evidence: string;
}

export interface ToolUse {
  name: string;
  success: number;
  fail: number;
}

export interface Tokens {
  input: number;
  /** The part of `input` that Google had cached, and charges less for. */
  cached: number;
  output: number;
  total: number;
}

export function noTokens(): Tokens {
  return { input: 0, cached: 0, output: 0, total: 0 };
}

export function addTokens(sum: Tokens, more: Tokens): void {
  sum.input += more.input;
  sum.cached += more.cached;
  sum.output += more.output;
  sum.total += more.total;
}

/**
 * The content of `report_file`, to which each task adds the fields of its own result. Users store
 * these: add fields, and never change or drop one.
 */
export interface Report extends Judgement {
  version: 1;
  task?: string;
  /** What was found or made, in a few words. */
  title?: string;
  /** Markdown. Empty unless the audit is clean. */
  answer: string;
  /** The answer of a run whose violation was blocked. Only the job summary shows it. */
  withheldAnswer?: string;
  /** A limit or a failure left part of the work undone. */
  cutShort?: boolean;
  /** The validated JSON answer. */
  result?: unknown;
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
