import path from 'node:path';
import { Failure } from '../util/failure.js';
import { code, oneLine } from '../util/text.js';
import { Git, readOnlyGit } from './git.js';
import type { Origin, Remote, RemoteSource } from './source.js';

const MAX_ATTEMPTS = 4;
const RULES_REF = 'refs/rules';

/** A second `actions/checkout` may have put another repository in the working directory. */
async function refuseOtherRepository({ checkout, signal }: Origin, remote: Remote): Promise<void> {
  if (!checkout.isRepository) return;
  const git = readOnlyGit(checkout.root, signal);
  const url = await git.text(['config', 'remote.origin.url'], { okCodes: [0, 1] });
  const server = `${remote.server}/`.toLowerCase();
  if (!url.toLowerCase().startsWith(server)) return;

  const name = url.slice(server.length).replace(/\.git$/i, '');
  const isExpected = (known?: string): boolean => known?.toLowerCase() === name.toLowerCase();
  if (isExpected(remote.name) || isExpected(remote.fork)) return;
  throw new Failure(
    `\`working_directory\` is a checkout of ${code(name)}, and the change belongs to another repository: point it at that one.`,
  );
}

function fetchFailure(stderr: string): Failure {
  const isRefused = /Authentication failed|could not read Username|not found|error: 40[13]/i;
  const cure = isRefused.test(stderr)
    ? 'check that the job has `contents: read`'
    : 'GitHub or the network failed, so run again';
  return new Failure(`The change could not be fetched (${oneLine(stderr)}): ${cure}.`);
}

/** A place to fetch from, with the git that can sign in there. */
export interface Server {
  git: Git;
  /** Options that go before the word `fetch`. */
  options: string[];
  url: string;
}

export function serverOf({ store, signal }: Origin, remote: Remote): Server {
  const url = `${remote.server}/${remote.name}.git`;
  const basic = Buffer.from(`x-access-token:${remote.token}`).toString('base64');
  // Not the store's own git: the runner's git settings hold its proxy and its CA.
  const git = new Git({
    cwd: store.dir,
    env: { GIT_DIR: store.dir, FETCH_AUTHORIZATION: `Authorization: Basic ${basic}` },
    // An empty value drops any header that another step has configured for this server.
    config: [`http.${url}.extraHeader=`, 'credential.helper='],
    signal,
  });
  // Through the environment, since other programs can see a command line.
  return { git, options: [`--config-env=http.${url}.extraHeader=FETCH_AUTHORIZATION`], url };
}

/** The checkout's own `origin`, with its settings. What is fetched still goes to the store. */
export async function serverOfCheckout(
  { checkout, store, signal }: Origin,
  gitDir: string,
): Promise<Server | undefined> {
  // This also fails where git does not trust the checkout's owner, and so its settings.
  const git = new Git({ cwd: checkout.root, signal });
  const { status } = await git.exec(['remote', 'get-url', 'origin']);
  if (status !== 0) return undefined;
  const config = [`include.path=${path.join(gitDir, 'config')}`];
  return { git: git.with({ env: { GIT_DIR: store.dir }, config }), options: [], url: 'origin' };
}

const FLAGS = ['--quiet', '--no-tags', '--no-auto-gc', '--no-recurse-submodules', '--no-filter'];

/** Fetches commits or refs, with `depth` commits of history. Returns false when one does not exist. */
export async function fetch(
  { git, options, url }: Server,
  wanted: string[],
  depth: number,
  { signal, clock }: Origin,
): Promise<boolean> {
  const limit = depth === Infinity ? [] : [`--depth=${depth}`];
  const args = [...options, 'fetch', ...FLAGS, ...limit, '--', url, ...wanted];
  for (let attempt = 1; ; attempt++) {
    const { status, stderr } = await git
      .with({ config: ['fetch.unpackLimit=1'], signal })
      .exec(args);
    if (status === 0) return true;
    if (/couldn't find remote ref|not our ref|invalid refspec/.test(stderr)) return false;
    if (attempt === MAX_ATTEMPTS) throw fetchFailure(stderr);
    await clock.sleep(500 * attempt, signal);
  }
}

async function missingAmong({ store }: Origin, commits: string[]): Promise<string[]> {
  const unique = [...new Set(commits)];
  const sizes = await store.sizes(unique);
  return unique.filter((_, index) => sizes[index] === undefined);
}

export async function fetchCommits(
  origin: Origin,
  remote: Remote,
  commits: string[],
): Promise<void> {
  const missing = await missingAmong(origin, commits);
  if (missing.length === 0) return;
  if (await fetch(serverOf(origin, remote), missing, 1, origin)) return;
  throw new Failure('The change could not be fetched, as a commit is gone: push or run again.');
}

/** Brings a change into the store, and returns the commit that its rules come from. */
export async function fetchRevision(origin: Origin, source: RemoteSource): Promise<string> {
  const { remote, head, mergeBase, rules } = source;
  await refuseOtherRepository(origin, remote);
  if (rules.branch) {
    const tip = `+refs/heads/${rules.branch}:${RULES_REF}`;
    const missing = await missingAmong(origin, [head, mergeBase]);
    const hasBranch = await fetch(serverOf(origin, remote), [...missing, tip], 1, origin);
    if (hasBranch) return origin.store.git.text(['rev-parse', RULES_REF]);
  }
  await fetchCommits(origin, remote, [head, mergeBase, rules.commit]);
  return rules.commit;
}
