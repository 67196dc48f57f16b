// Tells the user what the model could not see, and how to show it.
import { existsSync } from 'node:fs';
import path from 'node:path';
import type { LeftOut } from '../../report/report.js';
import { someOf } from '../../util/text.js';
import type { Snapshot } from './snapshot.js';

export function leftOutOf({ selection, strayLinks }: Snapshot): LeftOut[] {
  const reason = 'a link that leads out of the snapshot';
  return [...selection.leftOut, ...strayLinks.map((link) => ({ path: link, reason }))];
}

export function explainUnusedIncludes({ filter, selection }: Snapshot): string[] {
  const unused = someOf(filter.unusedIncludes([...selection.fromDisk]));
  if (!unused) return [];
  return [
    `\`include\` brought in nothing for ${unused}: check the pattern and the step that makes the files. Credential files stay hidden.`,
  ];
}

/** A note on those of `missed` that are only in the workspace. */
export function explainMisses({ origin, filter, root }: Snapshot, missed: string[]): string[] {
  const isOnlyInWorkspace = (file: string): boolean =>
    !existsSync(path.join(root, file)) &&
    existsSync(path.join(origin.checkout.root, file)) &&
    !filter.hidesOnDisk(file);
  const names = someOf([...new Set(missed)].filter(isOnlyInWorkspace));
  if (!names) return [];
  return [
    `Gemini asked for ${names}, which is in the workspace and not committed: add it to \`include\` to show it.`,
  ];
}
