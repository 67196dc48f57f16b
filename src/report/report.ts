import type { Judgement, Severity } from './verdict.js';

export interface Finding {
  /** From the repository's root when `resolved`, else as the model gave it. */
  path: string;
  line: number;
  end_line?: number;
  /** Just past the last character of the last line. */
  end_column?: number;
  severity: Severity;
  title: string;
  message: string;
  /** The code that the model says is at fault. */
  quote?: string;
  suggestion?: string;
  /** The suggestion is sure to replace exactly these lines. */
  exactSuggestion?: boolean;
  /** The file and the lines exist. */
  resolved: boolean;
  /** The change deletes the file, so the lines are those of its old text. */
  deleted?: boolean;
  /** The diff shows the lines, so they can have an inline comment. */
  inDiff?: boolean;
  url?: string;
  /** Names the line by its text, so it stays the same when the line moves. */
  fingerprint?: string;
  /** The text of those lines, by which a later run finds them again. */
  code?: string;
  /** On a pull request: `F1`, `F2` and so on. */
  id?: string;
}

/** A pull request's finding, followed from push to push. */
export interface TrackedFinding extends Finding {
  id: string;
  state: 'new' | 'open' | 'fixed' | 'dismissed';
  /** Names its inline comment. */
  key: string;
  /** The commit that it was first found in, and when, in seconds. */
  foundIn: string;
  foundAt: number;
  fixedIn?: string;
  dismissal?: { by: string; reason: string };
}

/** What a complete review has seen. */
export interface Checkpoint {
  head: string;
  mergeBase: string;
  /** The changed files whose diff the model did not get. */
  unsent: string[];
  /** A digest of the rules and inputs. */
  setup: string;
}

/** What one review of a pull request hands on to the next. */
export interface Ledger {
  /** The commit that the findings' lines refer to. */
  commit?: string;
  summary?: string;
  findings: TrackedFinding[];
  checkpoint?: Checkpoint;
}

/** How much of a change a review has seen. */
export interface Coverage {
  changed: number;
  reviewed: number;
  /** Hand-written files that a failure or a limit left out. */
  unreviewed: string[];
  /** Set when only what changed since this commit was reviewed. */
  since?: string;
}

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

/** The content of `report_file`. Users store these: add fields, and never change or drop one. */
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
  /** The findings that stand. */
  findings?: Finding[];
  /** A pull request's fixed and dismissed findings. */
  closedFindings?: TrackedFinding[];
  /** The commit of the pull request that the findings refer to, and the last complete review. */
  progress?: { commit: string; checkpoint?: Checkpoint };
  coverage?: Coverage;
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

export function locationOf({ path, line, end_line: end }: Finding): string {
  return `${path}:${line}${end && end !== line ? `-${end}` : ''}`;
}

/** Numbers the findings on each line, from 1, for formats that would take those for one. */
export function withOccurrences(findings: Finding[]): [Finding, number][] {
  const occurrences = new Map<string | undefined, number>();
  return findings.map((finding) => {
    const occurrence = (occurrences.get(finding.fingerprint) ?? 0) + 1;
    occurrences.set(finding.fingerprint, occurrence);
    return [finding, occurrence];
  });
}
