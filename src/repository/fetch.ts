import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '../util/failure.js';
import { code, oneLine } from '../util/text.js';
import { Git, readOnlyGit } from './git.js';
import type { Origin, Remote } from './source.js';

const MAX_ATTEMPTS = 3;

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

/** Brings commits into the store, without their history. The checkout gets nothing. */
export async function fetchCommits(
  origin: Origin,
  remote: Remote,
  commits: string[],
): Promise<void> {
  const { store, signal } = origin;
  await refuseOtherRepository(origin, remote);
  const input = [...new Set(commits)].map((commit) => `${commit}\n`).join('');
  const found = await store.git.text(['cat-file', '--batch-check'], { input });
  const missing = found.match(/^\w+(?= missing$)/gm);
  if (!missing) return;

  const url = `${remote.server}/${remote.name}.git`;
  const basic = Buffer.from(`x-access-token:${remote.token}`).toString('base64');
  // Not the store's own git: the runner's git settings hold its proxy and its CA.
  const git = new Git({
    cwd: store.dir,
    env: { GIT_DIR: store.dir, FETCH_AUTHORIZATION: `Authorization: Basic ${basic}` },
    // An empty value drops any header that another step has configured for this server.
    config: [`http.${url}.extraHeader=`, 'credential.helper=', 'fetch.unpackLimit=1'],
    signal,
  });
  // Through the environment, since other programs can see a command line.
  const header = `--config-env=http.${url}.extraHeader=FETCH_AUTHORIZATION`;
  const flags = ['--quiet', '--depth=1', '--no-tags', '--no-auto-gc', '--no-recurse-submodules'];
  for (let attempt = 1; ; attempt++) {
    const { status, stderr } = await git.exec([header, 'fetch', ...flags, '--', url, ...missing]);
    if (status === 0) return;
    if (attempt === MAX_ATTEMPTS) {
      throw new Failure(
        `The change could not be fetched (${oneLine(stderr)}): check that the job has \`contents: read\`.`,
      );
    }
    await sleep(500 * attempt, null, { signal });
  }
}
