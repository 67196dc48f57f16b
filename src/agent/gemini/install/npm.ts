import { existsSync } from 'node:fs';
import path from 'node:path';
import { getExecOutput } from '@actions/exec';
import { Failure } from '../../../util/failure.js';
import { runProcess } from '../../../util/process.js';
import { oneLine, tryJson } from '../../../util/text.js';

/** With `--global`, npm reads no project's `.npmrc`, wherever it is started. */
const FLAGS = ['--global', '--json', '--ignore-scripts', '--no-update-notifier', '--logs-max=0'];

/** A container job may have no npm on its PATH, but the runner's own Node comes with one. */
function npmCommand(args: string[]): [program: string, args: string[]] {
  const home = path.dirname(process.execPath);
  const script = ['../lib', '.']
    .map((folder) => path.join(home, folder, 'node_modules', 'npm', 'bin', 'npm-cli.js'))
    .find(existsSync);
  return script ? [process.execPath, [script, ...args, ...FLAGS]] : ['npm', [...args, ...FLAGS]];
}

/** The runner's npm settings. */
export async function npmConfig(cwd: string): Promise<Record<string, string | null>> {
  const [program, args] = npmCommand(['config', 'list']);
  // `exec` takes a command line, so a path with spaces needs quotes.
  const { stdout } = await getExecOutput(`"${program}"`, args, { cwd, silent: true });
  return JSON.parse(stdout) as Record<string, string | null>;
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
