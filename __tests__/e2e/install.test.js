import fs from 'node:fs';
import module from 'node:module';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { readFiles, repository, tempFolder, writeFiles } from '../support/files.js';
import { PINNED, realCli } from '../support/gemini-cli.js';
import { escapePlanMode } from '../support/model.js';
import { startRegistry } from '../support/registry.js';
import { runAction, wrappedCli } from '../support/run.js';

const TARBALL = `/@google/gemini-cli/-/gemini-cli-${PINNED}.tgz`;

/** Node flags that make the action's Node seem to live in a folder of its own. */
function withoutNpmBesideNode() {
  const folder = writeFiles(tempFolder(), {
    'bin/node': { link: process.execPath },
    'alone.cjs': "process.execPath = require('node:path').join(__dirname, 'bin', 'node');",
  });
  return ['--require', path.join(folder, 'alone.cjs')];
}

const registries = [];
afterAll(() => registries.forEach((registry) => registry.close()));

/** A runner whose npm configuration names a stand-in registry. */
async function coldRunner(options = {}) {
  const registry = await startRegistry(options);
  registries.push(registry);
  const auth = options.token ? `//127.0.0.1:${registry.port}/:_authToken=\${NPM_TOKEN}\n` : '';
  const runner = writeFiles(tempFolder(), {
    '.npmrc': `registry=${registry.url}\nfetch-retries=0\n${auth}`,
  });
  const cache = path.join(runner, 'tools', 'gemini-plan-guard');
  const env = { npm_config_registry: undefined, NPM_TOKEN: options.token };
  const run = ({ inputs, ...rest } = {}) =>
    runAction({ runner, env, inputs: { gemini_cli_path: '', ...inputs }, ...rest });
  return {
    registry,
    runner,
    cache,
    run,
    installed: () => (fs.existsSync(cache) ? fs.readdirSync(cache) : []),
  };
}

test("installs once from the runner's registry, never the checkout's, and reuses it", async () => {
  const { registry, run, installed } = await coldRunner();
  const workspace = repository({ '.npmrc': 'registry=http://127.0.0.1:1', 'package.json': '{}' });
  expect((await run({ workspace })).report).toMatchObject({
    verdict: 'passed',
    cliVersion: PINNED,
  });
  expect(installed()).toEqual([PINNED]);
  expect((await run()).verdict).toBe('passed');
  // npm would have asked for the package's list of versions too.
  expect(registry.requests).toEqual([TARBALL]);
});

const withCompileCache = module.enableCompileCache ? test : test.skip;

withCompileCache('only a clean, read-only run fills the compile cache, once', async () => {
  const { run, cache } = await coldRunner();
  expect((await run()).verdict).toBe('passed');
  const compiled = () =>
    fs.readdirSync(path.join(cache, PINNED)).filter((name) => name.startsWith('compiled'));
  expect((await run({ script: escapePlanMode })).verdict).toBe('violation');
  expect((await run({ script: escapePlanMode, inputs: { task: 'patch' } })).verdict).toBe('passed');
  expect(compiled()).toEqual([]);
  expect((await run()).verdict).toBe('passed');
  const kept = path.join(cache, PINNED, compiled()[0]);
  const before = Object.keys(readFiles(kept));
  expect(before).not.toEqual([]);
  expect((await run()).verdict).toBe('passed');
  expect(Object.keys(readFiles(kept))).toEqual(before);
});

describe.each([
  ['beside Node', () => []],
  ['only on PATH', withoutNpmBesideNode],
])('with npm %s', (_, nodeFlags) => {
  test("the scope's own registry wins, with a variable in it and with CRLF", async () => {
    const { registry, run, runner } = await coldRunner();
    writeFiles(runner, {
      '.npmrc': 'registry=http://127.0.0.1:1\r\n@google:registry = ${MIRROR}/\r\n',
    });
    const env = { npm_config_registry: undefined, MIRROR: registry.url };
    expect((await run({ env, nodeFlags: nodeFlags() })).verdict).toBe('passed');
    expect(registry.requests).toEqual([TARBALL]);
  });
});

