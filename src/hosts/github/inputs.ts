import { closest, distance } from 'fastest-levenshtein';
import { INPUTS, type RawInputs } from '../../config/inputs.js';
import { code } from '../../util/text.js';

/** Read directly, since `core.getInput` trims the prompt and cannot list what was given. */
export function readInputs(env: NodeJS.ProcessEnv): RawInputs {
  return Object.fromEntries(
    Object.entries(env)
      .filter(([name]) => name.startsWith('INPUT_'))
      .map(([name, value]) => [name.slice('INPUT_'.length).toLowerCase(), value]),
  );
}

/** The runner only warns of an unknown input, and a mistyped `exclude` would then hide nothing. */
export function mistypedNames(raw: RawInputs): string[] {
  return Object.keys(raw)
    .filter((name) => raw[name] && !(name in INPUTS))
    .flatMap((name) => {
      const spelling = name.replaceAll('-', '_');
      const meant = closest(spelling, Object.keys(INPUTS));
      const isTypo = distance(spelling, meant) <= (meant.length > 7 ? 2 : 1);
      return isTypo ? `${code(name)} is not an input: write \`${meant}\`.` : [];
    });
}
