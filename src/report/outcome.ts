import { reasonsOf, Skip } from '../util/failure.js';
import {
  noTokens,
  type Guard,
  type LeftOut,
  type Report,
  type Tokens,
  type ToolUse,
} from './report.js';
import { judge, type Judgement } from './verdict.js';

/** The content of each file, by the name of the output or option that gives its path. */
export type Files = Record<string, string | Buffer | undefined>;

/** What a task made. */
export interface TaskResult<Result = object> {
  /** What was found or made, in a few words after an icon. It holds no text of the model's. */
  title: string;
  /** Markdown. */
  answer: string;
  /** The task's own fields of the report. */
  fields: Result;
  files?: Files;
  /** Why the verdict must not be `passed`, although the run went well. */
  objection?: Judgement;
  /** The model was not asked, since the result of an earlier, audited run still holds. */
  isCarried?: boolean;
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
  /** The task's fields as earlier runs left them. They stand when this run has no result. */
  standing?: object;
  notes?: string[];
  leftOut?: LeftOut[];
  /** Milliseconds by phase. */
  phases?: Record<string, number>;
}

/** A result leaves the run only with a clean audit behind it. */
export function verifiedResult({ result, record }: Outcome): TaskResult | undefined {
  const isBacked = record ? record.audit.backsAnswers : result?.isCarried;
  return isBacked ? result : undefined;
}

/** The one place where a verdict is decided. */
export function createReport(outcome: Outcome, task?: string): Report {
  const { error, record, notes = [], leftOut = [], phases } = outcome;
  const result = verifiedResult(outcome);
  const judgement = judge({
    violations: record?.audit.violations ?? [],
    gaps: record?.audit.gaps ?? (result ? [] : ['Gemini did not run, so there is no answer.']),
    failures: error === undefined ? [] : reasonsOf(error),
    isSkipped: error instanceof Skip,
    objection: result?.objection,
  });
  return {
    version: 1,
    ...judgement,
    task,
    title: error instanceof Skip ? error.title : result?.title,
    answer: result?.answer ?? '',
    withheldAnswer: record?.audit.wasBlocked ? outcome.result?.answer : undefined,
    cutShort: result?.cutShort ? true : undefined,
    ...(result?.fields ?? outcome.standing),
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
