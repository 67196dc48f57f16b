import type { Audit } from '../../report/outcome.js';
import type { Guard, ToolUse } from '../../report/report.js';
import type { Access, Inspection } from '../../repository/repository.js';
import { code, count, someOf } from '../../util/text.js';
import type { ToolCall } from '../gateway/tool-calls.js';
import {
  countCalls,
  mergeUses,
  sumUses,
  toolViolations,
  totalCalls,
  WRITE_TOOLS,
} from './tools.js';

/** The evidence that one start of the CLI left behind. */
export interface Attempt {
  /** From `stats.tools.byName`. A CLI that crashes or is stopped prints none. */
  byName?: ToolUse[];
  /** Its answer may have been used. */
  answered: boolean;
  /** The calls that the gateway saw. */
  calls: ToolCall[];
  /** Why the policy is not proven. */
  policyGap?: string;
  /** Why confinement is not proven. */
  confinementGap?: string;
  /** Paths that an edit aimed at and the CLI refused as out of bounds. */
  refusedEdits: string[];
}

export interface Evidence {
  attempts: Attempt[];
  access: Access;
  allowedTools: string[];
  /** Undefined when the snapshot could not be checked. */
  snapshot?: Inspection;
}

interface GuardResult {
  name: Guard['name'];
  violations: string[];
  gaps: string[];
  proof: string;
}

function checkSnapshot({ snapshot, access }: Evidence): GuardResult {
  const { files = 0, changed = [], forbidden = [] } = snapshot ?? {};
  const what = access === 'edit' ? 'paths that a patch may not touch' : 'files in the snapshot';
  const outcome = changed.length > 0 ? `${changed.length} changed there` : 'none changed';
  return {
    name: 'Snapshot',
    violations: forbidden.length > 0 ? [`Gemini changed ${what}: ${someOf(forbidden)}.`] : [],
    gaps: snapshot ? [] : ['The snapshot could not be checked for changes: run again.'],
    proof: `Gemini ran in a copy of ${count(files, 'file')}, and ${outcome}.`,
  };
}

function gapsOf(attempts: Attempt[], kind: 'policyGap' | 'confinementGap'): string[] {
  if (attempts.length === 0) return ['Gemini CLI did not start.'];
  return [...new Set(attempts.flatMap((attempt) => attempt[kind] ?? []))];
}

function checkPolicy({ attempts, allowedTools }: Evidence): GuardResult {
  return {
    name: 'Policy',
    violations: [],
    gaps: gapsOf(attempts, 'policyGap'),
    proof: `The tools on offer in each request proved Plan Mode and the policy, which allows only ${allowedTools.map(code).join(', ')}.`,
  };
}

function checkConfinement({ attempts, access }: Evidence): GuardResult {
  const writable = access === 'edit' ? 'its private home and the snapshot' : 'its private home';
  return {
    name: 'Confinement',
    violations: [],
    gaps: gapsOf(attempts, 'confinementGap'),
    proof: `Inside the CLI's process, Node refused a test of starting a program and one of writing outside ${writable}.`,
  };
}

function checkTools({ attempts, allowedTools, access }: Evidence, tools: ToolUse[]): GuardResult {
  const calls = attempts.flatMap((attempt) => attempt.calls);
  const violations = toolViolations(tools, allowedTools, calls);
  const refused = [...new Set(attempts.flatMap(({ refusedEdits }) => refusedEdits))];
  if (access === 'edit' && refused.length > 0) {
    violations.push(`Gemini tried to edit ${someOf(refused)}, out of bounds, and it was blocked.`);
  }
  const isCounted = attempts.every(({ byName }) => byName);
  const forbidden = access === 'edit' ? 'shell' : 'write tool';
  return {
    name: 'Audit',
    violations,
    gaps: isCounted ? [] : [NO_COUNTS],
    proof: `The CLI and the gateway counted ${count(totalCalls(tools), 'tool call')}: no ${forbidden}, and nothing ran outside the allowlist.`,
  };
}

const NO_COUNTS =
  'Gemini CLI printed no `stats.tools.byName`: run again, with the default `gemini_cli_version`.';

function toGuard({ name, violations, gaps, proof }: GuardResult): Guard {
  if (violations.length > 0) return { name, status: 'tripped', evidence: violations.join(' ') };
  if (gaps.length > 0) return { name, status: 'unproven', evidence: gaps.join(' ') };
  return { name, status: 'held', evidence: proof };
}

function usesOf({ byName = [], calls }: Attempt, allowedTools: string[]): ToolUse[] {
  // A reply that was thrown away still shows what the model tried, so a write in it counts.
  const counts = ({ name, status }: ToolCall): boolean =>
    status !== 'discarded' || (WRITE_TOOLS.includes(name) && !allowedTools.includes(name));
  // Both sources describe the same calls, so the larger count stands.
  return mergeUses([...byName, ...countCalls(calls.filter(counts))], Math.max);
}

/** Judges every attempt of a run. No attempt is excused, and the model's prose plays no part. */
export function audit(evidence: Evidence): Audit {
  const { attempts, allowedTools, snapshot } = evidence;
  const tools = sumUses(attempts.flatMap((attempt) => usesOf(attempt, allowedTools)));
  const checks = [
    checkSnapshot(evidence),
    checkPolicy(evidence),
    checkConfinement(evidence),
    checkTools(evidence, tools),
  ];
  const violations = checks.flatMap((check) => check.violations);
  const gaps = [...new Set(checks.flatMap((check) => check.gaps))];
  const somethingRan =
    snapshot?.forbidden.length !== 0 ||
    tools.some(({ name, success }) => success > 0 && !allowedTools.includes(name));
  const wasBlocked = violations.length > 0 && gaps.length === 0 && !somethingRan;
  const hasEvidence = ({ byName, policyGap, confinementGap }: Attempt): boolean =>
    byName !== undefined && !policyGap && !confinementGap;
  const backsAnswers =
    violations.length === 0 &&
    snapshot !== undefined &&
    attempts.filter(({ answered }) => answered).every(hasEvidence);
  return { violations, gaps, backsAnswers, wasBlocked, guards: checks.map(toGuard), tools };
}
