// Every request declares every tool again, so a parameter that can do nothing here is paid for each turn.
import type { FunctionDeclaration, ModelRequest } from './protocol.js';

/** The snapshot has applied the ignore files already. */
const IGNORE_SWITCHES = ['file_filtering_options', 'respect_git_ignore', 'respect_gemini_ignore'];
/** The CLI adds this to each MCP tool, and tools that only read need no order. */
const ORDERING = ['wait_for_previous'];

function trim(declaration: FunctionDeclaration): FunctionDeclaration {
  const { name, parametersJsonSchema: schema } = declaration;
  if (!schema?.properties) return declaration;
  const idle = name.startsWith('mcp_') ? ORDERING : IGNORE_SWITCHES;
  const kept = Object.entries(schema.properties).filter(([key]) => !idle.includes(key));
  const properties = Object.fromEntries(kept);
  return { ...declaration, parametersJsonSchema: { ...schema, properties } };
}

export function withoutIdleParameters(request: ModelRequest): ModelRequest {
  const tools = request.body.tools?.map((tool) => ({
    ...tool,
    functionDeclarations: tool.functionDeclarations?.map(trim),
  }));
  return { ...request, body: { ...request.body, tools } };
}
