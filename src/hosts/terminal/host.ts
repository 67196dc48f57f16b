import { existsSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { findTask } from '../../config/choose-task.js';
import { loadConfig } from '../../config/config.js';
import type { Assignment, Job } from '../../prepare.js';
import type { Files } from '../../report/outcome.js';
import type { Report } from '../../report/report.js';
import type { Host } from '../../run.js';
import { startDeadline } from '../../util/deadline.js';
import type { Log } from '../../util/log.js';
import type { Redact } from '../../util/redact.js';
import { code, count } from '../../util/text.js';
import type { Arguments } from './arguments.js';
import type { Printer } from './print.js';
import { promptOf } from './stdin.js';

function cacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const inHome = process.platform === 'darwin' ? 'Library/Caches' : '.cache';
  return XDG_CACHE_HOME || LOCALAPPDATA || path.join(os.homedir(), inHome);
}

function checkOutputFiles(values: Arguments['values']): string[] {
  const reasons: string[] = [];
  if (values.patch_file && findTask(values.task)?.access !== 'edit') {
    reasons.push('`patch_file` needs `task: patch`: add that, or remove it.');
  }
  for (const name of ['patch_file', 'transcript_file']) {
    const file = values[name];
    if (file && !existsSync(path.dirname(file))) {
      reasons.push(`The folder of \`${name}\` ${code(file)} does not exist: create it.`);
    }
  }
  return reasons;
}

async function temporaryPatchFile(): Promise<string> {
  const folder = await mkdtemp(path.join(os.tmpdir(), 'gemini-plan-guard-patch-'));
  return path.join(folder, 'changes.patch');
}

/** Runs a task in the current folder. A terminal has nowhere to post, so it ignores effects. */
export class TerminalHost implements Host {
  readonly log: Log;
  readonly redact: Redact;
  #hasStarted = false;

  constructor(
    private readonly args: Arguments,
    private readonly printer: Printer,
  ) {
    this.log = printer.log;
    this.redact = printer.redact;
  }

  async start(): Promise<Job> {
    const { values } = this.args;
    const prompt = await promptOf(this.args, this.log);
    const config = await loadConfig(
      { ...values, prompt },
      {
        workspace: process.cwd(),
        topic: values.base ? 'change' : undefined,
        allowsAnyFolder: true,
        reasons: checkOutputFiles(values),
      },
    );
    this.#hasStarted = true;
    const folders = { temp: os.tmpdir(), cache: cacheFolder() };
    return { ...config, folders, deadline: startDeadline(config.inputs.timeout_minutes) };
  }

  gather(): Promise<Assignment> {
    return Promise.resolve({ source: { kind: 'folder', base: this.args.values.base } });
  }

  async save({ patch, transcript = '' }: Files): Promise<string | undefined> {
    // A mistake on the command line must not cost the user an earlier run's files.
    if (!this.#hasStarted) return undefined;
    const { patch_file: wanted, transcript_file: transcriptFile } = this.args.values;
    if (transcriptFile) await writeFile(transcriptFile, transcript);
    // An earlier run's patch must not pass for this run's.
    if (wanted && !patch) await rm(wanted, { force: true });
    if (!patch) return undefined;
    const patchFile = path.resolve(wanted ?? (await temporaryPatchFile()));
    await writeFile(patchFile, patch);
    return patchFile;
  }

  publish(report: Report): Promise<void> {
    const { printer, log } = this;
    const { answer, result, notes, leftOut, patchFile } = report;
    if (!printer.printsReport) {
      if (this.args.values.output_schema && result !== undefined) printer.json(result);
      else printer.text(answer);
    }
    for (const note of notes) log.info(note);
    if (leftOut.length > 0) {
      log.info(`Left out: ${count(leftOut.length, 'item')}, which --json lists`);
    }
    if (patchFile) log.info(`Patch saved in ${patchFile}`);
    printer.judgement(report);
    return Promise.resolve();
  }
}
