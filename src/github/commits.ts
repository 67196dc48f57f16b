import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '../util/failure.js';
import { gitEnvironment } from '../util/git.js';
import { runProcess } from '../util/process.js';
import { oneLine } from '../util/text.js';
import type { Store } from '../snapshot/store.js';

const MOST_ATTEMPTS = 3;

export interface Remote {
  url: string;
  token: string;
}

/** Brings commits into the scratch store, without their history. The checkout gets nothing. */
export async function fetchCommits(
  store: Store,
  commits: string[],
  { url, token }: Remote,
  signal: AbortSignal,
): Promise<void> {
  const input = [...new Set(commits)].map((commit) => `${commit}\n`).join('');
  const found = (await store.git(['cat-file', '--batch-check'], { input })).toString();
  const missing = found.match(/^\w+(?= missing$)/gm);
  if (!missing) return;

  // The runner's own git settings stay, for its proxy and CA. The token stays off the command line.
  const header = `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
  const env = gitEnvironment({ GIT_DIR: store.dir, FETCH_AUTHORIZATION: header });
  const args = [
    // An empty value drops any header that another step has configured for this server.
    ...[
      '-c',
      `http.${url}.extraHeader=`,
      `--config-env=http.${url}.extraHeader=FETCH_AUTHORIZATION`,
    ],
    ...['-c', 'credential.helper=', '-c', 'fetch.unpackLimit=1'],
    ...['fetch', '--quiet', '--depth=1', '--no-tags', '--no-auto-gc', '--no-recurse-submodules'],
    ...['--', url, ...missing],
  ];
  for (let attempt = 1; ; attempt++) {
    const { status, stderr } = await runProcess('git', args, { cwd: store.dir, env, signal });
    signal.throwIfAborted();
    if (status === 0) return;
    if (attempt === MOST_ATTEMPTS) {
      throw new Failure(
        `The change could not be fetched (${oneLine(stderr)}): check that the job has \`contents: read\`.`,
      );
    }
    await sleep(500 * attempt, null, { signal });
  }
}
