import { parseArgs, type ParseArgsConfig } from 'node:util';
import { Failure, messageOf } from '../../util/failure.js';
import { wasQuoted } from '../../util/text.js';
import { COMMON, SECRETS, type RawInputs } from '../../config/inputs.js';

const SWITCHES = [
  'use_vertex_ai',
  'use_gemini_code_assist',
  'gemini_debug',
  'staged',
  'json',
  'help',
  'version',
];

/** Each use of one of these adds to the list. Of any other option, the last use counts. */
const LISTS = ['include', 'exclude', 'rules'];

const DESCRIPTIONS: Record<string, string | undefined> = {
  ...Object.fromEntries(Object.entries(COMMON).map(([name, type]) => [name, type.description])),
  staged: 'work on exactly what is staged',
  patch_file: 'where `--task patch` saves its patch',
  sarif_file: "save a review's findings as SARIF",
  code_quality_file: "save a review's findings as GitLab's Code Quality report",
  transcript_file: 'save the whole exchange with the model in this file',
  json: 'print the report instead of the answer',
  help: 'show this text',
  version: 'show the version',
};

const flagOf = (name: string): string => name.replaceAll('_', '-');

export function help(): string {
  const options = Object.entries(DESCRIPTIONS)
    .filter(([, description]) => description)
    .map(([name, description]) => {
      const usage = `--${flagOf(name)}${SWITCHES.includes(name) ? '' : ' <value>'}`;
      return `  ${usage.padEnd(30)}${description}`;
    });
  return `Runs Gemini CLI on a copy of the current folder, read-only, and checks that it stayed so.

Usage:
  gemini-plan-guard [options] "prompt"     (piped input is added to the prompt)
  gemini-plan-guard --base <ref>           review everything since a branch
  gemini-plan-guard --staged               review what is staged
  gemini-plan-guard audit <file | ->       judge the saved -o json output of any Gemini run

Options:
${options.join('\n')}

Credentials come from Gemini CLI's own variables, such as GEMINI_API_KEY.
Exit codes: 0 passed or skipped, 1 violation or findings, 2 error.`;
}

export interface Arguments {
  /** By their names in the action. A switch that is given is `'true'`. */
  values: RawInputs;
  words: string[];
}

export function readArguments(args: string[]): Arguments {
  const secret = Object.keys(SECRETS).find((name) =>
    args.some((arg) => arg.split('=')[0] === `--${flagOf(name)}`),
  );
  if (secret) {
    throw new Failure(
      `There is no --${flagOf(secret)}, since other programs can see flags: set Gemini CLI's own variable, such as GEMINI_API_KEY.`,
    );
  }
  const options: ParseArgsConfig['options'] = {};
  for (const name of Object.keys(DESCRIPTIONS)) {
    options[flagOf(name)] = {
      type: SWITCHES.includes(name) ? 'boolean' : 'string',
      multiple: true,
    };
  }
  options.help = { type: 'boolean', short: 'h' };
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    const entries = Object.entries(values).map(([flag, given]) => {
      const all = [given].flat().map(String);
      return [flag.replaceAll('-', '_'), LISTS.includes(flag) ? all.join('\n') : all.at(-1)];
    });
    return { values: Object.fromEntries(entries) as RawInputs, words: positionals };
  } catch (error) {
    throw new Failure(`${messageOf(error)} (see --help)`);
  }
}

/** The value of `--settings`, which can hold secrets, also when other arguments are wrong. */
export function settingsIn(args: string[]): string {
  const { values } = parseArgs({ args, options: { settings: { type: 'string' } }, strict: false });
  return String(values.settings ?? '');
}

/** Messages name inputs as the action does. This names them as the command does. */
export function inFlagTerms(message: string): string {
  return message.replace(/`([a-z_]+)(?:: (\w+))?`/g, (whole, name: string, value?: string) => {
    if (wasQuoted(whole.slice(1, -1))) return whole;
    if (name === 'gcp_access_token') return '`GOOGLE_CLOUD_ACCESS_TOKEN`';
    if (name in SECRETS) return whole.toUpperCase();
    return DESCRIPTIONS[name] ? `\`--${flagOf(name)}${value ? ` ${value}` : ''}\`` : whole;
  });
}
