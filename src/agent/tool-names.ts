// The names of Gemini CLI's own tools.

export const READ_TOOLS = ['read_file', 'list_directory', 'glob', 'grep_search'];
export const EDIT_TOOLS = ['write_file', 'replace'];
export const EXIT_PLAN_MODE = 'exit_plan_mode';

/** Calling one of these is a violation even when the call is blocked, unless the task allows it. */
export const WRITE_TOOLS = [...EDIT_TOOLS, 'run_shell_command'];

/** The stock CLI's tools that change no file of the project. A subagent's calls are counted by name. */
export const HARMLESS_STOCK_TOOLS = `${READ_TOOLS.join(' ')}
  read_many_files search_file_content get_internal_docs google_web_search web_fetch
  list_mcp_resources read_mcp_resource list_background_processes read_background_output
  enter_plan_mode exit_plan_mode ask_user activate_skill update_topic write_todos
  invoke_agent codebase_investigator cli_help complete_task
  tracker_create_task tracker_update_task tracker_get_task tracker_list_tasks
  tracker_add_dependency tracker_visualize`.split(/\s+/);
