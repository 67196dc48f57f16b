import valid from 'semver/functions/valid.js';
import * as z from 'zod';
import { DEFAULT_VERSION } from '../agent/gemini/install/versions.js';
import { clip, code } from '../util/text.js';
import type { TaskSpec } from './task-spec.js';
import {
  choice,
  flag,
  issueNumbers,
  logins,
  minutes,
  modelName,
  patterns,
  text,
  token,
  wholeNumber,
} from './values.js';

const cliVersion = z
  .string()
  .transform((spec) => valid(spec) ?? spec.toLowerCase())
  .refine(
    (spec) => valid(spec) ?? /^(?!v\d|x$)[a-z][a-z0-9-]*$/.test(spec),
    `must be an exact version such as ${DEFAULT_VERSION}, or a dist-tag such as latest`,
  );

/** The command has an option for each input with a description, which is its `--help`. */
const COMMON = {
  prompt: text.optional(),
  prompt_file: text.optional().describe('read the prompt from this file'),
  task: text.optional(),
  command: text.optional().describe('a command in .gemini/commands, and its arguments'),
  base: text.optional().describe('work on everything since this git ref'),
  rules: patterns.prefault('').describe('files or patterns with standing instructions'),
  working_directory: text.prefault('.').describe('the folder that Gemini sees'),
  include: patterns.prefault('').describe('patterns of git-ignored files to show'),
  exclude: patterns.prefault('').describe('patterns of files to hide'),
  gemini_model: modelName.optional().describe('the model'),
  fallback_model: modelName.optional().describe('the model that takes over on quota or overload'),
  max_turns: wholeNumber(1000).prefault('50').describe('the most model turns for one answer'),
  max_tokens: wholeNumber(1e9).prefault('5000000').describe('the token budget of the whole run'),
  timeout_minutes: minutes(1440).prefault('15').describe('the limit for the whole run'),
  settings: text.optional().describe('Gemini settings as JSON, harmless keys only'),
  use_vertex_ai: flag.optional().describe('sign in through Vertex AI'),
  use_gemini_code_assist: flag.optional().describe('sign in through Code Assist'),
  gcp_project_id: token.optional().describe('the Google Cloud project'),
  gcp_location: token.toLowerCase().optional().describe('the Vertex AI location'),
  gemini_cli_version: cliVersion.prefault(DEFAULT_VERSION).describe('a version or a dist-tag'),
  gemini_cli_path: text.optional().describe("an installed CLI's entry script"),
  gemini_debug: flag.prefault('false').describe("show the CLI's own output"),
};

/** The command takes these from the environment, as a flag would show in the process list. */
export const SECRETS = {
  gemini_api_key: token.optional(),
  google_api_key: token.optional(),
  gcp_access_token: token.optional(),
  github_token: token.optional(),
};

const GITHUB = {
  github_pr_number: wholeNumber(2 ** 31).optional(),
  github_issue_number: issueNumbers(100).prefault(''),
  check_name: text.regex(/^.{1,100}$/u, 'must be one line of at most 100 characters').optional(),
  comment: flag.optional(),
  trigger_phrase: text.prefault('@gemini-cli'),
  allow_users: logins.prefault(''),
};

/** The inputs of every task. A task declares its own. */
export type Inputs = z.output<z.ZodObject<typeof COMMON & typeof SECRETS & typeof GITHUB>>;
export type RawInputs = Record<string, string | undefined>;
export type InputTypes = Record<string, z.ZodType>;

export function allInputs(tasks: TaskSpec[]): InputTypes {
  const names = tasks.map(({ name }) => name);
  const task = choice(names).optional().describe(names.join(', '));
  const own = tasks.flatMap(({ inputs }) => Object.entries(inputs));
  return { ...COMMON, task, ...Object.fromEntries(own), ...SECRETS, ...GITHUB };
}

export interface ParsedInputs {
  /** A bad value gives way to its default, so that the remaining checks can still run. */
  values: Inputs & Record<string, unknown>;
  /** What is wrong with each bad one, by its name. */
  bad: Map<string, string>;
}

/** The one place where inputs become values. */
export function parseInputs(raw: RawInputs, tasks: TaskSpec[]): ParsedInputs {
  const bad = new Map<string, string>();
  const entries = Object.entries(allInputs(tasks)).map(([name, type]) => {
    const trimmed = raw[name]?.trim() || undefined;
    const { success, data, error } = type.safeParse(
      name === 'prompt' && trimmed ? raw[name] : trimmed,
    );
    if (success) return [name, data];
    const shown = name in SECRETS ? '' : ` is ${code(clip(trimmed ?? '', 60))}, but`;
    bad.set(name, `\`${name}\`${shown} ${error.issues[0]?.message}.`);
    return [name, type.parse(undefined)];
  });
  return { values: Object.freeze(Object.fromEntries(entries) as ParsedInputs['values']), bad };
}
