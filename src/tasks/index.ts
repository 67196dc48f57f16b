// Every task. The `task` input, the help text and the error messages all follow from this list.
export { ask } from './ask.js';
export { patch } from './patch.js';
export { plan } from './plan.js';
export { review } from './review/review.js';
export { triage } from './triage/triage.js';
