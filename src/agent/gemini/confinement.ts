import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { tryJson } from '../../util/text.js';
import { IN_SNAPSHOT } from './preload.js';

const PROBE_FILE = 'probe.cjs';
const RESULT_FILE = 'probe.json';

/** Runs in the CLI's process before the CLI, and records what Node really refuses there. */
const PROBE = `const childProcess = require('node:child_process');
const { writeFileSync } = require('node:fs');
const path = require('node:path');

function isRefused(action) {
  try {
    action();
    return false;
  } catch (error) {
    return error.code === 'ERR_ACCESS_DENIED';
  }
}

const outside = path.join(process.env.GEMINI_CLI_HOME, '..', 'outside');
const refused = {
  program: isRefused(() => childProcess.spawnSync(path.join(outside, 'no-such-program'))),
  write: isRefused(() => writeFileSync(outside, '')),
};
const record = (result) => writeFileSync(path.join(__dirname, '${RESULT_FILE}'), JSON.stringify(result));
record(refused);
process.once('${IN_SNAPSHOT}', () =>
  record({ ...refused, snapshot: process.permission?.has('fs.write', process.cwd()) === false }));
`;

export interface Confinement {
  home: string;
  /** A folder in the home for this start alone. */
  folder: string;
  /** The snapshot, if the task may edit it. */
  editable?: string;
}

/**
 * Puts the probe in place, and returns the flags for Node's permission model: no child
 * processes, workers or addons, and writes only where the task needs them.
 */
export function confine({ home, folder, editable }: Confinement): string[] {
  const probe = path.join(folder, PROBE_FILE);
  writeFileSync(probe, PROBE);

  const knownFlags = process.allowedNodeEnvironmentFlags;
  const flags = [
    knownFlags.has('--permission') ? '--permission' : '--experimental-permission',
    '--allow-fs-read=*',
    `--allow-fs-write=${home}`,
    `--require=${probe}`,
  ];
  if (editable) flags.push(`--allow-fs-write=${editable}`);
  // From Node 25 the permission model covers the network too.
  if (knownFlags.has('--allow-net')) flags.push('--allow-net');
  return flags;
}

/** Why the probe's result does not prove confinement, or undefined when it does. */
export function findConfinementGap(
  { folder, editable }: Confinement,
  endedWell: boolean,
): string | undefined {
  const file = path.join(folder, RESULT_FILE);
  const result = existsSync(file) ? tryJson(readFileSync(file, 'utf8')) : undefined;
  const refused = (result ?? {}) as { program?: boolean; write?: boolean; snapshot?: boolean };
  // Only a CLI that failed while it was loading may never have come to the snapshot.
  const isSnapshotSafe = editable !== undefined || (refused.snapshot ?? !endedWell);
  if (refused.program && refused.write && isSnapshotSafe) return undefined;
  return `Node ${process.version} did not show that it confined Gemini CLI: run on an official build of Node, with nothing that changes how it starts programs.`;
}
