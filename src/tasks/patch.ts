import type { Task } from './task.js';

export const patch: Task = {
  name: 'patch',
  instructions: `Carry out the work described below, with the smallest change that does it well, in the style of the code around it. If nothing needs to change, say why and edit nothing.
End with a short account of what you changed, and of what a person should test, since you can run nothing.`,
  worksOn: ['issue', 'change'],
  edits: true,
};
