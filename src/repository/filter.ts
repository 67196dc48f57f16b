import ignore from 'ignore';
import { withLiteralBrackets } from '../util/paths.js';
import { mayHoldCredentials, isAlwaysSecret } from './credential-files.js';

export interface IgnoreFile {
  /** Where its patterns start. */
  folder: string;
  text: string;
  /** The change itself may have written it. */
  isOfChange?: boolean;
}

export interface FilterRules {
  prefix: string;
  include: string[];
  exclude: string[];
  ignoreFiles: IgnoreFile[];
  /** Credential files, whatever their names. */
  secretFiles: string[];
}

export const HIDDEN = {
  credentials: 'may hold credentials',
  configuration: 'configures git or Gemini CLI',
  excluded: 'named by `exclude` or `.geminiignore`',
  byChange: "named only by the change's own `.geminiignore`",
} as const;

export type Reason = (typeof HIDDEN)[keyof typeof HIDDEN];

export interface Filter {
  /** Why a committed file stays out of the snapshot, or undefined when it may go in. */
  hides: (path: string) => Reason | undefined;
  /** The same for a file as it is on disk, where a tool may have put a credential. */
  hidesOnDisk: (path: string) => Reason | undefined;
  /** Whether a file on disk may hold a credential, whatever else hides it too. */
  isCredential: (path: string) => boolean;
  /** Whether `include` names a path. Undefined when there are no such patterns. */
  includes?: (path: string) => boolean;
  /** The patterns of `include` that name none of `paths`. */
  unusedIncludes: (paths: string[]) => string[];
}

// Letter case and trailing dots or spaces are ignored, as some file systems ignore them.
const CONFIGURATION = /(^|\/)\.(git|gemini)[. ]*(\/|$)/i;
const ENV_FILE = /(^|\/)\.env(\.[^/]*)? *(\/|$)/i;
const ENV_TEMPLATE = /(^|\/)\.env(\.[^/]+)?\.(example|sample|template|dist)$/i;

/** Patterns follow `.gitignore` rules, from any of the given folders. */
function matcher(patterns: string[], folders: string[]): (path: string) => boolean {
  if (!patterns.some(Boolean)) return () => false;
  const rules = ignore({ allowRelativePaths: true }).add(patterns.flatMap(withLiteralBrackets));
  return (path) =>
    folders.some((folder) => path.startsWith(folder) && rules.ignores(path.slice(folder.length)));
}

export function createFilter(rules: FilterRules): Filter {
  const folders = [...new Set(['', rules.prefix])];
  const matchersOf = (isOfChange: boolean): ((path: string) => boolean)[] =>
    rules.ignoreFiles
      .filter((file) => Boolean(file.isOfChange) === isOfChange)
      .map(({ folder, text }) => matcher(text.split(/\r\n?|\n/), [folder]));
  const excluders = [matcher(rules.exclude, folders), ...matchersOf(false)];
  const ownExcluders = matchersOf(true);
  const isSecret = (path: string): boolean =>
    ENV_FILE.test(path.replace(ENV_TEMPLATE, '')) ||
    isAlwaysSecret(path) ||
    rules.secretFiles.includes(path);
  const isCredential = (path: string): boolean => isSecret(path) || mayHoldCredentials(path);

  /** What the user has excluded needs no note, so that reason comes first. */
  const reasonFor = (path: string, isSensitive: typeof isSecret): Reason | undefined => {
    if (excluders.some((excludes) => excludes(path))) return HIDDEN.excluded;
    if (isSensitive(path)) return HIDDEN.credentials;
    if (ownExcluders.some((excludes) => excludes(path))) return HIDDEN.byChange;
    return CONFIGURATION.test(path) ? HIDDEN.configuration : undefined;
  };
  return {
    hides: (path) => reasonFor(path, isSecret),
    hidesOnDisk: (path) => reasonFor(path, isCredential),
    isCredential,
    includes: rules.include.length > 0 ? matcher(rules.include, folders) : undefined,
    unusedIncludes: (paths) =>
      rules.include.filter(
        (pattern) => !pattern.startsWith('!') && !paths.some(matcher([pattern], folders)),
      ),
  };
}

/** Gemini's configuration is kept out of the snapshot because it can act. Its text is no secret. */
export function isSecretOrExcluded(reason: Reason | undefined): boolean {
  return reason !== undefined && reason !== HIDDEN.configuration;
}
