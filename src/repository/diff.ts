import type { LeftOut } from '../report/report.js';
import { Failure } from '../util/failure.js';
import { MIB } from '../util/text.js';
import { HIDDEN, isSecretOrExcluded, type Filter } from './filter.js';
import { findGenerated, type Generated } from './generated.js';
import { shortenLines } from './long-lines.js';
import type { Origin } from './source.js';
import type { Store } from './store.js';
import { notesOnChange } from './unseen.js';

const MAX_DIFF_BYTES = 64 * MIB;
const MAX_FILE_BYTES = 8 * MIB;

/** Two commits or trees in the store. */
export interface Range {
  from: string;
  to: string;
  /** The messages of the commits between them, oldest first. */
  messages: string[];
  /** Says so when there were too many of those. */
  note?: string;
}

export interface ChangedFile {
  path: string;
  /** Differs from `path` when the file was renamed. */
  oldPath: string;
  status: string;
  /** Its header has the path as the model knows it. Undefined when the model gets only the name. */
  patch?: string;
  /** Set when no person wrote the file, so that its diff is not worth the tokens. */
  generated?: Generated;
}

/** The model gets the diff of these alone. */
export function isHandWritten({ patch, generated }: ChangedFile): boolean {
  return patch !== undefined && !generated;
}

export interface Change {
  files: ChangedFile[];
  commitMessages: string[];
  leftOut: LeftOut[];
  /** The files that only the change's own ignore file hides. Nobody has agreed to leave them unread. */
  selfHidden: string[];
  /** What a reader of the answer should know of what the model could not see. */
  notes: string[];
}

/** A file as one end of the range has it. */
interface Side {
  mode: string;
  id: string;
}

/** A path that differs, before any of its content has been read. */
interface Difference {
  path: string;
  letter: string;
  before?: Side;
  after?: Side;
  /** The larger side's. */
  size: number;
}

interface Entry {
  letter: string;
  oldPath: string;
  path: string;
  patch: string;
}

const STATUSES: Record<string, string> = { A: 'added', D: 'deleted', R: 'renamed' };

function toSide(mode = '', id = ''): Side | undefined {
  return /^0+$/.test(mode) ? undefined : { mode, id };
}

async function listDifferences(store: Store, { from, to }: Range): Promise<Difference[]> {
  const records = await store.git.records(['diff-tree', '-r', '--raw', '-z', from, to]);
  const differences: Difference[] = [];
  for (let index = 0; index < records.length; index += 2) {
    const [oldMode, newMode, oldId, newId, letter = ''] = records[index]?.slice(1).split(' ') ?? [];
    const sides = { before: toSide(oldMode, oldId), after: toSide(newMode, newId) };
    differences.push({ path: records[index + 1] ?? '', letter, ...sides, size: 0 });
  }

  const sides = differences.flatMap((difference) =>
    [difference.before, difference.after].flatMap((side) => (side ? { difference, ...side } : [])),
  );
  const sizes = await store.sizes(sides.map(({ id }) => id));
  sides.forEach(({ difference }, index) => {
    difference.size = Math.max(difference.size, sizes[index] ?? 0);
  });
  return differences;
}

/** Pairs the records of `--name-status -z` with the patches of `--patch`, which come in the same order. */
export function splitDiff(records: string[], diff: string): Entry[] {
  const fields = records.values();
  const patches = diff.split(/(?<=\n)(?=diff --git )/).values();
  const take = (items: Iterator<string, undefined>): string => items.next().value ?? '';
  const entries: Entry[] = [];
  for (const status of fields) {
    const letter = status.charAt(0);
    const oldPath = take(fields);
    const newPath = letter === 'R' ? take(fields) : oldPath;
    // A file that became a link, or the reverse, is shown as a deletion and an addition.
    const patch = letter === 'T' ? take(patches) + take(patches) : take(patches);
    entries.push({ letter, oldPath, path: newPath, patch });
  }
  return entries;
}

async function writeTree(
  store: Store,
  shown: Difference[],
  end: 'before' | 'after',
): Promise<string> {
  const files = new Map<string, string>();
  for (const { path, [end]: side } of shown) if (side) files.set(path, `${side.mode} ${side.id}`);
  const git = await store.indexOf(files);
  return git.text(['write-tree']);
}

/** Each patch has one character for each byte. */
async function diffOf({ store, checkout }: Origin, trees: string[]): Promise<Entry[]> {
  const { prefix } = checkout;
  const diff = ['diff-tree', '-r', '--find-renames', ...(prefix ? [`--relative=${prefix}`] : [])];
  const [records, patches] = await Promise.all([
    store.git.records([...diff, '--name-status', '-z', ...trees]),
    store.git.bytes([...diff, '--patch', ...trees], {
      maxOutputBytes: MAX_DIFF_BYTES,
      tooLarge: new Failure(
        `The diff is larger than ${MAX_DIFF_BYTES / MIB} MiB: split the change, or narrow it with \`exclude\` or \`working_directory\`.`,
      ),
    }),
  ]);
  return splitDiff(records, patches.toString('latin1')).map((entry) => ({
    ...entry,
    oldPath: prefix + entry.oldPath,
    path: prefix + entry.path,
  }));
}

