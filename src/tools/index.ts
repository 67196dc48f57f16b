// Every tool that we serve. The policy, the CLI's settings, the system prompt and the audit's
// allowlist all follow from this list.
export { search } from './search.js';
