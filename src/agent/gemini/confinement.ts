import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { tryJson } from '../../util/text.js';

/** What programs/probe.cts found refused, inside the CLI's process. */
export interface ProbeResult {
  program?: boolean;
  write?: boolean;
  /** A write to the snapshot. Undefined until the CLI has moved there. */
  snapshot?: boolean;
}

export interface Confinement {
  home: string;
  /** A folder in the home for this start alone. */
  folder: string;
  /** The snapshot, if the task may edit it. */
  editable?: string;
}

/**
 * The flags for Node's permission model: no child processes, workers or addons, and writes only
 * where the task needs them. The probe then tests that they hold.
 */
export function confine({ home, editable }: Confinement, programs: string): string[] {
  const knownFlags = process.allowedNodeEnvironmentFlags;
  const flags = [
    knownFlags.has('--permission') ? '--permission' : '--experimental-permission',
    '--allow-fs-read=*',
    `--allow-fs-write=${home}`,
    `--require=${path.join(programs, 'probe.cjs')}`,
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
  const file = path.join(folder, 'probe.json');
  const result = existsSync(file) ? tryJson(readFileSync(file, 'utf8')) : undefined;
  const refused = (result ?? {}) as ProbeResult;
  // Only a CLI that failed while it was loading may never have come to the snapshot.
  const isSnapshotSafe = editable !== undefined || (refused.snapshot ?? !endedWell);
  if (refused.program && refused.write && isSnapshotSafe) return undefined;
  return `Node ${process.version} did not show that it confined Gemini CLI: run on an official build of Node, with nothing that changes how it starts programs.`;
}
