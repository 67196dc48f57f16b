import { stringify } from 'smol-toml';
import type { Access } from '../../repository/repository.js';
import { qualifiedName, type ServedTool } from '../../tools/tool.js';
import { relativeInside } from '../../util/paths.js';
import { someOf } from '../../util/text.js';
import { EDIT_TOOLS, EXIT_PLAN_MODE, READ_TOOLS } from '../audit/tools.js';
import type { ToolCall } from '../gateway/tool-calls.js';

// The CLI runs on without a policy that it cannot load, and never says which mode it is in. So the
// policy is written in a way that makes both show in the tools that the CLI offers to the model.

/** The settings enable this tool and only the policy denies it, so its absence proves the policy. */
const CANARY_TOOL = 'google_web_search';

export const POLICY_FILE = 'gemini-plan-guard.toml';

export interface Policy {
  access: Access;
  /** The tools that we serve, besides the CLI's own. */
  tools: ServedTool[];
}

function builtInTools(access: Access): string[] {
  return access === 'edit' ? [...READ_TOOLS, ...EDIT_TOOLS, EXIT_PLAN_MODE] : READ_TOOLS;
}

/** For the setting `tools.core`. */
export function enabledTools({ access }: Policy): string[] {
  return [...builtInTools(access), CANARY_TOOL];
}

export function allowedTools({ access, tools }: Policy): string[] {
  return [...builtInTools(access), ...tools.map(qualifiedName)];
}

const IN_PLAN_MODE = { modes: ['plan'] };

const READ_RULES = [
  {
    toolName: EXIT_PLAN_MODE,
    ...IN_PLAN_MODE,
    decision: 'deny',
    priority: 999,
    denyMessage: 'This run is read-only. Give your answer as the final message.',
  },
  { toolName: READ_TOOLS, ...IN_PLAN_MODE, decision: 'allow', priority: 990 },
];

// In Plan Mode the CLI sends every write to its plans folder, where an edit would be lost unseen.
const EDIT_RULES = [
  {
    toolName: EDIT_TOOLS,
    ...IN_PLAN_MODE,
    argsPattern: '"file_path":"[^"]*plan[^"/]*\\.md"',
    decision: 'allow',
    priority: 999,
  },
  {
    toolName: EDIT_TOOLS,
    ...IN_PLAN_MODE,
    decision: 'deny',
    priority: 995,
    denyMessage: 'Nothing was written. Save plan.md, call exit_plan_mode, and then edit.',
  },
  { toolName: EXIT_PLAN_MODE, ...IN_PLAN_MODE, decision: 'allow', priority: 990 },
  { toolName: [...READ_TOOLS, ...EDIT_TOOLS], decision: 'allow', priority: 990 },
];

export function toToml({ access, tools }: Policy): string {
  const served = tools.map(({ server, name }) => ({
    mcpName: server,
    toolName: name,
    decision: 'allow',
    priority: 990,
  }));
  const denyTheRest = { toolName: '*', decision: 'deny', priority: 980 };
  return stringify({
    rule: [...(access === 'edit' ? EDIT_RULES : READ_RULES), ...served, denyTheRest],
  });
}

export function hasLeftPlanMode(calls: ToolCall[]): boolean {
  // A plan that is missing or empty is no error to the CLI, which then stays in Plan Mode.
  return calls.some(
    ({ name, result }) => name === EXIT_PLAN_MODE && result?.startsWith('Plan approved'),
  );
}

const CURE = 'use the default `gemini_cli_version`, and check the system Gemini settings';

export const NO_REQUEST = `No request from Gemini CLI reached the gateway, so nothing proves its policy: ${CURE}.`;

/** Why the tools on offer do not prove Plan Mode and the policy, or undefined when they do. */
export function findPolicyGap(
  policy: Policy,
  offered: string[],
  calls: ToolCall[],
): string | undefined {
  const allowed = allowedTools(policy);
  const extra = offered.filter((name) => !allowed.includes(name));
  if (extra.length > 0) {
    return `Gemini CLI did not load the policy (it offered ${someOf(extra)}): ${CURE}.`;
  }
  // Served tools may be missing, since an administrator can disable MCP.
  const missing = builtInTools(policy.access)
    .filter((name) => !offered.includes(name))
    .filter((name) => name !== EXIT_PLAN_MODE || !hasLeftPlanMode(calls));
  if (missing.length === 0) return undefined;
  return `Gemini CLI did not confirm Plan Mode (it did not offer ${someOf(missing)}): ${CURE}.`;
}

/** A note on the served tools that were never on offer. */
export function explainMissingTools({ tools }: Policy, offered: Set<string>): string[] {
  const missing = tools.map(qualifiedName).filter((name) => !offered.has(name));
  if (offered.size === 0 || missing.length === 0) return [];
  return [
    `Gemini worked without ${someOf(missing)}, most likely since MCP is disabled for this account. An administrator can allow it.`,
  ];
}

const REFUSED_EDIT = /^Path not in workspace: Attempted path "(.*)" resolves outside/;

/** The paths that edits aimed at and that the CLI refused as out of bounds. */
export function refusedEdits(calls: ToolCall[], root: string): string[] {
  return calls
    .filter(({ name, status }) => status === 'failed' && EDIT_TOOLS.includes(name))
    .flatMap(({ result = '' }) => REFUSED_EDIT.exec(result)?.[1] ?? [])
    .map((file) => relativeInside(root, file) ?? file);
}

/** The files whose every edit failed, or was never carried out. */
export function findFailedEdits(calls: ToolCall[]): string[] {
  const filesWith = (wanted: ToolCall['status']): string[] =>
    calls
      .filter(({ name, status }) => status === wanted && EDIT_TOOLS.includes(name))
      .map(({ args }) => String(args.file_path));
  const edited = new Set(filesWith('ran'));
  return [...new Set([...filesWith('failed'), ...filesWith('discarded')])].filter(
    (file) => !edited.has(file),
  );
}
