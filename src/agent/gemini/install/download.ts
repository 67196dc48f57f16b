import { createHash, type Hash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { getExecOutput } from '@actions/exec';
import valid from 'semver/functions/valid.js';
import * as z from 'zod';
import { untilAborted } from '../../../util/async.js';
import type { Clock } from '../../../util/deadline.js';
import { Failure, messageOf } from '../../../util/failure.js';
import type { Log } from '../../../util/log.js';
import { MIB, oneLine } from '../../../util/text.js';
import { askRegistry } from './registry.js';
import { PACKAGE } from './versions.js';

export interface Release {
  version: string;
  integrity: string;
}

export interface Downloader {
  env: NodeJS.ProcessEnv;
  clock: Clock;
  signal: AbortSignal;
  log: Log;
}

const MAX_TRIES = 3;
const WAIT_MS = 1_000;

const versionList = z.object({
  'dist-tags': z.record(z.string(), z.string()),
  versions: z.record(
    z.string(),
    z.object({ dist: z.object({ integrity: z.string().optional() }) }),
  ),
});

/** A download can also break after it has begun, so all of it is tried again. */
async function withRetries<T>(
  work: () => Promise<T>,
  { clock, signal, log }: Downloader,
): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await untilAborted(work(), signal);
    } catch (error) {
      signal.throwIfAborted();
      const why = oneLine(messageOf(error));
      if (tries < MAX_TRIES) {
        log.debug(`Asking the registry again: ${why}`);
        await clock.sleep(WAIT_MS, signal);
        continue;
      }
      throw new Failure(
        `Gemini CLI could not be downloaded (${why}): check \`gemini_cli_version\` and the registry in the runner's npm configuration, or set \`gemini_cli_path\`.`,
      );
    }
  }
}

/** Asks the registry what an exact version or a dist-tag stands for. */
export async function lookUp(spec: string, downloader: Downloader): Promise<Release> {
  const list = await withRetries(async () => {
    const response = await askRegistry(
      PACKAGE.replace('/', '%2f'),
      downloader.env,
      downloader.signal,
    );
    return versionList.parse(await response.json());
  }, downloader);
  const version = list['dist-tags'][spec] ?? spec;
  const integrity = list.versions[version]?.dist.integrity;
  if (valid(version) && integrity?.startsWith('sha512-')) return { version, integrity };
  throw new Failure(
    `The registry has no Gemini CLI "${spec}" with a SHA-512 integrity: correct \`gemini_cli_version\`.`,
  );
}

async function* hashed(
  chunks: AsyncIterable<Buffer | string>,
  hash: Hash,
): AsyncIterable<Buffer | string> {
  for await (const chunk of chunks) {
    hash.update(chunk);
    yield chunk;
  }
}

/** Inflates while the bytes arrive. */
async function saveArchive(
  { version, integrity }: Release,
  file: string,
  { env, signal }: Downloader,
): Promise<void> {
  const { body } = await askRegistry(`${PACKAGE}/-/gemini-cli-${version}.tgz`, env, signal);
  const hash = createHash('sha512');
  const gunzip = createGunzip({ chunkSize: MIB });
  await pipeline(hashed(body, hash), gunzip, createWriteStream(file, { highWaterMark: 16 * MIB }), {
    signal,
  });
  if (`sha512-${hash.digest('base64')}` !== integrity) {
    throw new Error('it failed its integrity check');
  }
}

/** Puts a release's verified files into the new `folder`. Nothing in the package is run. */
export async function download(
  release: Release,
  folder: string,
  downloader: Downloader,
): Promise<void> {
  await withRetries(() => saveArchive(release, `${folder}.tar`, downloader), downloader);
  await mkdir(folder);
  // GNU tar would take the drive of a whole Windows path for a host.
  const args = [
    '-xf',
    `../${path.basename(folder)}.tar`,
    '--strip-components=1',
    '--no-same-owner',
  ];
  const options = { cwd: folder, silent: true, ignoreReturnCode: true };
  const { exitCode, stderr } = await getExecOutput('tar', args, options);
  if (exitCode === 0) return;
  throw new Failure(
    `Gemini CLI could not be unpacked (${oneLine(stderr)}): check the cache folder.`,
  );
}
