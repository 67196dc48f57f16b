// Log, show and blame for the model. What these throw is meant for it to read.
import pLimit from 'p-limit';
import { withTimeout } from '../../util/async.js';
import { messageOf } from '../../util/failure.js';
import { MIB, oneLine } from '../../util/text.js';
import { readChange } from '../diff.js';
import type { Filter } from '../filter.js';
import type { Git } from '../git.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import { idOf } from '../store.js';
import { blame } from './blame.js';
import type { Commits } from './commits.js';
import { filterAt, isHiddenInHistory } from './hidden.js';

const MAX_COMMITS = 50;
const MAX_FILE_BYTES = 8 * MIB;
/** For one question, with the fetches that it needs. */
const TIME_LIMIT_MS = 240_000;
const NOT_SHOWN = 'That path does not exist there, or is hidden from you.';

async function resolve(commits: Commits, revision: string): Promise<string> {
  const id = await commits.resolve(revision);
  if (id) return id;
  const reason = `There is no commit, branch or tag ${JSON.stringify(revision)}.`;
  throw new Error([reason, commits.problem].filter(Boolean).join(' '));
}

/** Such as `v1.0..HEAD`, `main...` or `v1.0`. */
async function resolveRange(commits: Commits, range: string): Promise<string> {
  const [first, dots, second] = range.split(/(\.{2,3})/);
  const start = await resolve(commits, first || 'HEAD');
  return dots ? start + dots + (await resolve(commits, second || 'HEAD')) : start;
}

/** Paths here start at the repository's root. */
export class History {
  /** A fetch changes what every other question sees. */
  readonly #oneAtATime = pLimit(1);

  constructor(
    private readonly commits: () => Promise<Commits>,
    private readonly snapshot: Snapshot,
  ) {}

  log(file: string, range = 'HEAD'): Promise<string> {
    return this.#ask(async (commits) => {
      if (file) this.#refuseHidden(file, this.snapshot.filter);
      const ids = await resolveRange(commits, range);
      const format = ['-z', '--format=%H %as %an: %s', `--max-count=${MAX_COMMITS}`];
      const args = ['--literal-pathspecs', 'log', ...format, ids, '--', ...(file ? [file] : [])];
      const run = async (): Promise<{ rows: string[]; isCut: boolean }> => {
        const { boundary } = commits;
        const all = await this.#git(commits).records(args);
        // A commit without its parents seems to add every file.
        const rows = all.filter((row) => !file || !boundary.has(row.slice(0, row.indexOf(' '))));
        return { rows, isCut: rows.length < MAX_COMMITS && (await commits.isCut(ids)) };
      };
      const { rows, isCut } = await commits.deepenUntil(run, (answer) => !answer.isCut);

      const lines = rows.map((row) => oneLine(row.replace(/^(\w{12})\w+/, '$1')));
      if (rows.length === MAX_COMMITS) lines.push('There may be more: narrow the range.');
      if (isCut) lines.push('Older commits are not available.');
      return lines.join('\n') || 'No commits.';
    });
  }

  /** A commit's message and its diff against its first parent. */
  showCommit(revision: string): Promise<string> {
    return this.#ask(async (commits) => {
      const { store } = commits.origin;
      const id = await resolve(commits, revision);
      const header = await store.git.text(['log', '-1', '--format=%H %as %an%n%n%B', id]);
      const parent = await commits.resolve(`${id}^`);
      if (!parent && commits.boundary.has(id)) return `${header}\n\nIts diff is not available.`;

      const from = parent ?? (await store.emptyTree());
      const filter = await filterAt(commits, this.#git(commits), this.snapshot.filter, {
        id,
        parent,
      });
      const { files } = await readChange(commits.origin, { from, to: id, messages: [] }, filter);
      const { prefix } = commits.origin.checkout;
      const diffs = files.map(({ path, patch, generated }) =>
        patch && !generated ? patch : `No diff of ${JSON.stringify(path.slice(prefix.length))}\n`,
      );
      return `${header}\n\n${diffs.join('')}`;
    });
  }

  showFile(revision: string, file: string): Promise<string> {
    return this.#ask(async (commits) => {
      const { store } = commits.origin;
      const id = await resolve(commits, revision);
      this.#refuseHidden(
        file,
        await filterAt(commits, this.#git(commits), this.snapshot.filter, { id }),
      );
      const entry = (await store.listTree(id, [file], (name) => name === file)).get(file);
      if (!entry) throw new Error(NOT_SHOWN);
      const [size] = await store.sizes([idOf(entry)]);
      if (size === undefined) throw new Error('That version of the file is not here.');
      const content = size <= MAX_FILE_BYTES ? await store.content(entry) : undefined;
      if (!content || content.includes(0)) throw new Error('That file is too large, or not text.');
      return content.toString();
    });
  }

  blame(file: string, start: number, end: number): Promise<string> {
    return this.#ask((commits) => {
      const { root, stamps } = this.snapshot;
      if (!stamps.has(file)) throw new Error(NOT_SHOWN);
      return blame(commits, this.#git(commits), { root, file, start, end });
    });
  }

  #ask(question: (commits: Commits) => Promise<string>): Promise<string> {
    return this.#oneAtATime(async () => {
      const commits = await this.commits();
      return question(commits).catch((error: unknown) => {
        if (!commits.lacksOldFiles) throw error;
        throw new Error(`${messageOf(error)} This is a partial clone, without old files.`);
      });
    });
  }

  #git({ origin }: Commits): Git {
    const signal = withTimeout(origin.signal, TIME_LIMIT_MS);
    return origin.store.gitIn(this.snapshot.root).with({ signal });
  }

  #refuseHidden(file: string, filter: Filter): void {
    const isInside = `${file}/`.startsWith(this.snapshot.origin.checkout.prefix);
    if (!isInside || isHiddenInHistory(file, filter)) throw new Error(NOT_SHOWN);
  }
}
