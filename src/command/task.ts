import { existsSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { startDeadline } from '../base/deadline.js';
import { reasonsOf } from '../base/failure.js';
import type { Log } from '../base/log.js';
import type { Redact } from '../base/redact.js';
import { code } from '../base/text.js';
import { localChanges } from '../context/local.js';
import { readOptions } from '../options/options.js';
import type { Outcome } from '../pipeline/conclude.js';
import { run } from '../pipeline/run.js';
import { withFault, type Report } from '../report/report.js';
import type { Arguments } from './arguments.js';
import { promptOf } from './prompt.js';

function cacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const inHome = process.platform === 'darwin' ? 'Library/Caches' : '.cache';
  return XDG_CACHE_HOME || LOCALAPPDATA || path.join(os.homedir(), inHome);
}

async function savePatch({ report, patch }: Outcome, wanted: string | undefined): Promise<Report> {
  try {
    // An earlier run's patch must not pass for this run's.
    if (wanted && !patch) await rm(wanted, { force: true });
    if (!patch) return report;
    const folder = (): Promise<string> =>
      mkdtemp(path.join(os.tmpdir(), 'gemini-plan-guard-patch-'));
    const patchFile = path.resolve(wanted ?? path.join(await folder(), 'changes.patch'));
    await writeFile(patchFile, patch);
    return { ...report, patchFile };
  } catch (error) {
    return withFault(report, reasonsOf(error));
  }
}

function patchFileProblems({ patch_file: file, task }: Arguments['values']): string[] {
  if (!file) return [];
  if (task?.toLowerCase() !== 'patch')
    return ['`patch_file` needs `task: patch`: add that, or remove it.'];
  return existsSync(path.dirname(file))
    ? []
    : [`The folder of \`patch_file\` ${code(file)} does not exist: create it.`];
}

/** Runs a task in the current folder. */
export async function runTask(args: Arguments, log: Log, redact: Redact): Promise<Report> {
  const { values } = args;
  const { base } = values;
  const options = await readOptions(
    { ...values, prompt: await promptOf(args, log) },
    {
      workspace: process.cwd(),
      about: base ? 'change' : undefined,
      problems: patchFileProblems(values),
      anyFolder: true,
    },
  );
  const outcome = await run({
    options,
    log,
    redact,
    folders: { temp: os.tmpdir(), cache: cacheFolder() },
    signal: startDeadline(options.inputs.timeout_minutes).work,
    onWaiting: () => void (options.task.shape && import('../report/safe-markdown.js')),
    gather: async (source) => (base ? localChanges(source, base) : {}),
  });
  return savePatch(outcome, values.patch_file);
}
