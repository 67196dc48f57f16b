import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { installCli } from '../../src/agent/gemini/install/install.js';
import { jumpingClock } from '../support/clock.js';
import { tempFolder, writeFiles } from '../support/files.js';
import { PINNED } from '../support/gemini-cli.js';
import { startRegistry } from '../support/registry.js';

const VERSION = '0.99.0';
const FILES = {
  'package/package.json': JSON.stringify({ name: '@google/gemini-cli', version: VERSION }),
  'package/bundle/gemini.js': randomBytes(100_000).toString('hex'),
  'package/bundle/policies/plan.toml': '',
};
const tarball = execFileSync('tar', ['-cz', 'package'], { cwd: writeFiles(tempFolder(), FILES) });

/** A runner whose npm configuration names a stand-in registry with a small package. */
async function coldRunner(options = {}, npmrc = 'registry=${MIRROR}') {
  const registry = await startRegistry({ tarball, latest: VERSION, ...options });
  onTestFinished(registry.close);
  const home = writeFiles(tempFolder(), { '.npmrc': npmrc.replace('PORT', registry.port) });
  const env = { HOME: home, MIRROR: registry.url, NPM_TOKEN: 'secret', npm_config_prefix: home };
  const stop = new AbortController();
  const log = { info() {}, debug() {} };
  const downloader = { env, clock: jumpingClock(), log, signal: stop.signal };
  const cache = path.join(home, 'gemini-plan-guard');
  return {
    ...{ cache, stop },
    install: (spec = VERSION) => installCli(spec, { cache: home, scratch: '' }, downloader),
    installed: () => (fs.existsSync(cache) ? fs.readdirSync(cache) : []),
    downloads: () => registry.requests.filter((url) => url.endsWith('.tgz')).length,
  };
}

/** Treats only the first download badly. */
function atFirst(spoil) {
  let downloads = 0;
  return (bytes, response) => (downloads++ === 0 ? void spoil(bytes, response) : bytes);
}

test.each([
  [
    "the scope's own registry, with CRLF",
    'registry=http://127.0.0.1:1\r\n@google:registry = ${MIRROR}/\r\n',
  ],
  ['a byte order mark', '\uFEFFregistry=${MIRROR}\n'],
  ['comments and quotes', '; ours\n# too\nregistry="${MIRROR}"\n'],
])('.npmrc may have %s', async (_, npmrc) => {
  const { install } = await coldRunner({}, npmrc);
  expect(await install()).toMatchObject({ version: VERSION });
});

test('a dist-tag is resolved at a registry that wants a token', async () => {
  const npmrc = 'registry=${MIRROR}\n//127.0.0.1:PORT/:_authToken=${NPM_TOKEN}';
  const { install } = await coldRunner({ token: 'secret' }, npmrc);
  expect(await install('latest')).toMatchObject({ version: VERSION });
});

test.each([
  [
    'keeps its files elsewhere',
    atFirst((_, response) =>
      response.writeHead(302, { location: `/files/cli-${VERSION}.tgz` }).end(),
    ),
  ],
  ['drops the first connection', atFirst((_, response) => response.socket.destroy())],
  [
    'resets the first download halfway',
    atFirst((bytes, response) =>
      response.write(bytes.subarray(0, 50_000), () => response.socket.resetAndDestroy()),
    ),
  ],
])('a mirror that %s will do', async (_, alter) => {
  const { entry } = await (await coldRunner({ alter })).install();
  expect(fs.readFileSync(entry, 'utf8')).toBe(FILES['package/bundle/gemini.js']);
});

test('three jobs can race for the install', async () => {
  const { install, installed } = await coldRunner();
  await Promise.all([install(), install(), install()]);
  expect(installed()).toEqual([VERSION]);
});

test('a half-written cache is replaced, and a whole one is used', async () => {
  const { install, cache, downloads } = await coldRunner();
  writeFiles(cache, { [`${VERSION}/bundle/gemini.js`]: 'half' });
  fs.truncateSync((await install()).entry, 100);
  await install();
  await install();
  expect(downloads()).toBe(2);
});

test.each([
  [
    'a failed download',
    { alter: (_, response) => void response.writeHead(500).end() },
    VERSION,
    /could not be downloaded/,
  ],
  [
    'a cut download',
    { alter: (bytes) => bytes.subarray(0, 50_000) },
    VERSION,
    /could not be downloaded/,
  ],
  [
    'another archive',
    { alter: (bytes) => gzipSync(gunzipSync(bytes), { level: 0 }) },
    VERSION,
    /integrity/,
  ],
  ["a registry's own idea of a tested version", { latest: PINNED }, PINNED, /integrity/],
  ['an unknown version', {}, '9.9.9', /`gemini_cli_version`/],
  ['a tag for an old version', { tags: { old: '0.40.0' } }, 'old', /0\.52\.0 or newer/],
])('%s is an error, and leaves nothing', async (_, registry, spec, message) => {
  const { install, installed } = await coldRunner(registry);
  await expect(install(spec)).rejects.toThrow(message);
  expect(installed()).toEqual([]);
});

test('a stalled download ends with the run, and leaves nothing', async () => {
  const runner = await coldRunner({ alter: () => runner.stop.abort(new Error('Time is up.')) });
  await expect(runner.install()).rejects.toThrow('Time is up.');
  expect(runner.installed()).toEqual([]);
});
