// What people do to a pull request after it is opened.
import { payloadOf } from './events.js';
import { commit, git } from './files.js';
import { timestamp } from './github.js';
import { sayJson } from './model.js';
import { shallowCheckout } from './pull-request.js';
import { runAction } from './run.js';

/** Ids grow with time, whoever posts. */
export function newComment(github, user, body) {
  const id = github.nextId();
  const html_url = `https://github.com/acme/project/issues/1#issuecomment-${id}`;
  return { id, user, body, html_url, created_at: timestamp(), updated_at: timestamp() };
}

/** Writes a comment on the issue, and gives the event that it starts. */
export function commentOn({ github }, login, body, changes = {}) {
  const comment = newComment(github, { login, type: 'User' }, body);
  github.comments.push(comment);
  const about = { sender: { login }, comment, issue: github.issue, ...changes };
  return { github, event: { name: 'issue_comment', payload: payloadOf('issue_comment', about) } };
}

/** A later review's answer. `fixed` has ids. */
export const laterReview = (findings = [], fixed = []) =>
  sayJson({
    summary: 'The review.',
    findings,
    earlier: fixed.map((id) => ({ id, status: 'fixed' })),
  });

/** `options` go to every run, which `run` makes. */
export function lifeOf({ github }, { run = runAction, ...options } = {}) {
  const { origin, pull } = github;
  const onBranch = (name, act) => {
    git(origin, 'checkout', '--quiet', name);
    act();
    pull.head.sha = git(origin, 'rev-parse', 'feature');
    pull.base.sha = git(origin, 'rev-parse', 'main');
  };
  const start = (name, about, more) => {
    const sha = name === 'pull_request' ? pull.head.sha : pull.base.sha;
    const event = { name, sha, payload: payloadOf(name, about) };
    const inputs = { ...options.inputs, ...more.inputs };
    return run({
      ...options,
      ...more,
      inputs,
      github,
      event,
      workspace: shallowCheckout(origin, sha),
    });
  };
  const write = (login, body, thread) => {
    const user = { login, type: login.endsWith('[bot]') ? 'Bot' : 'User' };
    const { id: in_reply_to_id, path, line, diff_hunk } = thread ?? {};
    const inThread = thread && { in_reply_to_id, path, line, diff_hunk };
    const comment = { ...newComment(github, user, body), ...inThread };
    (thread ? github.reviewComments : github.comments).push(comment);
    return comment;
  };

  return {
    write,
    push: (files) => onBranch('feature', () => commit(origin, files)),
    advanceBase: (files) => onBranch('main', () => commit(origin, files)),
    git: (...args) => onBranch('feature', () => git(origin, ...args)),
    /** The run that a push starts. */
    review(script, more = {}) {
      const about = { sender: { login: 'maintainer' }, pull_request: structuredClone(pull) };
      return start('pull_request', about, { script: [script].flat(), ...more });
    },
    /** Writes a comment, and gives the run that it starts. */
    command(login, body, { thread, ...more } = {}) {
      const about = { sender: { login }, comment: write(login, body, thread) };
      return thread
        ? start(
            'pull_request_review_comment',
            { ...about, pull_request: structuredClone(pull) },
            more,
          )
        : start(
            'issue_comment',
            { ...about, issue: { number: 1, pull_request: { url: '' } } },
            more,
          );
    },
    /** The review's own comment. */
    comment: () => github.comments.find(({ body }) => / answer=/.test(body)),
    thread: (id) => github.reviewComments.find(({ body }) => body.includes(` id=${id} `)),
    inline: () => github.reviewComments.filter((comment) => !comment.in_reply_to_id),
    gate: () => github.statuses.findLast(({ sha }) => sha === pull.head.sha)?.state,
    /** The check that counts for the head. */
    check() {
      const check = github.checks.findLast(({ head_sha }) => head_sha === pull.head.sha);
      const notes = check.annotations.map(
        ({ title, start_line }) => `${title.split(':')[0]}@${start_line}`,
      );
      return [check.conclusion, ...notes.sort()].join(' ');
    },
  };
}
