import { existsSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { parseInputs } from '../../config/inputs.js';
import { createJob, type Job } from '../../config/job.js';
import type { TaskSpec } from '../../config/task-spec.js';
import type { Host, Paths } from '../../flow/host.js';
import type { Files } from '../../report/outcome.js';
import type { Report } from '../../report/report.js';
import type { Source } from '../../repository/repository.js';
import type { Task } from '../../tasks/task.js';
import { REAL_CLOCK, startDeadline } from '../../util/deadline.js';
import { Failure } from '../../util/failure.js';
import { code, count } from '../../util/text.js';
import { promptOf, type Arguments } from './arguments.js';
import type { Printer } from './print.js';

function cacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const inHome = process.platform === 'darwin' ? 'Library/Caches' : '.cache';
  return XDG_CACHE_HOME || LOCALAPPDATA || path.join(os.homedir(), inHome);
}

function checkOutputFiles(values: Arguments['values'], task: TaskSpec, tasks: Task[]): string[] {
  const reasons: string[] = [];
  for (const maker of tasks.filter((other) => other !== task)) {
    for (const name of Object.keys(maker.files ?? {}).filter((option) => values[option])) {
      reasons.push(`\`${name}\` needs \`task: ${maker.name}\`: add that, or remove it.`);
    }
  }
  for (const name of ['transcript_file', ...Object.keys(task.files ?? {})]) {
    const file = values[name];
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

function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

async function temporaryFile(name: string): Promise<string> {
  return path.join(await mkdtemp(path.join(os.tmpdir(), 'gemini-plan-guard-')), name);
}

async function saveFiles(files: Files, task: Task, { values }: Arguments): Promise<Paths> {
  await replaceFile(values.transcript_file, files.transcript_file ?? '');
  const paths: Paths = {};
  for (const [option, { name = option, pathField }] of Object.entries(task.files ?? {})) {
    const content = files[option];
    const file = values[option] ?? (content && pathField ? await temporaryFile(name) : undefined);
    await replaceFile(file, content);
    if (file && content && pathField) paths[option] = path.resolve(file);
  }
  return paths;
}

/** A person reads a terminal and a hook's output. Anything else gets Markdown, which it may post. */
function printAnswer(
  report: Report,
  { task, setup }: Job<Task>,
  { values }: Arguments,
  printer: Printer,
): void {
  const isForPerson = process.stdout.isTTY || values.staged;
  if (values.output_schema && report.result !== undefined) {
    printer.json(report.result);
  } else if (task.print && report.answer && isForPerson && 'checkout' in setup) {
    const toPath = (file: string): string =>
      path.relative('', path.join(setup.checkout.root, file));
    printer.painted((paint) => task.print?.(report, { paint, toPath }) ?? '');
  } else {
    printer.text(report.answer);
  }
}

/** Runs a task in the current folder. */
export async function openTerminal(
  tasks: Task[],
  args: Arguments,
  printer: Printer,
  programs: string,
): Promise<Host> {
  const { values } = args;
  const { log, redact } = printer;
  const parsed = parseInputs({ ...values, prompt: await promptOf(args, log) }, tasks);
  const job = await createJob(tasks, parsed, {
    workspace: process.cwd(),
    env: process.env,
    topic: values.staged ? 'change' : undefined,
    allowsAnyFolder: true,
    validate: (task) => checkOutputFiles(values, task, tasks),
  });
  const source: Source = { kind: values.staged ? 'staged' : 'folder' };
  const target = { commit: '', isChange: false, read: () => Promise.resolve({ source }) };
  let saved: Paths = {};

  return {
    job,
    log,
    redact,
    deadline: startDeadline(job.inputs.timeout_minutes, REAL_CLOCK),
    folders: { temp: os.tmpdir(), cache: cacheFolder(), programs },
    locate: () => Promise.resolve(target),
    async save(files) {
      // A mistake on the command line must not cost the user an earlier run's files.
      saved = job.setup instanceof Failure ? {} : await saveFiles(files, job.task, args);
      return saved;
    },
    finish({ report }) {
      const { notes, leftOut } = report;
      if (!printer.printsReport) printAnswer(report, job, args, printer);
      for (const note of notes) log.info(note);
      if (leftOut.length > 0) {
        log.info(`Left out: ${count(leftOut.length, 'item')}, which --json lists`);
      }
      for (const file of Object.values(saved)) {
        log.info(`${capitalised(job.task.name)} saved in ${file}`);
      }
      printer.judgement(report);
      return Promise.resolve();
    },
  };
}
