import { existsSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { loadConfig, readIntent, type HostFacts } from '../../config/config.js';
import type { Assignment, Job } from '../../prepare.js';
import type { Files } from '../../report/outcome.js';
import type { Report } from '../../report/report.js';
import type { Host } from '../../run.js';
import type { Task } from '../../tasks/task.js';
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

/** The options that name a file to write, with the task that makes it. */
const OUTPUT_FILES = {
  patch_file: 'patch',
  sarif_file: 'review',
  code_quality_file: 'review',
  transcript_file: undefined,
};

function checkOutputFiles(values: Arguments['values'], task: Task): string[] {
  const reasons: string[] = [];
  for (const [name, maker] of Object.entries(OUTPUT_FILES)) {
    const file = values[name];
    if (file && maker && maker !== task.name) {
      reasons.push(`\`${name}\` needs \`task: ${maker}\`: add that, or remove it.`);
    }
    if (file && !existsSync(path.dirname(file))) {
      reasons.push(`The folder of \`${name}\` ${code(file)} does not exist: create it.`);
    }
  }
  return reasons;
}

/** An earlier run's file must not pass for this run's. */
async function replaceFile(file: string | undefined, content?: string | Buffer): Promise<void> {
  if (!file) return;
  await (content === undefined ? rm(file, { force: true }) : writeFile(file, content));
}

async function temporaryPatchFile(): Promise<string> {
  const folder = await mkdtemp(path.join(os.tmpdir(), 'gemini-plan-guard-patch-'));
  return path.join(folder, 'changes.patch');
}

/** Runs a task in the current folder. A terminal has nowhere to post, so it ignores effects. */
export class TerminalHost implements Host {
  readonly log: Log;
  readonly redact: Redact;
  /** The repository's root, once the arguments have proved good. */
  #root?: string;

  constructor(
    private readonly args: Arguments,
    private readonly printer: Printer,
  ) {
    this.log = printer.log;
    this.redact = printer.redact;
  }

  async start(): Promise<Job> {
    const { values } = this.args;
    const raw = { ...values, prompt: await promptOf(this.args, this.log) };
    const topic = values.staged ? 'change' : undefined;
    const facts: HostFacts = { workspace: process.cwd(), topic, allowsAnyFolder: true };
    const reasons = checkOutputFiles(values, readIntent(raw, facts).task);
    const config = await loadConfig(raw, { ...facts, reasons });
    this.#root = config.checkout.root;
    const folders = { temp: os.tmpdir(), cache: cacheFolder() };
    return { ...config, folders, deadline: startDeadline(config.inputs.timeout_minutes) };
  }

  gather(): Promise<Assignment> {
    return Promise.resolve({ source: { kind: this.args.values.staged ? 'staged' : 'folder' } });
  }

  async save({ patch, sarif, codeQuality, transcript = '' }: Files): Promise<string | undefined> {
    // A mistake on the command line must not cost the user an earlier run's files.
    if (!this.#root) return undefined;
    const { values } = this.args;
    const patchFile = values.patch_file ?? (patch && (await temporaryPatchFile()));
    await replaceFile(values.transcript_file, transcript);
    await replaceFile(values.sarif_file, sarif);
    await replaceFile(values.code_quality_file, codeQuality);
    await replaceFile(patchFile, patch);
    return patch && patchFile && path.resolve(patchFile);
  }

  publish(report: Report): Promise<void> {
    const { printer, log } = this;
    const { notes, leftOut, patchFile } = report;
    if (!printer.printsReport) this.#printAnswer(report);
    for (const note of notes) log.info(note);
    if (leftOut.length > 0) {
      log.info(`Left out: ${count(leftOut.length, 'item')}, which --json lists`);
    }
    if (patchFile) log.info(`Patch saved in ${patchFile}`);
    printer.judgement(report);
    return Promise.resolve();
  }

  /** A person reads a terminal and a hook's output. Anything else gets Markdown, which it may post. */
  #printAnswer(report: Report): void {
    const { answer, result, findings } = report;
    const { staged, output_schema: schema } = this.args.values;
    const toPath = (file: string): string => path.relative('', path.join(this.#root ?? '', file));
    if (schema && result !== undefined) this.printer.json(result);
    else if (findings && answer && (process.stdout.isTTY || staged)) {
      this.printer.findings(report, toPath);
    } else this.printer.text(answer);
  }
}
