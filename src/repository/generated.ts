// Tells the files that people write from those that tools write. A change must not be able to call
// its own source generated, so attributes and markers count only as the base has them.
import { posix } from 'node:path';
import { KIB } from '../util/text.js';
import { toRecords } from './git.js';
import type { Store } from './store.js';

export type Generated = 'a lockfile' | 'generated' | 'minified' | 'vendored';

export interface Candidate {
  path: string;
  /** The same as `path`, unless the file was renamed. */
  oldPath: string;
  patch: string;
}

const LOCKFILES = new Set(
  `package-lock.json npm-shrinkwrap.json yarn.lock pnpm-lock.yaml bun.lock bun.lockb deno.lock
  Cargo.lock go.sum go.work.sum Gemfile.lock composer.lock poetry.lock Pipfile.lock pdm.lock uv.lock
  pixi.lock packages.lock.json paket.lock gradle.lockfile Package.resolved Podfile.lock pubspec.lock
  mix.lock flake.lock conan.lock renv.lock Chart.lock .terraform.lock.hcl`.split(/\s+/),
);

/**
 * People write files under these names too, so a name counts only for real bulk. Each pattern
 * matches what is weighed as one: a folder or a file.
 */
const BULK_NAMES: { kind: Generated; pattern: RegExp; minBytes: number }[] = [
  {
    kind: 'vendored',
    pattern: /^(?:[^/]+\/)*?(?:vendor|node_modules|bower_components|third[_-]party|\.yarn)\//,
    minBytes: 512 * KIB,
  },
  { kind: 'a lockfile', pattern: /^.*\.lock(file)?$/, minBytes: 32 * KIB },
  {
    kind: 'minified',
    pattern: /^.*([.-]min\.(m?js|css)|\.(m?js|css|d\.ts)\.map)$/,
    minBytes: 32 * KIB,
  },
  {
    kind: 'generated',
    pattern: /^.*(\.pb\.(go|cc|h)|_pb2(_grpc)?\.pyi?|\.designer\.cs)$/i,
    minBytes: 32 * KIB,
  },
];
/** A small file weighs this much, so some 130 files are bulk whatever their size. */
const MIN_FILE_BYTES = 4 * KIB;

/** A comment in one of a file's first lines, as Go, Bazel, Relay and others write it. */
const MARKER = '^[[:space:]]*(//|#|/?\\*|<!--|--).*(@generated|[Gg]enerated.*DO NOT EDIT)';
const MARKER_LINES = 5;
const MINIFIED_LINE_LENGTH = 1_000;

/** Gives what a file's name makes it, in a change of these files. */
function judgeNames(candidates: Candidate[]): (file: string) => Generated | undefined {
  const weights = new Map<string, number>();
  for (const { path, oldPath, patch } of candidates) {
    const units = BULK_NAMES.flatMap(({ pattern }) =>
      [path, oldPath].flatMap((file) => pattern.exec(file)?.[0] ?? []),
    );
    const weight = Math.max(patch.length, MIN_FILE_BYTES);
    for (const unit of new Set(units)) weights.set(unit, (weights.get(unit) ?? 0) + weight);
  }
  return (file) => {
    if (LOCKFILES.has(posix.basename(file))) return 'a lockfile';
    const weightOf = (pattern: RegExp): number => weights.get(pattern.exec(file)?.[0] ?? '') ?? 0;
    return BULK_NAMES.find(({ pattern, minBytes }) => weightOf(pattern) >= minBytes)?.kind;
  };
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

  const byName = judgeNames(candidates);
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
