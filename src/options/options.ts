import { realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import valid from 'semver/functions/valid.js';
import type * as z from 'zod';
import { Failure } from '../util/failure.js';
import { relativeInside } from '../util/paths.js';
import { clip, code } from '../util/text.js';
import { resolveCredentials, type Credentials } from '../config/credentials.js';
import { cliAt, type Cli } from '../agent/gemini/install.js';
import { parseSettings, type UserSettings } from '../config/settings.js';
import { refuseIfTooOld } from '../agent/gemini/versions.js';
import { findCheckout, type Checkout } from '../snapshot/checkout.js';
import { chooseTask, type Situation } from '../tasks/index.js';
import type { Shape, Task } from '../tasks/task.js';
import { diskReader, readPrompt, readShape, schemaFile } from './documents.js';
import { INPUTS, SECRETS, type Inputs, type RawInputs } from './schema.js';

/** The inputs, checked, and what follows from them. */
export interface Options {
  inputs: Inputs;
  workspace: string;
  checkout: Checkout;
  task: Task;
  credentials: Credentials;
  settings?: UserSettings;
  cli?: Cli;
  /** Undefined while a pull request's commits must first decide where they come from. */
  documents?: { prompt?: string; shape?: Shape };
}

export interface Setting {
  workspace: string;
  about?: Situation['about'];
  /** A change under review may have rewritten the checkout's files. */
  untrustedCheckout?: boolean;
  /** `working_directory` may lie outside the workspace. */
  anyFolder?: boolean;
  /** What the caller has found wrong already. */
  problems?: string[];
}

/** Runs checks one after another, and keeps their complaints for one report. */
class Complaints {
  readonly failures: Failure[] = [];

  add(...reasons: string[]): void {
    if (reasons.length > 0) this.failures.push(new Failure(...reasons));
  }

  async check<T>(work: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.failures.push(error);
      return undefined;
    }
  }

  /** A lone failure keeps its class, so that a caller can tell missing credentials from the rest. */
  all(): Failure {
    const [first, second] = this.failures;
    return first && !second
      ? first
      : new Failure(...this.failures.flatMap(({ reasons }) => reasons));
  }
}

/** A bad value gives way to its default, so that the remaining checks can still run. */
function parseValues(raw: RawInputs, complaints: Complaints): { inputs: Inputs; bad: string[] } {
  const bad: string[] = [];
  const entries = Object.entries<z.ZodType>(INPUTS).map(([name, type]) => {
    const trimmed = raw[name]?.trim() || undefined;
    const { success, data, error } = type.safeParse(
      name === 'prompt' && trimmed ? raw[name] : trimmed,
    );
    if (success) return [name, data];
    const shown = name in SECRETS ? '' : ` is ${code(clip(trimmed ?? '', 60))}, but`;
    complaints.add(`\`${name}\`${shown} ${error.issues[0]?.message}.`);
    bad.push(name);
    return [name, type.parse(undefined)];
  });
  return { inputs: Object.fromEntries(entries) as Inputs, bad };
}

function contradictions(inputs: Inputs, task: Task | undefined): string[] {
  return [
    inputs.prompt && inputs.prompt_file && '`prompt` and `prompt_file` are both set: keep one.',
    inputs.output_schema &&
      task &&
      task.name !== 'ask' &&
      `\`output_schema\` shapes the answer of \`task: ask\`, not of \`${task.name}\`: remove it, or ask with a prompt.`,
    inputs.fail_on !== 'never' &&
      task &&
      !task.reviews &&
      `\`fail_on\` judges the findings of a review, and the task is \`${task.name}\`: set \`task: review\`, or remove it.`,
  ].filter((problem) => typeof problem === 'string');
}

function checkFolder(
  given: string,
  { workspace, untrustedCheckout, anyFolder }: Setting,
): Checkout {
  const checkout = findCheckout(workspace, given);
  const folder = path.join(checkout.root, checkout.prefix);
  const named = `\`working_directory\` ${code(given)}`;
  if (!anyFolder && relativeInside(realpathSync.native(workspace), folder) === undefined) {
    throw new Failure(`${named} leads out of the workspace: name a folder inside it.`);
  }
  if (!untrustedCheckout && !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Failure(`${named} is not a folder: correct it, or check the repository out first.`);
  }
  return checkout;
}

/** Checks every input, and throws all that is wrong at once. Nothing is installed or fetched. */
export async function readOptions(raw: RawInputs, setting: Setting): Promise<Options> {
  const { workspace, about } = setting;
  const complaints = new Complaints();
  complaints.add(...(setting.problems ?? []));
  const { inputs, bad } = parseValues(raw, complaints);
  const { gemini_cli_path: cliPath, gemini_cli_version: version, settings: settingsText } = inputs;

  const hasPrompt = Boolean(inputs.prompt ?? inputs.prompt_file);
  const task = bad.includes('task')
    ? undefined
    : await complaints.check(() => chooseTask({ named: inputs.task, hasPrompt, about }));
  complaints.add(...contradictions(inputs, task));
  const checkout = await complaints.check(() => checkFolder(inputs.working_directory, setting));
  const settings = await complaints.check(() =>
    settingsText ? parseSettings(settingsText) : undefined,
  );
  const cli = await complaints.check(() => {
    if (cliPath) return cliAt(path.resolve(workspace, cliPath));
    if (valid(version)) refuseIfTooOld(version, 'gemini_cli_version');
    return undefined;
  });

  let documents: Options['documents'];
  if (!setting.untrustedCheckout || !(inputs.prompt_file ?? schemaFile(inputs))) {
    const read = diskReader(workspace);
    documents = {
      prompt: await complaints.check(() => readPrompt(inputs, read)),
      shape: await complaints.check(() => readShape(inputs, read)),
    };
  }
  const credentials = bad.some((name) => name in SECRETS)
    ? undefined
    : await complaints.check(() => resolveCredentials(inputs, process.env));

  if (complaints.failures.length > 0 || !task || !checkout || !credentials) throw complaints.all();
  return { inputs, workspace, checkout, task, credentials, settings, cli, documents };
}
