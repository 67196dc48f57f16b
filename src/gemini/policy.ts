import { stringify } from 'smol-toml';

const READ_TOOLS = ['read_file', 'list_directory', 'glob', 'grep_search'];
const EDIT_TOOLS = ['write_file', 'replace', 'exit_plan_mode'];

/** The stock CLI's tools that change no file of the project. A subagent's calls are counted by name. */
export const HARMLESS_STOCK_TOOLS = `${READ_TOOLS.join(' ')}
  read_many_files search_file_content get_internal_docs google_web_search web_fetch
  list_mcp_resources read_mcp_resource list_background_processes read_background_output
  enter_plan_mode exit_plan_mode ask_user activate_skill update_topic write_todos
  invoke_agent codebase_investigator cli_help complete_task
  tracker_create_task tracker_update_task tracker_get_task tracker_list_tasks
  tracker_add_dependency tracker_visualize`.split(/\s+/);

/** The search tool that this process serves, and the name that the CLI gives it. */
export const SEARCH = { server: 'repo', tool: 'search', name: 'mcp_repo_search' };

export const POLICY_FILE = 'gemini-plan-guard.toml';

/**
 * The CLI runs on without a policy that it cannot find, and never says which ones it loaded. But it
 * does warn of a tool name that is nearly right, so that warning is our receipt.
 */
const RECEIPT_TOOL = 'exit_plan_mode_';

export function coreTools(edits: boolean): string[] {
  return edits ? [...READ_TOOLS, ...EDIT_TOOLS] : READ_TOOLS;
}

export function policy(edits: boolean): string {
  const stayInPlanMode = {
    toolName: 'exit_plan_mode',
    modes: ['plan'],
    decision: 'deny',
    priority: 999,
    denyMessage: 'This run is read-only. Give your answer as the final message.',
  };
  // In Plan Mode the CLI sends every write to its plans folder, where an edit would be lost unseen.
  const inPlanMode = { toolName: ['write_file', 'replace'], modes: ['plan'] };
  const editOnlyAfterThePlan = [
    {
      ...inPlanMode,
      argsPattern: '"file_path":"[^"]*plan[^"/]*\\.md"',
      decision: 'allow',
      priority: 999,
    },
    {
      ...inPlanMode,
      decision: 'deny',
      priority: 995,
      denyMessage: 'Nothing was written. Save plan.md, call exit_plan_mode, and then edit.',
    },
  ];
  return stringify({
    rule: [
      ...(edits ? editOnlyAfterThePlan : [stayInPlanMode]),
      { toolName: coreTools(edits), decision: 'allow', priority: 990 },
      { mcpName: SEARCH.server, toolName: SEARCH.tool, decision: 'allow', priority: 990 },
      { toolName: '*', decision: 'deny', priority: 980 },
      { toolName: RECEIPT_TOOL, decision: 'deny', priority: 0 },
    ],
  });
}

export function confirmsPolicy(stderr: string): boolean {
  return (
    stderr.includes(`Unrecognized tool name "${RECEIPT_TOOL}"`) &&
    !stderr.includes(`Policy file error in ${POLICY_FILE}`)
  );
}
