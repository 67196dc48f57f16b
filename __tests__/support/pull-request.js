import { pathToFileURL } from 'node:url';
import { payloadOf } from './events.js';
import { commit, copiesOf, git, numberedLines, repository, tempFolder } from './files.js';
import { startGitHub } from './github.js';
import { sayJson } from './model.js';

export const finding = (fields) => ({
  path: 'src/app.js',
  line: 20,
  severity: 'warning',
  title: 'Wrong value',
  message: 'This returns the wrong value.',
  ...fields,
});
export const reviewOf = (...findings) => sayJson({ summary: 'The review.', findings });
export const PLAN = {
  summary: 'Add a greeting.',
  steps: [{ title: 'Write it', detail: 'Print hello.', files: ['src/app.js'] }],
  risks: ['None known.'],
  questions: [],
};

const APP = numberedLines(60);

/** One commit of `origin`, alone, as actions/checkout leaves it. */
export function shallowCheckout(origin, sha) {
  const workspace = tempFolder();
  git(workspace, 'init', '--quiet');
  git(
    workspace,
    'fetch',
    '--quiet',
    '--depth=1',
    pathToFileURL(origin).href,
    `+${sha}:refs/remotes/pull/1/merge`,
  );
  git(workspace, 'checkout', '--quiet', sha);
  return workspace;
}

/** Gives the repository at GitHub, and the checkout of the run. */
function makeRepositories({ base = {}, later = {}, name = 'pull_request', ...options } = {}) {
  const { head = { 'src/app.js': APP.replace('line 20\n', 'changed 20\n') } } = options;
  const origin = options.origin ?? repository({ 'src/app.js': APP, ...base });
  git(origin, 'checkout', '--quiet', '-b', 'feature');
  if (typeof head === 'function') head(origin);
  else commit(origin, head);
  git(origin, 'checkout', '--quiet', 'main');
  const baseSha = commit(origin, later);
  git(origin, 'checkout', '--quiet', '-b', 'merge');
  git(origin, 'merge', '--quiet', '--no-edit', '--strategy-option=theirs', 'feature');
  const sha = name === 'pull_request' ? git(origin, 'rev-parse', 'HEAD') : baseSha;
  return [origin, shallowCheckout(origin, sha)];
}

/**
 * A pull request on a stand-in GitHub, ready to spread into `runAction`. By default it changes line
 * 20 of src/app.js. `later` is what the base branch gained after the fork point.
 */
export async function pullRequest(options = {}) {
  const { name = 'pull_request', sender = 'maintainer', fork = false } = options;
  const isUsual = ['base', 'head', 'later', 'name', 'origin'].every((key) => !options[key]);
  const [origin, workspace] = isUsual ? copiesOf(makeRepositories) : makeRepositories(options);
  const [headSha, baseSha, mergeSha] = git(origin, 'rev-parse', 'feature', 'main', 'merge').split(
    '\n',
  );
  const sha = name === 'pull_request' ? mergeSha : baseSha;

  const pull = {
    number: 1,
    title: 'Change line twenty',
    body: 'It was wrong.',
    head: { sha: headSha, repo: { full_name: fork ? 'outsider/project' : 'acme/project' } },
    base: { sha: baseSha, ref: 'main' },
    ...options.pull,
  };
  const about = {
    issue_comment: { issue: { number: 1, pull_request: { url: '' } } },
    workflow_dispatch: {},
    merge_group: { merge_group: { base_sha: baseSha, head_sha: headSha } },
    push: {
      ref: 'refs/heads/feature',
      before: baseSha,
      after: headSha,
      head_commit: { id: headSha },
    },
  }[name] ?? { pull_request: structuredClone(pull) };
  return {
    github: await startGitHub({ origin, pull, ...options.github }),
    workspace,
    event: {
      name,
      sha,
      payload: payloadOf(name, { sender: { login: sender }, ...about, ...options.payload }),
    },
  };
}

export async function issue({ name = 'issues', sender = 'maintainer', github, ...fields } = {}) {
  const known = { number: 1, title: 'Greet the world', body: 'Please say hello.', ...fields };
  const about = name === 'workflow_dispatch' ? {} : { issue: known };
  const payload = payloadOf(name, { sender: { login: sender }, ...about });
  return { github: await startGitHub({ issue: known, ...github }), event: { name, payload } };
}
