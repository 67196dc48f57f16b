import ignore from 'ignore';

export interface FilterRules {
  prefix: string;
  include: string[];
  exclude: string[];
  /** Each `.geminiignore`, with the folder that its patterns start from. */
  ignoreFiles: { folder: string; text: string }[];
  /** Credential files, whatever their names. */
  secretFiles: string[];
}

export const HIDDEN = {
  credentials: 'may hold credentials',
  configuration: 'configures git or Gemini CLI',
  excluded: 'named by `exclude` or `.geminiignore`',
} as const;

export interface Filter {
  /** Why a repository path stays out of the snapshot, or undefined when it may go in. */
  hides: (path: string) => (typeof HIDDEN)[keyof typeof HIDDEN] | undefined;
  /** Whether `include` names a path. Undefined when there are no such patterns. */
  includes?: (path: string) => boolean;
}

// Letter case and trailing dots or spaces are ignored, as some file systems ignore them.
const CONFIGURATION = /(^|\/)\.(git|gemini)[. ]*(\/|$)/i;
const ENV_FILE = /(^|\/)\.env(\.[^/]*)? *(\/|$)/i;
const ENV_TEMPLATE = /(^|\/)\.env(\.[^/]+)?\.(example|sample|template|dist)$/i;
const AUTH_STEP_FILE = /(^|\/)gha-creds-[^/]*\.json$/i;

/** Patterns follow `.gitignore` rules, from any of the given folders. */
function matcher(patterns: string[], folders: string[]): (path: string) => boolean {
  if (!patterns.some(Boolean)) return () => false;
  const rules = ignore({ allowRelativePaths: true }).add(patterns);
  return (path) =>
    folders.some((folder) => path.startsWith(folder) && rules.ignores(path.slice(folder.length)));
}

export function createFilter(rules: FilterRules): Filter {
  const folders = [...new Set(['', rules.prefix])];
  const excluders = [
    matcher(rules.exclude, folders),
    ...rules.ignoreFiles.map(({ folder, text }) => matcher(text.split(/\r\n?|\n/), [folder])),
  ];
  const isSecret = (path: string): boolean =>
    ENV_FILE.test(path.replace(ENV_TEMPLATE, '')) ||
    AUTH_STEP_FILE.test(path) ||
    rules.secretFiles.includes(path);
  return {
    includes: rules.include.length > 0 ? matcher(rules.include, folders) : undefined,
    hides(path) {
      if (isSecret(path)) return HIDDEN.credentials;
      if (excluders.some((excludes) => excludes(path))) return HIDDEN.excluded;
      return CONFIGURATION.test(path) ? HIDDEN.configuration : undefined;
    },
  };
}
