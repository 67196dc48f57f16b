// A hidden file stays hidden in every revision, also under the names that it had before.
import { HIDDEN, type Filter } from '../filter.js';
import type { Git } from '../git.js';
import type { Commits } from './commits.js';

const RENAMES = ['-z', '--name-status', '--find-renames', '--diff-filter=R'];

/** Stricter than the snapshot's rule, since a credential that was committed by mistake is still there. */
export function isHiddenInHistory(file: string, filter: Filter): boolean {
  return filter.hidesOnDisk(file) !== undefined;
}

/**
 * The files of the commit `id` that may have moved to a hidden name, when the commits in between are
 * missing. A file that is only changed counts too, if a hidden one has appeared: its name may be reused.
 */
async function mayHaveMoved(id: string, head: string, git: Git, filter: Filter): Promise<string[]> {
  const list = (statuses: string): Promise<string[]> =>
    git.records(['diff-tree', '-r', '-z', '--name-only', `--diff-filter=${statuses}`, id, head]);
  const added = await list('A');
  return list(added.some((file) => isHiddenInHistory(file, filter)) ? 'DMT' : 'D');
}

/** The filter for the files of the commit `id`, or of `parent` too when its diff is wanted. */
export async function filterAt(
  commits: Commits,
  git: Git,
  filter: Filter,
  { id, parent }: { id: string; parent?: string },
): Promise<Filter> {
  const oldest = parent ?? id;
  const since = `${oldest}..${commits.head}`;
  await commits.deepenWhileCut(since);
  // The steps find a file that was rewritten after its move. The whole finds one that moved in a merge.
  const steps = await git.records(['log', '--format=', '--topo-order', ...RENAMES, since, id]);
  const whole = await git.records(['diff-tree', '-r', ...RENAMES, oldest, commits.head]);
  const unknown = (await commits.isCut(since)) ? [...new Set([oldest, id])] : [];
  const moved = await Promise.all(
    unknown.map((commit) => mayHaveMoved(commit, commits.head, git, filter)),
  );

  const oldNames = new Set(moved.flat());
  const isHidden = (file: string): boolean => oldNames.has(file) || isHiddenInHistory(file, filter);
  const records = [...steps, ...whole];
  for (let index = 0; index < records.length; index += 3) {
    const [, oldName = '', newName = ''] = records.slice(index, index + 3);
    if (isHidden(newName)) oldNames.add(oldName);
  }
  return { ...filter, hidesOnDisk: (file) => (isHidden(file) ? HIDDEN.excluded : undefined) };
}
