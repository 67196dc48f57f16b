import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import module from 'node:module';
import path from 'node:path';
import { readFiles, repository, tempFolder, writeFiles } from '../support/files.js';
import { PINNED } from '../support/gemini-cli.js';
import { escapePlanMode } from '../support/model.js';
import { startRegistry } from '../support/registry.js';
import { runAction, wrappedCli } from '../support/run.js';

const TARBALL = `/@google/gemini-cli/-/gemini-cli-${PINNED}.tgz`;

/** A runner whose npm configuration names a stand-in registry. */
async function coldRunner() {
  const registry = await startRegistry();
  onTestFinished(registry.close);
  const runner = writeFiles(tempFolder(), { '.npmrc': `registry=${registry.url}\n` });
  const cache = path.join(runner, 'tools', 'gemini-plan-guard');
  const env = { npm_config_registry: undefined };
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

test.skipIf(process.platform === 'win32')(
  'a container with no npm, and a tool cache that it cannot write, installs the CLI for this run',
  async () => {
    const { run } = await coldRunner();
    const bin = writeFiles(tempFolder(), { file: '' });
    for (const name of ['git', 'tar']) {
      const program = execFileSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' });
      fs.symlinkSync(program.trim(), path.join(bin, name));
    }
    const RUNNER_TOOL_CACHE = path.join(bin, 'file', 'cache');
    const env = { npm_config_registry: undefined, PATH: bin, RUNNER_TOOL_CACHE };
    expect(await run({ env })).toMatchObject({ verdict: 'passed', leftovers: [] });
  },
);

test('gemini_cli_path may be a link and wins over the version, and a newer CLI gets a notice', async () => {
  const bin = writeFiles(tempFolder(), { gemini: { link: wrappedCli('await real();', '0.99.0') } });
  const run = await runAction({
    inputs: { gemini_cli_path: path.join(bin, 'gemini'), gemini_cli_version: '9.9.9' },
  });
  expect(run.verdict).toBe('passed');
  expect(run.log).toMatch(/::notice::Gemini CLI 0\.99\.0 is newer/);
});
