// Every tool that we serve. The policy, the CLI's settings and the audit's allowlist
// all follow from this list.
export { blame, log, show } from './history.js';
export { issue } from './issue.js';
