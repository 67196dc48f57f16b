// A hidden file stays hidden in every revision, also under the names that it had before.
import { HIDDEN, type Filter } from '../filter.js';
import type { Git } from '../git.js';
import type { Commits } from './commits.js';

const RENAMES = ['-z', '--name-status', '--find-renames', '--diff-filter=R'];

/** Stricter than the snapshot's rule, since a credential that was committed by mistake is still there. */
export function isHiddenInHistory(file: string, filter: Filter): boolean {
  return filter.hidesOnDisk(file) !== undefined;
}

/** The files of these commits that the head no longer has. */
async function goneSince(ids: string[], head: string, git: Git): Promise<string[]> {
  const deletions = ['diff-tree', '-r', '-z', '--name-only', '--diff-filter=D'];
  const lists = await Promise.all(ids.map((id) => git.records([...deletions, id, head])));
  return lists.flat();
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
  // Without the commits in between, any file that is gone may have moved to a hidden name.
  const isCut = await commits.isCut(since);
  const oldNames = new Set(isCut ? await goneSince([oldest, id], commits.head, git) : []);

  const isHidden = (file: string): boolean => oldNames.has(file) || isHiddenInHistory(file, filter);
  const records = [...steps, ...whole];
  for (let index = 0; index < records.length; index += 3) {
    const [, oldName = '', newName = ''] = records.slice(index, index + 3);
    if (isHidden(newName)) oldNames.add(oldName);
  }
  return { ...filter, hidesOnDisk: (file) => (isHidden(file) ? HIDDEN.excluded : undefined) };
}
