/** The lines of the new file that one hunk shows, changed or not. */
export interface Hunk {
  first: number;
  last: number;
}

export function hunksOf(patch: string): Hunk[] {
  // Not the `m` flag: it also starts a line after a CR, which a file's own text can hold.
  return [...patch.matchAll(/(?:^|\n)@@ -\d+(?:,\d+)? \+(\d+)(?:,(\d+))? @@/g)]
    .map(([, first, length = '1']) => ({
      first: Number(first),
      last: Number(first) + Number(length) - 1,
    }))
    .filter(({ first, last }) => last >= first);
}

export function hunkAt(hunks: Hunk[], line: number): Hunk | undefined {
  return hunks.find(({ first, last }) => first <= line && line <= last);
}
