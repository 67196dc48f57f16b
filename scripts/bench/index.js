// npm run bench [-- <names of cases>]. Method and results: docs/performance.md.
import os from 'node:os';
import { removeTempFolders } from '../../__tests__/support/files.js';
import { context } from './context.js';
import { goals } from './goals.js';
import { tasks } from './tasks.js';

const cases = { ...goals, ...tasks, ...context };

console.log(
  `Node ${process.version}, ${os.availableParallelism()} cores of ${os.cpus()[0].model}, ${os.type()}`,
);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(cases)) {
  await cases[name]();
  removeTempFolders();
}
