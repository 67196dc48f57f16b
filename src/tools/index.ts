import { search } from './search.js';
import type { Tool } from './tool.js';

/** The policy, the CLI's settings, the system prompt and the audit's allowlist all follow this list. */
export const TOOLS: Tool[] = [search];
