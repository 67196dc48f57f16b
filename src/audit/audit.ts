import { code, count, someOf } from '../base/text.js';
import { callsIn, mergeUses, sumUses, toolViolations, type ToolUse } from './tools.js';

/** What one start of the CLI left behind. */
export interface TurnEvidence {
  /** From `stats.tools.byName`. A CLI that fails prints none. */
  counted?: ToolUse[];
  /** From the CLI's logs, which outlive a crash. Each log has its own entry for a tool. */
  logged: ToolUse[];
  /** Paths that an edit aimed at and the CLI refused as out of bounds. */
  refusedEdits: string[];
  approvalMode?: string;
  policyLoaded: boolean;
  /** The turn ended in a fault, which is reported by itself. */
  failed: boolean;
}

export interface Evidence {
  turns: TurnEvidence[];
  allowedTools: string[];
  /** The task may edit the snapshot. */
  edits: boolean;
  snapshot: { files: number; changed: string[]; forbidden: string[] };
}

export interface Guard {
  name: 'Snapshot' | 'Policy' | 'Confinement' | 'Audit';
  status: 'held' | 'tripped' | 'unproven';
  evidence: string;
}

export interface Audit {
  violations: string[];
  /** Evidence that a green verdict needs, and that is missing. */
  gaps: string[];
  guards: Guard[];
  tools: ToolUse[];
}

interface Check {
  name: Guard['name'];
  violations?: string[];
  gaps?: string[];
  proof: string;
}

const USE_TESTED_CLI = 'use the default `gemini_cli_version`, and check the system Gemini settings';

function checkSnapshot({ snapshot, edits }: Evidence): Check {
  const { files, changed, forbidden } = snapshot;
  const what = edits ? 'paths that a patch may not touch' : 'files in the snapshot';
  const outcome = changed.length > 0 ? `${changed.length} changed there` : 'none changed';
  return {
    name: 'Snapshot',
    violations: forbidden.length > 0 ? [`Gemini changed ${what}: ${someOf(forbidden)}.`] : [],
    proof: `Gemini ran in a copy of ${count(files, 'file')}, and ${outcome}.`,
  };
}

function checkPolicy({ turns, allowedTools }: Evidence): Check {
  const gaps = turns.flatMap(({ approvalMode, policyLoaded }) => {
    if (approvalMode !== 'plan') {
      const mode = approvalMode ? `it reported ${code(approvalMode)}` : 'it reported no mode';
      return `Gemini CLI did not confirm Plan Mode (${mode}): ${USE_TESTED_CLI}.`;
    }
    return policyLoaded ? [] : `Gemini CLI did not load the policy: ${USE_TESTED_CLI}.`;
  });
  return {
    name: 'Policy',
    gaps: [...new Set(gaps)],
    proof: `The CLI confirmed Plan Mode and read the policy, which allows only ${allowedTools.map(code).join(', ')}.`,
  };
}

function describeConfinement({ edits }: Evidence): Check {
  const writable = edits ? 'its private home and the snapshot' : 'its private home';
  return {
    name: 'Confinement',
    proof: `Started under Node's permission model: no child processes, writes only to ${writable}, and an allowlisted environment.`,
  };
}

function checkTools({ turns, allowedTools, edits }: Evidence, tools: ToolUse[]): Check {
  const refused = edits ? [...new Set(turns.flatMap((turn) => turn.refusedEdits))] : [];
  const uncounted = turns.some((turn, index) => {
    const superseded = turn.failed && index < turns.length - 1;
    return !turn.counted && !superseded;
  });

  const cure = turns.at(-1)?.failed ? ', since it failed' : `: ${USE_TESTED_CLI}`;
  const violations = toolViolations(tools, allowedTools);
  if (refused.length > 0) {
    violations.push(`Gemini tried to edit ${someOf(refused)}, out of bounds, and it was blocked.`);
  }
  return {
    name: 'Audit',
    violations,
    gaps: uncounted ? [`Gemini CLI printed no \`stats.tools.byName\`${cure}.`] : [],
    proof: `The CLI counted ${count(callsIn(tools), 'tool call')}: no ${edits ? 'shell' : 'write tool'}, and nothing ran outside the allowlist.`,
  };
}

function toGuard({ name, violations = [], gaps = [], proof }: Check): Guard {
  if (violations.length > 0) return { name, status: 'tripped', evidence: violations.join(' ') };
  if (gaps.length > 0) return { name, status: 'unproven', evidence: gaps.join(' ') };
  return { name, status: 'held', evidence: proof };
}

/** Judges a run of one or more turns. The model's prose plays no part. */
export function audit(evidence: Evidence): Audit {
  // All sources describe the same calls, so the largest count stands.
  const tools = sumUses(
    evidence.turns.flatMap(({ counted = [], logged }) =>
      mergeUses([...counted, ...logged], Math.max),
    ),
  );
  const checks = [
    checkSnapshot(evidence),
    checkPolicy(evidence),
    describeConfinement(evidence),
    checkTools(evidence, tools),
  ];
  return {
    violations: checks.flatMap((check) => check.violations ?? []),
    gaps: checks.flatMap((check) => check.gaps ?? []),
    guards: checks.map(toGuard),
    tools,
  };
}
