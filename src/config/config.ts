import { realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import valid from 'semver/functions/valid.js';
import type * as z from 'zod';
import { cliAt } from '../agent/gemini/install/install.js';
import { refuseIfTooOld } from '../agent/gemini/install/versions.js';
import { parseSettings } from '../agent/gemini/settings.js';
import type { CliSource, GeminiOptions } from '../agent/options.js';
import { findCheckout, type Checkout } from '../repository/find-checkout.js';
import { compileSchema } from '../tasks/formats/output-schema.js';
import type { Task, Topic } from '../tasks/task.js';
import { Failure } from '../util/failure.js';
import { relativeInside } from '../util/paths.js';
import { clip, code } from '../util/text.js';
import { chooseTask, defaultTask, findTask, misplacedInputs } from './choose-task.js';
import { resolveCredentials } from './credentials.js';
import { INPUTS, SECRETS, type Inputs, type RawInputs } from './inputs.js';
import { readRemoteServers } from './remote-servers.js';
import { checkExists, promptSource, schemaSource, type TextSource } from './text-inputs.js';

/** The inputs, checked, and what follows from them. */
export interface Config {
  inputs: Inputs;
  workspace: string;
  checkout: Checkout;
  task: Task;
  prompt?: TextSource;
  outputSchema?: TextSource;
  gemini: GeminiOptions;
}

/** What the host knows that bears on the inputs. */
export interface HostFacts {
  workspace: string;
  topic?: Topic;
  /** The task that a comment asks for. The comment is then the prompt. */
  routedTask?: string;
  /** The files will come from a change's own commits, so the checkout need not have them. */
  fetchesFiles?: boolean;
  /** `working_directory` may lie outside the workspace. */
  allowsAnyFolder?: boolean;
  /** What the host has found wrong with inputs of its own. */
  reasons?: string[];
}

/** Lets every check run, so that the user hears of all bad inputs at once. */
class Failures {
  readonly all: Failure[] = [];

  add(reasons: string[]): void {
    if (reasons.length > 0) this.all.push(new Failure(...reasons));
  }

  async catch<T>(check: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await check();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.all.push(error);
      return undefined;
    }
  }

  /** A lone failure keeps its class, so that a host can tell missing credentials from the rest. */
  combined(): Failure {
    const [first, second] = this.all;
    return first && !second ? first : new Failure(...this.all.flatMap(({ reasons }) => reasons));
  }
}

/** A bad value gives way to its default, so that the remaining checks can still run. */
function parseInputs(raw: RawInputs, failures: Failures): { inputs: Inputs; bad: string[] } {
  const bad: string[] = [];
  const entries = Object.entries<z.ZodType>(INPUTS).map(([name, type]) => {
    const trimmed = raw[name]?.trim() || undefined;
    const text = name === 'prompt' && trimmed ? raw[name] : trimmed;
    const { success, data, error } = type.safeParse(text);
    if (success) return [name, data];
    const shown = name in SECRETS ? '' : ` is ${code(clip(trimmed ?? '', 60))}, but`;
    failures.add([`\`${name}\`${shown} ${error.issues[0]?.message}.`]);
    bad.push(name);
    return [name, type.parse(undefined)];
  });
  return { inputs: Object.fromEntries(entries) as Inputs, bad };
}

function hasOwnPrompt({ prompt, prompt_file, command }: Inputs): boolean {
  return Boolean(prompt ?? prompt_file ?? command);
}

function topicOf(inputs: Inputs, { topic }: HostFacts): Topic | undefined {
  return topic ?? (inputs.base ? 'change' : undefined);
}

/** One workflow can serve many events and comments, and then holds the inputs of several tasks. */
function inputsMeantForTask(inputs: Inputs, { routedTask }: HostFacts): string[] {
  const given = [];
  if (inputs.output_schema && !routedTask) given.push('output_schema');
  if (!inputs.task && !hasOwnPrompt(inputs)) return given;
  if (inputs.fail_on !== 'never') given.push('fail_on');
  if (inputs.effort !== 'standard') given.push('effort');
  if (inputs.labels.length > 0) given.push('labels');
  return given;
}

