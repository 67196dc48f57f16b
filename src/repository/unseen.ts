// Tells the user what the model could not see, and how to show it.
import { isUtf8 } from 'node:buffer';
import { existsSync } from 'node:fs';
import path from 'node:path';
import type { LeftOut } from '../report/report.js';
import { count, MIB, someOf } from '../util/text.js';
import type { Snapshot } from './snapshot/snapshot.js';
import { MODES } from './store.js';

/** Excluded files are routine, and are only listed, unless they are a large part of the change. */
const MANY_EXCLUDED_BYTES = 8 * MIB;
const LFS_POINTER = /\n[-+ ]version https:\/\/git-lfs\.github\.com\/spec\/v1\n/;
/** Text in UTF-16 has a NUL in every other byte. */
const UTF_16 = /(\0[^\0]){4}/;

/** Diffs that the model gets, and that show less than they seem to. */
const BLIND_SPOTS: { applies: (patch: string) => boolean; note: (names: string) => string }[] = [
  {
    applies: (patch) => !isUtf8(Buffer.from(patch, 'latin1')) || UTF_16.test(patch),
    note: (names) => `Gemini could not read every character of ${names}: the text is not UTF-8.`,
  },
  {
    applies: (patch) => LFS_POINTER.test(patch),
    note: (names) => `Gemini saw only the Git LFS pointer of ${names}, and not the content.`,
  },
  {
    applies: (patch) => patch.split('\n', 3).some((line) => line.endsWith(` ${MODES.submodule}`)),
    note: (names) => `Gemini saw that the submodule ${names} moved, and not what changed in it.`,
  },
];

interface Gaps {
  withoutDiff: string[];
  /** Each patch has one character for each byte. */
  patches: { path: string; patch: string }[];
  excluded: { path: string; size: number }[];
  /** The files with a line that was too long to show. */
  cut: string[];
}

export function notesOnChange({ withoutDiff, patches, excluded, cut }: Gaps): string[] {
  const namesOf = (items: { path: string }[]): string => someOf(items.map((item) => item.path));
  const notes: string[] = [];
  if (withoutDiff.length > 0) {
    notes.push(`Gemini got no diff of ${someOf(withoutDiff)}: a person must check these.`);
  }
  for (const { applies, note } of BLIND_SPOTS) {
    const names = namesOf(patches.filter(({ patch }) => applies(patch)));
    if (names) notes.push(note(names));
  }
  const excludedBytes = excluded.reduce((sum, { size }) => sum + size, 0);
  if (excludedBytes > MANY_EXCLUDED_BYTES) {
    const amount = `${Math.round(excludedBytes / MIB)} MiB in ${count(excluded.length, 'excluded file')}`;
    notes.push(`Gemini did not see ${amount}: ${namesOf(excluded)}.`);
  }
  if (cut.length > 0) {
    notes.push(
      `Gemini saw only the ends of a very long new line in ${someOf(cut)}: a person must check the rest.`,
    );
  }
  return notes;
}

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
