import { reasonsOf, Skip } from '../util/failure.js';
import { toCodeQuality } from './code-quality.js';
import {
  noTokens,
  type Coverage,
  type Finding,
  type Guard,
  type LeftOut,
  type Report,
  type Tokens,
  type ToolUse,
} from './report.js';
import { toSarif } from './sarif.js';
import { judge, type FailOn } from './verdict.js';

/** What a task made. */
export interface TaskResult {
  /** What was found or made, in a few words after an icon. It holds no text of the model's. */
  title: string;
  /** Markdown. */
  answer: string;
  /** The validated JSON answer. */
  result?: unknown;
  findings?: Finding[];
  closedFindings?: Report['closedFindings'];
  progress?: Report['progress'];
  coverage?: Coverage;
  /** The model was not asked, since the result of an earlier, audited run still holds. */
  isCarried?: boolean;
  plan?: string;
  /** The exact bytes, which need not be UTF-8. */
  patch?: Buffer;
  /** Set when a limit or a failure left part of the work undone. Says which, and why. */
  cutShort?: string;
  notes?: string[];
}

export interface Audit {
  violations: string[];
  /** Evidence that a green verdict needs, and that is missing. */
  gaps: string[];
  /** There is no violation, and the only gaps are in attempts that gave no answer. */
  backsAnswers: boolean;
  /** There is a violation, and full evidence that the guards stopped it before anything ran. */
  wasBlocked: boolean;
  guards: Guard[];
  tools: ToolUse[];
}

/** All that an agent did. */
export interface AgentRecord {
  audit: Audit;
  tokens: Tokens;
  /** The model that gave the last reply. */
  model?: string;
  cliVersion: string;
  notes: string[];
  transcript: string;
}

/** Everything that a run found out, before anyone has judged it. */
export interface Outcome {
  result?: TaskResult;
  /** What was thrown, if the run did not reach its end. */
  error?: unknown;
  /** Undefined when Gemini never started. */
  record?: AgentRecord;
  /** What earlier runs found. It stands when this run has no result. */
  earlierFindings?: Finding[];
  notes?: string[];
  leftOut?: LeftOut[];
  /** Milliseconds by phase. */
  phases?: Record<string, number>;
  patchFile?: string;
}

/** What a host saves for later steps. */
export interface Files {
  patch?: Buffer;
  sarif?: string;
  codeQuality?: string;
  transcript?: string;
}

/** A result leaves the run only with a clean audit behind it. */
export function verifiedResult({ result, record }: Outcome): TaskResult | undefined {
  const isBacked = record ? record.audit.backsAnswers : result?.isCarried;
  return isBacked ? result : undefined;
}

export function filesOf(outcome: Outcome): Files {
  const { patch, findings } = verifiedResult(outcome) ?? {};
  const codeQuality = findings && JSON.stringify(toCodeQuality(findings));
  const sarif = findings && JSON.stringify(toSarif(findings));
  return { patch, sarif, codeQuality, transcript: outcome.record?.transcript };
}

/** The one place where a verdict is decided. */
export function createReport(outcome: Outcome, task?: string, failOn: FailOn = 'never'): Report {
  const { error, record, notes = [], leftOut = [], phases, patchFile } = outcome;
  const result = verifiedResult(outcome);
  const cutShort = result?.cutShort ? true : undefined;
  const judgement = judge({
    violations: record?.audit.violations ?? [],
    gaps: record?.audit.gaps ?? (result ? [] : ['Gemini did not run, so there is no answer.']),
    failures: error === undefined ? [] : reasonsOf(error),
    isSkipped: error instanceof Skip,
    severities: result?.findings?.map(({ severity }) => severity) ?? [],
    failOn,
    cutShort,
  });
  return {
    version: 1,
    ...judgement,
    task,
    title: error instanceof Skip ? error.title : result?.title,
    answer: result?.answer ?? '',
    withheldAnswer: record?.audit.wasBlocked ? outcome.result?.answer : undefined,
    cutShort,
    result: result?.result,
    findings: result?.findings ?? outcome.earlierFindings,
    closedFindings: result?.closedFindings,
    progress: result?.progress,
    coverage: result?.coverage,
    plan: result?.plan,
    patch: result?.patch?.toString(),
    patchFile,
    notes: [result?.cutShort ?? [], notes, record?.notes ?? [], result?.notes ?? []].flat(),
    leftOut,
    guards: record?.audit.guards ?? [],
    tools: record?.audit.tools ?? [],
    tokens: record?.tokens ?? noTokens(),
    model: record?.model,
    cliVersion: record?.cliVersion,
    timings: { ...phases, total: Math.round(performance.now()) },
  };
}
