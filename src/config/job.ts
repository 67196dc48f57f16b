import { realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import valid from 'semver/functions/valid.js';
import { cliAt } from '../agent/gemini/install/install.js';
import { refuseIfTooOld } from '../agent/gemini/install/versions.js';
import { parseSettings } from '../agent/gemini/settings.js';
import type { CliSource, GeminiOptions } from '../agent/options.js';
import { findCheckout, type Checkout } from '../repository/repository.js';
import { Failure, reasonsOf, Skip } from '../util/failure.js';
import { relativeInside } from '../util/paths.js';
import { code } from '../util/text.js';
import {
  checkTopic,
  chooseTask,
  givenInputs,
  Ignored,
  misplacedInputs,
  whyIgnored,
  type Choice,
} from './choose-task.js';
import { NoCredentials, resolveCredentials } from './credentials.js';
import { SECRETS, type Inputs, type ParsedInputs } from './inputs.js';
import { readRemoteServers } from './remote-servers.js';
import type { Occasion, TaskSpec } from './task-spec.js';
import { checkExists, promptSource, type TextSource } from './text-inputs.js';

/** What only good inputs give. */
export interface Setup {
  readonly checkout: Checkout;
  readonly gemini: GeminiOptions;
  readonly prompt?: TextSource;
}

/** All that is known of a run before any request. Bad inputs give one too, since their error needs a check. */
export interface Job<Task extends TaskSpec = TaskSpec> extends Choice<Task> {
  readonly inputs: Readonly<Inputs>;
  readonly occasion: Occasion;
  readonly checkName: string;
  /** Or why the run cannot take place. */
  readonly setup: Setup | Failure;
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

  /** A lone failure keeps its class, so that missing credentials can be told from the rest. */
  combined(): Failure {
    const [first, second] = this.all;
    return first && !second ? first : new Failure(...this.all.flatMap(({ reasons }) => reasons));
  }
}

function readCheckout(given: string, occasion: Occasion): Checkout {
  const checkout = findCheckout(occasion.workspace, given);
  const folder = path.join(checkout.root, checkout.prefix);
  const named = `\`working_directory\` ${code(given)}`;
  const isInside = relativeInside(realpathSync.native(occasion.workspace), folder) !== undefined;
  if (!isInside && !occasion.allowsAnyFolder) {
    throw new Failure(`${named} leads out of the workspace: name a folder inside it.`);
  }
  if (!occasion.fetchesFiles && !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Failure(`${named} is not a folder: correct it, or check the repository out first.`);
  }
  return checkout;
}

function readCliSource(inputs: Inputs, { workspace }: Occasion): CliSource {
  const { gemini_cli_path: file, gemini_cli_version: version } = inputs;
  if (file) return { kind: 'installed', cli: cliAt(path.resolve(workspace, file)) };
  if (valid(version)) refuseIfTooOld(version, 'gemini_cli_version');
  return { kind: 'registry', version };
}

function readPrompt(inputs: Inputs, occasion: Occasion): TextSource | undefined {
  if (inputs.prompt && inputs.prompt_file) {
    throw new Failure('`prompt` and `prompt_file` are both set: keep one.');
  }
  const source = promptSource(inputs);
  checkExists(source, occasion);
  return source;
}

/** Checks every input, and throws all that is wrong at once. Nothing is installed or fetched. */
async function readSetup(
  tasks: TaskSpec[],
  choice: Choice<TaskSpec>,
  parsed: ParsedInputs,
  occasion: Occasion,
): Promise<Setup> {
  const { values: inputs, bad } = parsed;
  const { env } = occasion;
  const failures = new Failures();
  failures.add([...(occasion.validate?.(choice.task) ?? []), ...bad.values()]);
  if (!bad.has('task')) {
    await failures.catch(() => checkTopic(choice, inputs));
    failures.add(misplacedInputs(tasks, choice, inputs));
  }
  for (const task of tasks) {
    const isMeant = task === choice.task || givenInputs(task, inputs).length > 0;
    if (isMeant) await failures.catch(() => task.validate?.(inputs, occasion));
  }

  const checkout = await failures.catch(() => readCheckout(inputs.working_directory, occasion));
  const settings = await failures.catch(() =>
    inputs.settings ? parseSettings(inputs.settings) : undefined,
  );
  const remoteServers = await failures.catch(() => readRemoteServers(inputs.settings, env));
  const cliSource = await failures.catch(() => readCliSource(inputs, occasion));
  const prompt = await failures.catch(() => readPrompt(inputs, occasion));
  const hasBadSecret = Object.keys(SECRETS).some((name) => bad.has(name));
  const credentials = hasBadSecret
    ? undefined
    : await failures.catch(() => resolveCredentials(inputs, env));
  if (failures.all.length > 0 || !checkout || !cliSource || !credentials) throw failures.combined();

  const gemini = {
    cliSource,
    credentials,
    settings,
    remoteServers: remoteServers ?? [],
    // In Gemini CLI's own order.
    model: inputs.gemini_model ?? (env.GEMINI_MODEL || settings?.model?.name),
    fallback: inputs.fallback_model,
    maxTurns: inputs.max_turns,
    maxTokens: inputs.max_tokens,
  };
  return { checkout, gemini, prompt };
}

export async function createJob<Task extends TaskSpec>(
  tasks: Task[],
  parsed: ParsedInputs,
  occasion: Occasion,
): Promise<Job<Task>> {
  const { values: inputs } = parsed;
  const choice = chooseTask(tasks, parsed, occasion);
  const ignored = whyIgnored(tasks, inputs, occasion.trigger);
  const toFailure = (error: unknown): Failure => {
    const excuse = error instanceof NoCredentials && occasion.trigger?.whyNoSecrets;
    return excuse ? new Skip(excuse) : new Failure(...reasonsOf(error));
  };
  const setup = ignored
    ? new Ignored(ignored)
    : await readSetup(tasks, choice, parsed, occasion).catch(toFailure);
  const checkName = inputs.check_name ?? `Gemini ${choice.task.name}`;
  return Object.freeze({ ...choice, inputs, occasion, checkName, setup });
}
