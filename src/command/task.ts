import { existsSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { startDeadline } from '../util/deadline.js';
import { messageOf, reasonsOf } from '../util/failure.js';
import type { Log } from '../util/log.js';
import type { Redact } from '../util/redact.js';
import { code } from '../util/text.js';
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
  const deadline = startDeadline(options.inputs.timeout_minutes);
  const outcome = await run({
    options,
    log,
    redact,
    folders: { temp: os.tmpdir(), cache: cacheFolder() },
    signal: deadline.work,
    endsAt: deadline.workEndsAt,
    onWaiting: () => void (options.task.shape && import('../report/safe-markdown.js')),
    gather: async (source) => (base ? localChanges(source, base) : {}),
  });
  if (values.transcript_file) {
    await writeFile(values.transcript_file, outcome.transcript ?? '').catch((error: unknown) =>
      log.warning(`\`transcript_file\` could not be written (${messageOf(error)}).`),
    );
  }
  return savePatch(outcome, values.patch_file);
}
