import { runFake, type FakeOptions } from './fakes.js';
import { commit, git, repository } from './files.js';

type Tree = Record<string, unknown>;

/** A repository whose checked-out branch changes `base` into `head`. */
export function changed(base: Tree, head: Tree) {
  const workspace = repository({ 'README.md': 'A project.\n', ...base });
  git(workspace, 'checkout', '--quiet', '-b', 'feature');
  commit(workspace, head);
  return { workspace, source: { kind: 'folder', base: 'main' } } satisfies FakeOptions;
}

export const reviewOf = (...findings: object[]) => ({ summary: 'The review.', findings });

/** Runs the real review task. By default the fake model finds nothing. */
export function runReview(options: FakeOptions = {}) {
  const inputs = { task: 'review', ...options.inputs };
  return runFake({ replies: [reviewOf()], ...options, inputs });
}
