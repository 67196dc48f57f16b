import * as z from 'zod';
import { qualifiedName, type Tool } from './tool.js';

/** Below this many files, the CLI's own search is about as quick as starting ours. */
const MIN_FILES = 2_000;

const name = 'search';
const input = z.object({
  pattern: z.string().describe('A regular expression.'),
  include_pattern: z.string().optional().describe('Only this folder or glob, such as src/**/*.ts.'),
});

/** Confined, the CLI cannot start a fast grep of its own. */
export const search: Tool<typeof input> = {
  name,
  description: 'Fast search of file contents, ignoring case. Gives path:line:text.',
  input,
  advice: `This repository is large: search with ${qualifiedName({ name })} if you have it, not grep_search.`,
  bind({ repository }) {
    if (repository.fileCount < MIN_FILES) return undefined;
    return ({ pattern, include_pattern: glob }, signal) => repository.search(pattern, glob, signal);
  },
};
