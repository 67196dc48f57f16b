// Runs in Gemini CLI's process before anything else, and records what Node really refuses there.
import childProcess = require('node:child_process');
import fs = require('node:fs');
import path = require('node:path');
import type { ProbeResult } from '../agent/gemini/confinement.js' with {
  'resolution-mode': 'import',
};

// The process starts in a folder of its own, and moves into the snapshot later.
const resultFile = path.resolve('probe.json');

function isRefused(action: () => unknown): boolean {
  try {
    action();
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ERR_ACCESS_DENIED';
  }
}

function record(result: ProbeResult): void {
  fs.writeFileSync(resultFile, JSON.stringify(result));
}

const outside = path.join(process.env.GEMINI_CLI_HOME ?? '', '..', 'outside');
const refused = {
  program: isRefused(() => childProcess.spawnSync(path.join(outside, 'no-such-program'))),
  write: isRefused(() => fs.writeFileSync(outside, '')),
};
record(refused);

// start.mts sends this event.
process.once('inSnapshot', () => {
  const snapshot = process.permission?.has('fs.write', process.cwd()) === false;
  record({ ...refused, snapshot });
});
