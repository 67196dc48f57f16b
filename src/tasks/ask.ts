import type { Task } from './task.js';

export const ask: Task = {
  name: 'ask',
  instructions: 'Answer the request below.',
  worksOn: [],
};
