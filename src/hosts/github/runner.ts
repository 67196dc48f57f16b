// The machine that a step runs on, and the inputs that it hands over.
import type * as ActionsCore from '@actions/core';
import { closest, distance } from 'fastest-levenshtein';
import type { RawInputs } from '../../config/inputs.js';
import type { Clock } from '../../util/deadline.js';
import { code } from '../../util/text.js';

export type Core = Pick<
  typeof ActionsCore,
  'setSecret' | 'setOutput' | 'startGroup' | 'endGroup' | 'info' | 'notice' | 'warning' | 'error'
>;

/** All that the host takes from its process, so that a test can run a whole step in its own. */
export interface Runner {
  env: NodeJS.ProcessEnv;
  clock: Clock;
  /** The folder of our own small programs. */
  programs: string;
  print: (line: string) => void;
  /** `@actions/core` takes 50 ms to load, so it loads when the work is done. */
  core: () => Promise<Core>;
  exit: (code: number) => void;
}

/** Read directly, since `core.getInput` trims the prompt and cannot list what was given. */
export function readInputs(env: NodeJS.ProcessEnv): RawInputs {
  return Object.fromEntries(
    Object.entries(env)
      .filter(([name]) => name.startsWith('INPUT_'))
      .map(([name, value]) => [name.slice('INPUT_'.length).toLowerCase(), value]),
  );
}

/** The runner only warns of an unknown input, and a mistyped `exclude` would then hide nothing. */
export function mistypedNames(raw: RawInputs, known: string[]): string[] {
  return Object.keys(raw)
    .filter((name) => raw[name] && !known.includes(name))
    .flatMap((name) => {
      const spelling = name.replaceAll('-', '_');
      const meant = closest(spelling, known);
      const isTypo = distance(spelling, meant) <= (meant.length > 7 ? 2 : 1);
      return isTypo ? `${code(name)} is not an input: write \`${meant}\`.` : [];
    });
}
