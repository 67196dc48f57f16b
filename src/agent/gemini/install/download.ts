import { createHash, type Hash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, type ZlibOptions } from 'node:zlib';
import * as z from 'zod';
import { Failure, messageOf } from '../../../util/failure.js';
import type { Log } from '../../../util/log.js';
import { runProcess } from '../../../util/process.js';
import { MIB, oneLine } from '../../../util/text.js';
import { npm, npmConfig } from './npm.js';
import { PACKAGE } from './versions.js';

export interface Release {
  version: string;
  integrity: string;
}

export interface Downloader {
  /** An empty folder, outside the checkout. */
  scratch: string;
  signal: AbortSignal;
  log: Log;
}

const viewed = z.object({
  version: z.string(),
  'dist.integrity': z.string().startsWith('sha512-'),
});

/** Asks the registry what an exact version or a dist-tag stands for. */
export async function lookUp(spec: string, { scratch, signal }: Downloader): Promise<Release> {
  const args = ['view', `${PACKAGE}@${spec}`, 'version', 'dist.integrity'];
  const answer = await npm(args, scratch, signal);
  const { data } = viewed.safeParse([answer].flat().at(-1));
  if (data) return { version: data.version, integrity: data['dist.integrity'] };
  throw new Failure(
    `The registry has no Gemini CLI "${spec}" with a SHA-512 integrity: correct \`gemini_cli_version\`.`,
  );
}

/** The manual and the browser agent: a quarter of the bytes, for tools that are never on offer. */
const UNUSED = ['docs', 'examples', 'bundled'];

/** Inflating the network's small chunks one by one takes a quarter longer. */
async function* inBatches(chunks: AsyncIterable<Buffer>, hash: Hash): AsyncIterable<Buffer> {
  let batch: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    hash.update(chunk);
    batch.push(chunk);
    size += chunk.length;
    if (size < MIB) continue;
    yield Buffer.concat(batch);
    batch = [];
    size = 0;
  }
  yield Buffer.concat(batch);
}

/** Unpacks while the bytes arrive. The caller discards the folder when this throws. */
async function unpack(
  tarball: Readable,
  release: Release,
  folder: string,
  signal: AbortSignal,
): Promise<void> {
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  const hash = createHash('sha512');
  // With room to run ahead, inflating does not wait for tar.
  const input = createGunzip({ chunkSize: 4 * MIB, highWaterMark: 16 * MIB } as ZlibOptions);
  const received = pipeline(inBatches(tarball, hash), input, { signal }).then(
    () => true,
    () => false,
  );
  const args = [
    '-xf',
    '-',
    '--strip-components=1',
    '--no-same-owner',
    ...UNUSED.map((name) => `--exclude=package/bundle/${name}`),
  ];
  try {
    const { status, stderr } = await runProcess('tar', args, { cwd: folder, input, signal });
    signal.throwIfAborted();
    input.resume();
    if (!(await received) || `sha512-${hash.digest('base64')}` !== release.integrity) {
      throw new Failure(
        `The download of Gemini CLI ${release.version} failed its integrity check: run again, and check the registry in the runner's npm configuration.`,
      );
    }
    if (status !== 0) {
      throw new Failure(
        `Gemini CLI could not be unpacked (${oneLine(stderr)}): check the cache folder.`,
      );
    }
  } finally {
    tarball.destroy();
  }
}

const MAX_SILENCE_MS = 30_000;

/** Not `fetch`, which would first have to load and compile its parser. */
function get(url: URL, signal: AbortSignal): Promise<IncomingMessage> {
  const client = url.protocol === 'http:' ? http : https;
  return new Promise((resolve, reject) => {
    const request = client.get(url, { signal, timeout: MAX_SILENCE_MS }, resolve);
    request.on('error', reject);
    request.on('timeout', () => request.destroy(new Error('the registry has gone silent')));
  });
}

/** Streams straight from the registry, which takes a third of npm's time. */
async function downloadDirectly(
  release: Release,
  folder: string,
  downloader: Downloader,
): Promise<void> {
  const { scratch, signal } = downloader;
  const config = await npmConfig(scratch);
  const proxied = Object.entries(process.env).some(
    ([name, url]) => url && /^https?_proxy$/i.test(name),
  );
  if (proxied || config.get('proxy') || config.get('https-proxy')) {
    throw new Error('a proxy is configured');
  }

  const registry = String(config.get('@google:registry') ?? config.get('registry')).replace(
    /\/$/,
    '',
  );
  const url = new URL(`${registry}/${PACKAGE}/-/gemini-cli-${release.version}.tgz`);
  const response = await get(url, signal);
  if (response.statusCode === 200) return unpack(response, release, folder, signal);
  response.destroy();
  throw new Error(`HTTP ${response.statusCode}`);
}

/** Puts a release's verified files into `folder`. Nothing in the package is run. */
export async function download(
  release: Release,
  folder: string,
  downloader: Downloader,
): Promise<void> {
  const { scratch, signal, log } = downloader;
  try {
    await downloadDirectly(release, folder, downloader);
  } catch (error) {
    signal.throwIfAborted();
    // npm knows the registry's credentials, proxy and certificates. It also retries, and follows redirects.
    log.debug(`Downloading through npm instead: ${messageOf(error)}`);
    const args = ['pack', `${PACKAGE}@${release.version}`, '--fetch-retry-mintimeout=1000'];
    await npm(args, scratch, signal);
    const tarball = path.join(scratch, `google-gemini-cli-${release.version}.tgz`);
    await unpack(createReadStream(tarball), release, folder, signal);
  }
}
