import { once } from 'node:events';
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { allInputs, SECRETS, type RawInputs } from '../../config/inputs.js';
import type { TaskSpec } from '../../config/task-spec.js';
import { MAX_PROMPT_BYTES, toText } from '../../config/text-inputs.js';
import { Failure, messageOf } from '../../util/failure.js';
import { readUpTo } from '../../util/files.js';
import type { Log } from '../../util/log.js';
import { wasQuoted } from '../../util/text.js';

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

const OWN_OPTIONS = {
  staged: 'work on exactly what is staged',
  transcript_file: 'save the whole exchange with the model in this file',
  json: 'print the report instead of the answer',
  help: 'show this text',
  version: 'show the version',
};

const flagOf = (name: string): string => name.replaceAll('_', '-');

export interface Arguments {
  /** By their names in the action. A switch that is given is `'true'`. */
  values: RawInputs;
  words: string[];
}

/** The value of `--settings`, which can hold secrets, also when other arguments are wrong. */
export function settingsIn(args: string[]): string {
  const { values } = parseArgs({ args, options: { settings: { type: 'string' } }, strict: false });
  return String(values.settings ?? '');
}

/** The command's options: each input that has a description, each file of a task, and its own. */
export class Options {
  readonly #descriptions = new Map<string, string>();

  constructor(tasks: TaskSpec[]) {
    const files = tasks.flatMap((task) => Object.entries(task.files ?? {}));
    for (const [name, { description }] of [...Object.entries(allInputs(tasks)), ...files]) {
      if (description) this.#descriptions.set(name, description);
    }
    for (const [name, description] of Object.entries(OWN_OPTIONS)) {
      this.#descriptions.set(name, description);
    }
  }

  help(): string {
    const rows = [...this.#descriptions].map(([name, description]) => {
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
${rows.join('\n')}

Credentials come from Gemini CLI's own variables, such as GEMINI_API_KEY.
Exit codes: 0 passed or skipped, 1 violation or findings, 2 error.`;
  }

  read(args: string[]): Arguments {
    const secret = Object.keys(SECRETS).find((name) =>
      args.some((arg) => arg.split('=')[0] === `--${flagOf(name)}`),
    );
    if (secret) {
      throw new Failure(
        `There is no --${flagOf(secret)}, since other programs can see flags: set Gemini CLI's own variable, such as GEMINI_API_KEY.`,
      );
    }
    const options: ParseArgsConfig['options'] = {};
    for (const name of this.#descriptions.keys()) {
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

  /** Messages name inputs as the action does. This names them as the command does. */
  inFlagTerms(message: string): string {
    return message.replace(/`([a-z_]+)(?:: (\w+))?`/g, (whole, name: string, value?: string) => {
      if (wasQuoted(whole.slice(1, -1))) return whole;
      if (name === 'gcp_access_token') return '`GOOGLE_CLOUD_ACCESS_TOKEN`';
      if (name in SECRETS) return whole.toUpperCase();
      return this.#descriptions.has(name)
        ? `\`--${flagOf(name)}${value ? ` ${value}` : ''}\``
        : whole;
    });
  }
}

/** As long as Gemini CLI waits. A CI system may leave standard input open for ever. */
const PATIENCE_MS = 1_000;

async function inputArrives(log: Log): Promise<boolean> {
  try {
    await once(process.stdin, 'readable', { signal: AbortSignal.timeout(PATIENCE_MS) });
    return process.stdin.readableLength > 0;
  } catch {
    log.warning('Standard input was silent for a second, so it is not read. Add - to wait for it.');
    process.stdin.destroy();
    return false;
  }
}

/** The argument, followed by whatever is piped in. */
export async function promptOf(
  { values, words }: Arguments,
  log: Log,
): Promise<string | undefined> {
  const [given, extra] = [...words.filter((word) => word !== '-'), values.prompt].filter(Boolean);
  if (extra) throw new Failure('There is more than one prompt: put it all in one pair of quotes.');
  const needed = !(given ?? values.prompt_file ?? values.command ?? values.base ?? values.staged);
  const reads =
    words.includes('-') || (!process.stdin.isTTY && (needed || (await inputArrives(log))));
  const bytes = reads ? await readUpTo(process.stdin, MAX_PROMPT_BYTES) : Buffer.alloc(0);
  if (bytes.length === 0) return given;
  return [given, toText(bytes, 'Standard input')].filter(Boolean).join('\n\n');
}
