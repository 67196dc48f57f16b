import { diffSections, type DiffSection } from '../../../prompt/diff.js';
import {
  isHandWritten,
  type ChangedFile,
  type Repository,
} from '../../../repository/repository.js';
import { KIB } from '../../../util/text.js';

/** About 25,000 tokens of diff. A model reads more than that with less care. */
const MAX_GROUP_BYTES = 100 * KIB;
const MAX_GROUP_FILES = 100;

const TEST_OR_SOURCE_FOLDER = /(^|\/)(__tests__|tests?|specs?|src|lib|main|include)(?=\/)/g;
const TEST_AFFIX = /(?<=^|\/)test_|([._-](test|spec)|Tests?)$/g;

/** The same for a file, its test and its header, and close for files in one folder. */
function relationKey(file: string): string {
  const withoutExtension = file.replace(/(?<=[^/])\.[^./]+$/, '');
  return withoutExtension
    .replace(TEST_OR_SOURCE_FOLDER, '')
    .replace(TEST_AFFIX, '')
    .replace(/^\//, '');
}

function sizeOf(sections: DiffSection[]): number {
  return sections.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0);
}

/** Fills groups in order. Related files stay together unless they are too large for one group. */
export function pack(sections: DiffSection[]): DiffSection[][] {
  const related = new Map<string, DiffSection[]>();
  for (const section of sections) {
    const key = relationKey(section.path);
    related.set(key, [...(related.get(key) ?? []), section]);
  }
  const units = [...related]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([, unit]) => (sizeOf(unit) <= MAX_GROUP_BYTES ? [unit] : unit.map((one) => [one])));

  let group: DiffSection[] = [];
  let size = 0;
  const groups = [group];
  for (const unit of units) {
    const isFull = size + sizeOf(unit) > MAX_GROUP_BYTES || group.length >= MAX_GROUP_FILES;
    if (isFull && group.length > 0) {
      group = [];
      size = 0;
      groups.push(group);
    }
    group.push(...unit);
    size += sizeOf(unit);
  }
  return groups;
}

/** Every hand-written hunk is in exactly one group. With no such hunk, there is one empty group. */
export function groupChange(changed: ChangedFile[], repository: Repository): DiffSection[][] {
  const files = changed.filter(isHandWritten);
  return pack(files.flatMap((file) => diffSections(file, repository, MAX_GROUP_BYTES)));
}