const OUTSIDE = 'outside `working_directory`';
const LONG_LINE = 'the middle of a very long line';
const MOVED = 'moved to a hidden name';
const GIT_FOLDER = /(^|\/)(\.git[. ]*|git~1)(\/|$)/i;

function whyHidden(path: string, origin: Origin, filter: Filter): string | undefined {
  const reason = origin.revision ? filter.hides(path) : filter.hidesOnDisk(path);
  return isSecretOrExcluded(reason) ? reason : undefined;
}

function whyWithheld(
  { path, size }: Difference,
  origin: Origin,
  filter: Filter,
): string | undefined {
  if (!path.startsWith(origin.checkout.prefix)) return OUTSIDE;
  const hidden = whyHidden(path, origin, filter);
  if (hidden) return hidden;
  // git refuses such a path in a tree of ours, as it would in a checkout.
  if (GIT_FOLDER.test(path)) return HIDDEN.configuration;
  return size > MAX_FILE_BYTES ? `over ${MAX_FILE_BYTES / MIB} MiB` : undefined;
}

/** The deleted files whose text has moved to a hidden name, and so must not be shown as removed lines. */
async function findMovedToHidden(
  differences: Difference[],
  origin: Origin,
  filter: Filter,
): Promise<Set<string>> {
  const { store } = origin;
  const deleted = differences.filter((one) => !one.after && !whyWithheld(one, origin, filter));
  const hidden = differences.filter(({ path, after }) => after && whyHidden(path, origin, filter));
  if (deleted.length === 0 || hidden.length === 0) return new Set();

  // Compared backwards, and with copies, each deleted file looks for its own match.
  const trees = [
    await writeTree(store, hidden, 'after'),
    await writeTree(store, deleted, 'before'),
  ];
  const flags = ['-r', '-z', '--name-only', '--find-copies=30%', '-l0', '--diff-filter=RC'];
  return new Set(await store.git.records(['diff-tree', ...flags, ...trees]));
}

/** The diff that the model may see, and what it may not. */
export async function readChange(origin: Origin, range: Range, filter: Filter): Promise<Change> {
  const { store, revision } = origin;
  const files: ChangedFile[] = [];
  const leftOut: LeftOut[] = [];
  const shown: Difference[] = [];
  const excluded: Difference[] = [];
  const differences = await listDifferences(store, range);
  const moved = await findMovedToHidden(differences, origin, filter);
  for (const difference of differences) {
    const { path, letter } = difference;
    const reason = moved.has(path) ? MOVED : whyWithheld(difference, origin, filter);
    if (reason) leftOut.push({ path, reason });
    if (!reason) shown.push(difference);
    else if (reason === HIDDEN.excluded) excluded.push(difference);
    else if (reason !== OUTSIDE) {
      files.push({ path, oldPath: path, status: STATUSES[letter] ?? 'modified' });
    }
  }

  // In trees of only the files to show, a hidden file costs nothing.
  const [oldTree, newTree] = await Promise.all([
    writeTree(store, shown, 'before'),
    writeTree(store, shown, 'after'),
  ]);
  const entries = await diffOf(origin, [oldTree, newTree]);
  const rules = revision && revision.rules !== revision.head ? revision.rules : range.from;
  const allGenerated = await findGenerated(store, entries, { oldTree, rules });
  for (const { path, oldPath, letter, patch } of entries) {
    const isBinary = patch.includes('\nBinary files ');
    const generated = allGenerated.get(path);
    const shortened = isBinary ? undefined : shortenLines(Buffer.from(patch, 'latin1').toString());
    const reason = isBinary
      ? 'binary'
      : (generated ?? (shortened?.isWhole ? undefined : LONG_LINE));
    if (reason) leftOut.push({ path, reason });
    const status = STATUSES[letter] ?? 'modified';
    files.push({ path, oldPath, status, patch: shortened?.patch, generated });
  }
  const pathsWith = (wanted: string): string[] =>
    leftOut.filter(({ reason }) => reason === wanted).map(({ path }) => path);
  const notes = notesOnChange({
    withoutDiff: files.filter(({ patch }) => patch === undefined).map(({ path }) => path),
    patches: entries,
    excluded,
    cut: pathsWith(LONG_LINE),
  });
  if (range.note) notes.push(range.note);
  return {
    files,
    commitMessages: range.messages,
    leftOut,
    notes,
    selfHidden: pathsWith(HIDDEN.byChange),
  };
}
