// Tells the files that people write from those that tools write. A change must not be able to call
// its own source generated, so attributes and markers count only as the base has them.
import { toRecords } from './git.js';
import type { Store } from './store.js';

export type Generated = 'a lockfile' | 'generated' | 'minified' | 'vendored';

export interface Candidate {
  path: string;
  /** The same as `path`, unless the file was renamed. */
  oldPath: string;
  patch: string;
}

const BY_NAME: [Generated, RegExp][] = [
  [
    'a lockfile',
    /(^|\/)((package-lock|npm-shrinkwrap|packages\.lock)\.json|pnpm-lock\.yaml|go\.(work\.)?sum|Package\.resolved|\.terraform\.lock\.hcl|[^/]+\.(lock|lockb|lockfile))$/,
  ],
  ['minified', /[.-]min\.(m?js|css)$|\.(m?js|css|d\.ts)\.map$/],
  ['generated', /\.pb\.(go|cc|h)$|_pb2(_grpc)?\.pyi?$|\.designer\.cs$/i],
  ['vendored', /(^|\/)(vendor|node_modules|bower_components|third[_-]party|\.yarn)\//],
];

/** A comment in one of a file's first lines, as Go, Bazel, Relay and others write it. */
const MARKER = '^[[:space:]]*(//|#|/?\\*|<!--|--).*(@generated|[Gg]enerated.*DO NOT EDIT)';
const MARKER_LINES = 5;
const MINIFIED_LINE_LENGTH = 1_000;

function byName(file: string): Generated | undefined {
  return BY_NAME.find(([, pattern]) => pattern.test(file))?.[0];
}

/** A bundle without `.min` in its name. Padding a source file does not do it: the old lines count too. */
function looksMinified({ path, patch }: Candidate): boolean {
  if (!/\.(m?js|cjs|css)$/.test(path)) return false;
  const body = patch.slice(patch.indexOf('\n@@')).split('\n').slice(2);
  const isDense = (lines: string[]): boolean =>
    lines.length > 0 && lines.join('').length >= lines.length * MINIFIED_LINE_LENGTH;
  const oldLines = body.filter((line) => /^[- ]/.test(line));
  const newLines = body.filter((line) => /^[+ ]/.test(line));
  return isDense(newLines) && isDense(oldLines);
}

/** False where the attributes say that a file is neither generated nor vendored. */
async function byAttributes(
  store: Store,
  commit: string,
  files: string[],
): Promise<Map<string, Generated | false>> {
  const git = await store.indexOf(await store.listNamed(commit, ['.gitattributes']));
  const args = [
    'check-attr',
    '--cached',
    '-z',
    '--stdin',
    'linguist-generated',
    'linguist-vendored',
  ];
  const records = await git.records(args, { input: toRecords(files) });

  const found = new Map<string, Generated | false>();
  for (let index = 0; index < records.length; index += 3) {
    const [file = '', attribute, value] = records.slice(index, index + 3);
    if (value === 'set' || value === 'true') {
      found.set(file, attribute === 'linguist-generated' ? 'generated' : 'vendored');
    } else if (value !== 'unspecified' && !found.has(file)) {
      found.set(file, false);
    }
  }
  return found;
}

async function withMarker(store: Store, tree: string): Promise<Set<string>> {
  const args = ['grep', '-z', '-I', '--line-number', '--extended-regexp', MARKER, tree];
  const output = await store.git.text(args, { okCodes: [0, 1] });
  const matches = output.split('\n').map((line) => line.slice(tree.length + 1).split('\0'));
  return new Set(
    matches.flatMap(([file = '', line]) => (Number(line) <= MARKER_LINES ? file : [])),
  );
}

/** `oldTree` holds the candidates as they were, and `rules` is the commit whose attributes count. */
export async function findGenerated(
  store: Store,
  candidates: Candidate[],
  { oldTree, rules }: { oldTree: string; rules: string },
): Promise<Map<string, Generated>> {
  const paths = new Set(candidates.flatMap(({ path, oldPath }) => [path, oldPath]));
  const [attributes, marked] = await Promise.all([
    byAttributes(store, rules, [...paths]),
    withMarker(store, oldTree),
  ]);

  const generated = new Map<string, Generated>();
  for (const candidate of candidates) {
    const byContent = looksMinified(candidate) ? 'minified' : undefined;
    const marker = marked.has(candidate.oldPath) ? 'generated' : undefined;
    const kindOf = (file: string): Generated | false | undefined =>
      attributes.get(file) ?? byName(file) ?? marker ?? byContent;
    // Source that moves to a vendored folder is still source.
    const kind = kindOf(candidate.oldPath) && kindOf(candidate.path);
    if (kind) generated.set(candidate.path, kind);
  }
  return generated;
}
