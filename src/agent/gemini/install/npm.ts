import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { Failure } from '../../../util/failure.js';
import { runProcess } from '../../../util/process.js';
import { oneLine, tryJson } from '../../../util/text.js';

/** With `--global`, npm reads no project's `.npmrc`, wherever it is started. */
const FLAGS = ['--global', '--json', '--ignore-scripts', '--no-update-notifier', '--logs-max=0'];

/** A container job may have no npm on its PATH, but the runner's own Node comes with one. */
const NPM_BESIDE_NODE = ['../lib', '.']
  .map((folder) => path.join(path.dirname(process.execPath), folder, 'node_modules', 'npm'))
  .find((folder) => existsSync(path.join(folder, 'bin', 'npm-cli.js')));

function npmCommand(args: string[]): [program: string, args: string[]] {
  if (!NPM_BESIDE_NODE) return ['npm', [...args, ...FLAGS]];
  return [process.execPath, [path.join(NPM_BESIDE_NODE, 'bin', 'npm-cli.js'), ...args, ...FLAGS]];
}

export interface NpmConfig {
  get(name: string): unknown;
}

type ConfigClass = new (options: object) => NpmConfig & { load(): Promise<void> };

/** Runs npm's own library for its settings, in a fifth of the time that starting npm takes. */
async function loadConfig(npmPath: string, cwd: string): Promise<NpmConfig> {
  const fromNpm = createRequire(path.join(npmPath, 'package.json'));
  const Config = fromNpm('@npmcli/config') as ConfigClass;
  const definitions = fromNpm('@npmcli/config/lib/definitions') as object;
  // It writes to the environment that it is given.
  const env = { ...process.env };
  const config = new Config({ ...definitions, npmPath, cwd, env, argv: ['node', 'npm', ...FLAGS] });
  await config.load();
  return config;
}

/** The runner's npm settings. */
export async function npmConfig(cwd: string): Promise<NpmConfig> {
  if (NPM_BESIDE_NODE) return loadConfig(NPM_BESIDE_NODE, cwd);
  const { getExecOutput } = await import('@actions/exec');
  const { stdout } = await getExecOutput(...npmCommand(['config', 'list']), { cwd, silent: true });
  return new Map(Object.entries(JSON.parse(stdout) as object));
}

/** Runs a command that goes to the registry, and so may hang. Returns its JSON output. */
export async function npm(args: string[], cwd: string, signal: AbortSignal): Promise<unknown> {
  const { status, stdout, stderr } = await runProcess(...npmCommand(args), { cwd, signal });
  signal.throwIfAborted();
  const answer = tryJson(stdout.toString()) as { error?: { summary?: string } } | undefined;
  if (status === 0) return answer;
  throw new Failure(
    `Gemini CLI could not be downloaded (${oneLine(answer?.error?.summary ?? stderr)}): check \`gemini_cli_version\` and the registry in the runner's npm configuration, or set \`gemini_cli_path\`.`,
  );
}