function readTask(inputs: Inputs, facts: HostFacts): Task {
  const hasPrompt = hasOwnPrompt(inputs) || facts.routedTask === 'ask';
  const task = chooseTask(facts.routedTask ?? inputs.task, hasPrompt, topicOf(inputs, facts));
  const reasons = misplacedInputs(task, inputsMeantForTask(inputs, facts));
  if (task.scope === 'issues' && inputs.labels.length === 0) {
    reasons.push(
      'Triage needs the action\'s input `labels`: list those that it may apply, or give `"*"` for all.',
    );
  }
  if (task.scope !== 'issues' && inputs.github_issue_number.length > 1) {
    reasons.push(
      '`github_issue_number` is a list, which only `task: triage` takes: give one number.',
    );
  }
  if (reasons.length > 0) throw new Failure(...reasons);
  return task;
}

function readCheckout(given: string, facts: HostFacts): Checkout {
  const checkout = findCheckout(facts.workspace, given);
  const folder = path.join(checkout.root, checkout.prefix);
  const named = `\`working_directory\` ${code(given)}`;
  const isInside = relativeInside(realpathSync.native(facts.workspace), folder) !== undefined;
  if (!isInside && !facts.allowsAnyFolder) {
    throw new Failure(`${named} leads out of the workspace: name a folder inside it.`);
  }
  if (!facts.fetchesFiles && !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Failure(`${named} is not a folder: correct it, or check the repository out first.`);
  }
  return checkout;
}

function readCliSource(inputs: Inputs, { workspace }: HostFacts): CliSource {
  const { gemini_cli_path: file, gemini_cli_version: version } = inputs;
  if (file) return { kind: 'installed', cli: cliAt(path.resolve(workspace, file)) };
  if (valid(version)) refuseIfTooOld(version, 'gemini_cli_version');
  return { kind: 'registry', version };
}

function readPrompt(inputs: Inputs, facts: HostFacts): TextSource | undefined {
  if (inputs.prompt && inputs.prompt_file) {
    throw new Failure('`prompt` and `prompt_file` are both set: keep one.');
  }
  const source = promptSource(inputs);
  if (!facts.fetchesFiles) checkExists(source, facts.workspace);
  return source;
}

async function readSchema(inputs: Inputs, facts: HostFacts): Promise<TextSource | undefined> {
  const source = schemaSource(inputs);
  if (!facts.fetchesFiles) checkExists(source, facts.workspace);
  if (source?.kind === 'text') await compileSchema(source.text);
  return source;
}

/** What a run was meant to do, as far as its inputs say, whether or not they are all good. */
export interface Intent {
  /** A bad one has its default. */
  inputs: Inputs;
  task: Task;
  hasPrompt: boolean;
}

export function readIntent(raw: RawInputs, facts: HostFacts): Intent {
  const { inputs, bad } = parseInputs(raw, new Failures());
  const hasPrompt = hasOwnPrompt(inputs);
  // Beside a misspelt task, a prompt is not a question.
  const usualTask = defaultTask(hasPrompt && !bad.includes('task'), topicOf(inputs, facts));
  return { inputs, task: findTask(facts.routedTask ?? inputs.task) ?? usualTask, hasPrompt };
}

/** Checks every input, and throws all that is wrong at once. Nothing is installed or fetched. */
export async function loadConfig(raw: RawInputs, facts: HostFacts): Promise<Config> {
  const failures = new Failures();
  failures.add(facts.reasons ?? []);
  const { inputs, bad } = parseInputs(raw, failures);
  const hasBadSecret = bad.some((name) => name in SECRETS);

  const task = bad.includes('task')
    ? undefined
    : await failures.catch(() => readTask(inputs, facts));
  const checkout = await failures.catch(() => readCheckout(inputs.working_directory, facts));
  const settings = await failures.catch(() =>
    inputs.settings ? parseSettings(inputs.settings) : undefined,
  );
  const remoteServers = await failures.catch(() => readRemoteServers(inputs.settings, process.env));
  const cliSource = await failures.catch(() => readCliSource(inputs, facts));
  const prompt = await failures.catch(() => readPrompt(inputs, facts));
  const outputSchema = await failures.catch(() => readSchema(inputs, facts));
  const credentials = hasBadSecret
    ? undefined
    : await failures.catch(() => resolveCredentials(inputs, process.env));
  if (failures.all.length > 0 || !task || !checkout || !cliSource || !credentials) {
    throw failures.combined();
  }

  const gemini = {
    cliSource,
    credentials,
    settings,
    remoteServers: remoteServers ?? [],
    // In Gemini CLI's own order.
    model: inputs.gemini_model ?? (process.env.GEMINI_MODEL || settings?.model?.name),
    fallback: inputs.fallback_model,
    maxTurns: inputs.max_turns,
    maxTokens: inputs.max_tokens,
  };
  return { inputs, workspace: facts.workspace, checkout, task, prompt, outputSchema, gemini };
}
