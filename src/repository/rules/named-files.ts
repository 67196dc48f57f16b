// The files that inputs name, such as `rules` and `prompt_file`. They can be anywhere in the workspace.
import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { Failure } from '../../util/failure.js';
import { readNamedFile, type NamedFile } from '../../util/files.js';
import { nearest, relativeInside } from '../../util/paths.js';
import { code, decodeText, KIB, someOf } from '../../util/text.js';
import { isSecretOrExcluded, type Filter } from '../filter.js';
import type { Origin } from '../source.js';
import { MODES } from '../store.js';

/** Rules go into every request, and this is already some 60,000 tokens. */
const MAX_BYTES = 256 * KIB;

export interface RuleFile {
  path: string;
  text: string;
}

/** Paths from the workspace. The base's files count too, since the change may have deleted one. */
async function findMatches(origin: Origin, pattern: string, workspace: string): Promise<string[]> {
  const [{ glob }, { default: picomatch }] = await Promise.all([
    import('tinyglobby'),
    import('picomatch'),
  ]);
  const relative = pattern.replace(/^\/|\/$/g, '');
  const options = { cwd: workspace, dot: true, followSymbolicLinks: false, ignore: ['**/.git/**'] };
  const matches = new Set(await glob(relative, options));

  const { checkout, store, revision } = origin;
  if (revision) {
    const isMatch = picomatch([relative, `${relative}/**`], { dot: true });
    const toWorkspace = (file: string): string =>
      relativeInside(workspace, path.join(checkout.root, file)) ?? '';
    const inBase = await store.listTree(revision.rules, [], (file) => isMatch(toWorkspace(file)));
    for (const file of inBase.keys()) matches.add(toWorkspace(file));
  }
  return [...matches].sort();
}

/** A second checkout inside the first is the workflow's doing. A submodule is the change's. */
function isInOtherCheckout(file: string, root: string): boolean {
  const top = nearest(path.dirname(file), (folder) =>
    existsSync(path.join(folder, '.git', 'HEAD')),
  );
  return top !== undefined && top !== root && relativeInside(root, top) !== undefined;
}

/** `disk` where the change cannot have written the file, and undefined where it did. */
async function trustedContent(
  { checkout, store, revision }: Origin,
  absolute: string,
  filter: Filter,
): Promise<Buffer | 'disk' | undefined> {
  const file = relativeInside(checkout.root, absolute);
  if (!file || !revision || revision.rules === revision.head) return 'disk';
  if (isInOtherCheckout(absolute, checkout.root)) return 'disk';

  const [base, head] = await Promise.all([
    store.resolve(revision.rules, file),
    store.resolve(revision.lastCommit ?? revision.head, file),
  ]);
  const leadsToHidden = base.paths.slice(1).some((step) => isSecretOrExcluded(filter.hides(step)));
  if (leadsToHidden) return undefined;
  if (base.entry && !base.entry.startsWith(MODES.submodule)) return store.content(base.entry);
  return JSON.stringify(base) === JSON.stringify(head) ? 'disk' : undefined;
}

export async function readRulePatterns(
  origin: Origin,
  filter: Filter,
  patterns: string[],
  givenWorkspace: string,
): Promise<{ files: RuleFile[]; notes: string[] }> {
  const workspace = realpathSync.native(givenWorkspace);
  const names = new Set<string>();
  for (const pattern of patterns) {
    const matches = await findMatches(origin, pattern, workspace);
    if (matches.length === 0) {
      throw new Failure(
        `\`rules\` ${code(pattern)} matches no file: give a path or a pattern from the workspace, and check those files out first.`,
      );
    }
    for (const name of matches) names.add(name);
  }

  const files: RuleFile[] = [];
  const skipped: string[] = [];
  let size = 0;
  for (const name of names) {
    const content = filter.isCredential(name)
      ? undefined
      : await trustedContent(origin, path.resolve(workspace, name), filter);
    if (!content) {
      skipped.push(name);
      continue;
    }
    const named = { input: 'rules', path: name };
    const bytes = content === 'disk' ? await readNamedFile(named, workspace, MAX_BYTES) : content;
    size += bytes.length;
    if (size > MAX_BYTES) {
      throw new Failure(
        `\`rules\` names more than ${MAX_BYTES / KIB} KiB of text: name fewer files.`,
      );
    }
    files.push({ path: name, text: decodeText(bytes, `\`rules\` ${code(name)}`) });
  }
  const note = `\`rules\` left out ${someOf(skipped)}: a rule may not be hidden, or come from the change itself.`;
  return { files, notes: skipped.length > 0 ? [note] : [] };
}

/** The base's version of a file that an input names, or undefined when the one on disk will do. */
export async function readBaseVersion(
  { checkout, store, revision }: Origin,
  named: NamedFile,
  workspace: string,
): Promise<Buffer | undefined> {
  const fromWorkspace = path.relative(workspace, path.resolve(workspace, named.path));
  const absolute = path.resolve(realpathSync.native(workspace), fromWorkspace);
  const file = relativeInside(checkout.root, absolute);
  if (!revision || !file) return undefined;

  const [head, mergeBase, base] = await Promise.all([
    store.resolve(revision.lastCommit ?? revision.head, file),
    store.resolve(revision.mergeBase, file),
    store.resolve(revision.rules, file),
  ]);
  const isUntouched = JSON.stringify(head) === JSON.stringify(mergeBase);
  if (isUntouched && checkout.isRepository) return undefined;
  const content = await store.content(base.entry);
  if (content ?? isUntouched) return content;
  throw new Failure(
    `\`${named.input}\` ${code(named.path)} is new in this change, which may not write its own instructions: merge the file first, or give its text directly.`,
  );
}
