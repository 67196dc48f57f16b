import { Failure } from '../../util/failure.js';
import { code, thousands } from '../../util/text.js';
import type { Range } from '../diff.js';
import { readOnlyGit } from '../git.js';
import type { Commits } from './commits.js';

const MAX_MESSAGES = 5_000;
const CUT_NOTE =
  'Some commits since `base` could not be fetched, so their messages are missing, and the diff may start too early: check out the whole history.';

/** The user may write anything that their own git understands, such as `@{upstream}`. */
async function findInCheckout({ origin }: Commits, base: string): Promise<string | undefined> {
  const args = ['rev-parse', '--quiet', '--verify', '--end-of-options', `${base}^{commit}`];
  const { status, stdout } = await readOnlyGit(origin.checkout.root, origin.signal).exec(args);
  return status === 0 ? stdout.toString().trim() : undefined;
}

function refuse(base: string, what: string, { problem }: Commits): Failure {
  const reason = `\`base\` ${code(base)} ${what}: fetch it, with its history, or correct it.`;
  return problem ? new Failure(reason, problem) : new Failure(reason);
}

/** Where the head left `base`, and the commits since. A shallow checkout is deepened as need be. */
export async function since(
  commits: Commits,
  base: string,
  { isCheckedOut, merging }: { isCheckedOut: boolean; merging: string[] },
): Promise<Omit<Range, 'to'> & { tip: string }> {
  const { head } = commits;
  const { git } = commits.origin.store;
  const local = isCheckedOut ? await findInCheckout(commits, base) : undefined;
  const tip = await commits.resolve(local ?? base);
  if (!tip) throw refuse(base, 'is not a branch, tag or commit here', commits);

  const range = `${tip}..${head}`;
  await commits.deepenWhileCut(range);
  const from = await git.text(['merge-base', tip, head, ...merging], { okCodes: [0, 1] });
  if (!from) throw refuse(base, 'shares no history with HEAD', commits);

  const log = ['log', '-z', '--no-merges', '--format=%B', `--max-count=${MAX_MESSAGES + 1}`];
  const newestFirst = await git.records([...log, range]);
  const messages = newestFirst.slice(0, MAX_MESSAGES).reverse();
  if (newestFirst.length > MAX_MESSAGES) {
    const note = `Gemini got only the newest ${thousands(MAX_MESSAGES)} commit messages since \`base\`.`;
    return { from, tip, messages, note };
  }
  return { from, tip, messages, note: (await commits.isCut(range)) ? CUT_NOTE : undefined };
}