test.each([
  [
    'keeps its files elsewhere',
    (bytes, response) =>
      response.req.url.startsWith('/files/')
        ? bytes
        : void response.writeHead(302, { location: `/files${TARBALL}` }).end(),
  ],
  [
    'drops the first connection',
    (bytes, response) =>
      response.req.headers['user-agent'] ? bytes : void response.socket.destroy(),
  ],
  [
    'resets the first download halfway',
    (bytes, response) =>
      response.req.headers['user-agent']
        ? bytes
        : void response.write(bytes.subarray(0, 1e6), () => response.socket.resetAndDestroy()),
  ],
])('installs from a mirror that %s', async (_, alter) => {
  const { run } = await coldRunner({ alter });
  expect((await run()).outputs).toMatchObject({ verdict: 'passed', error: '' });
});

test('three jobs can race for the install', async () => {
  const { run, installed } = await coldRunner();
  const runs = await Promise.all([run(), run(), run()]);
  expect(runs.map(({ outputs }) => outputs.error)).toEqual(['', '', '']);
  expect(installed()).toEqual([PINNED]);
});

test('replaces a half-written cache', async () => {
  const { run, cache, registry } = await coldRunner();
  writeFiles(cache, { [`${PINNED}/bundle/gemini.js`]: 'half' });
  expect((await run()).verdict).toBe('passed');
  fs.truncateSync(path.join(cache, PINNED, 'bundle', 'gemini.js'), 100);
  expect((await run()).verdict).toBe('passed');
  expect(registry.requests).toHaveLength(2);
});

test('resolves a dist-tag at a registry that wants a token', async () => {
  const { run } = await coldRunner({ token: 'registry-token' });
  const { report } = await run({ inputs: { gemini_cli_version: 'latest' } });
  expect(report).toMatchObject({ verdict: 'passed', cliVersion: PINNED });
});

test.each([
  [
    'a failed download',
    { alter: (_, response) => void response.writeHead(500).end() },
    {},
    /could not be downloaded/,
  ],
  [
    'a cut download',
    { alter: (bytes) => bytes.subarray(0, 1e6) },
    {},
    /integrity|could not be downloaded/,
  ],
  [
    'another archive',
    { alter: (bytes) => gzipSync(gunzipSync(bytes), { level: 0 }) },
    {},
    /integrity/,
  ],
  ['a stalled download', { alter: () => undefined }, { timeout_minutes: '0.1' }, /timeout_minutes/],
  ['an unknown version', {}, { gemini_cli_version: '9.9.9' }, /`gemini_cli_version`/],
  [
    'a tag for an old version',
    { tags: { old: '0.40.0' } },
    { gemini_cli_version: 'old' },
    /0\.52\.0 or newer/,
  ],
])('%s is an error, and leaves nothing', async (_, registry, inputs, message) => {
  const { run, installed } = await coldRunner(registry);
  const result = await run({ inputs });
  expect(result).toMatchObject({ verdict: 'error', leftovers: [] });
  expect(result.outputs.error).toMatch(message);
  expect(installed()).toEqual([]);
});

test('gemini_cli_path may be a link, and wins over the version', async () => {
  const bin = writeFiles(tempFolder(), { gemini: { link: realCli().entry } });
  const run = await runAction({
    inputs: { gemini_cli_path: path.join(bin, 'gemini'), gemini_cli_version: '9.9.9' },
  });
  expect(run.verdict).toBe('passed');
});

test('a version newer than the tested ones runs, with a notice', async () => {
  const run = await runAction({
    inputs: { gemini_cli_path: wrappedCli('await real();', '0.99.0') },
  });
  expect(run.verdict).toBe('passed');
  expect(run.log).toMatch(/::notice::Gemini CLI 0\.99\.0 is newer/);
});
