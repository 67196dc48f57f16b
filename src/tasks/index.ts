// Every task. The inputs, the comment commands, the help text and the error messages follow from this list.
export { ask } from './ask.js';
export { patch } from './patch/patch.js';
export { plan } from './plan.js';
export { review } from './review/review.js';
export { triage } from './triage/triage.js';
