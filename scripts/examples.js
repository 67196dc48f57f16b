// Runs the README's workflow and each one in examples/ under act, against the loopback stand-ins.
// act looks up its outbound address when it starts, so run this where only loopback exists:
//   npm run examples -- --download
//   unshare -rn sh -c 'ip link set lo up && npm run examples [-- <a git repository to work on>]'
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parse, stringify } from 'yaml';
import {
  commit,
  git,
  numberedLines,
  readFiles,
  removeTempFolders,
  repository,
  tempFolder,
  writeFiles,
} from '../__tests__/support/files.js';
import { publishedPackage, realCli, ROOT } from '../__tests__/support/gemini-cli.js';
import { payloadOf } from '../__tests__/support/events.js';
import { startGitHub } from '../__tests__/support/github.js';
import { addCommits } from '../__tests__/support/history.js';
import { commentOn, lifeOf } from '../__tests__/support/life.js';
import { MCP_TOKEN, startMcpServer } from '../__tests__/support/mcp-server.js';
import {
  call,
  escapePlanMode,
  read,
  say,
  sayJson,
  startModel,
} from '../__tests__/support/model.js';
import {
  finding,
  issue,
  PLAN,
  pullRequest,
  reviewOf,
  shallowCheckout,
} from '../__tests__/support/pull-request.js';
import { startRegistry } from '../__tests__/support/registry.js';
import { bareEnvironment, KEY, runAction, runProgram } from '../__tests__/support/run.js';
import { jobLog, step, workflowRun } from '../__tests__/support/workflow-run.js';

/** Two published versions of one package make a real change to review. */
const [before, after] = ['7.5.4', '7.6.3'].map((version) => publishedPackage('semver', version));
realCli();
if (process.argv[2] === '--download') process.exit();

const registry = await startRegistry();
const home = tempFolder();
const action = tempFolder();
for (const name of ['action.yml', 'dist'])
  cpSync(path.join(ROOT, name), path.join(action, name), { recursive: true });

/** What a second checkout brings. */
const otherRepository = repository({ 'house.md': 'Prefer small functions.\n' });

function project() {
  const root = process.argv[2] ? tempFolder() : repository();
  if (process.argv[2]) {
    git(root, 'clone', '--quiet', path.resolve(process.argv[2]), '.');
    git(root, 'checkout', '--quiet', '-B', 'main');
  }
  commit(root, {
    'src/app.js': numberedLines(60),
    'packages/api/a.js': 'a\n',
    'packages/web/b.js': 'b\n',
  });
  return root;
}

/** Other actions cannot be downloaded here, so each step that uses one becomes the shell line it amounts to. */
function withStandIns(workflow, artifacts, checkout) {
  const standIns = {
    'actions/checkout': ({ path: folder } = {}) =>
      folder ? `git clone --quiet "${otherRepository}" ${folder}` : `cp -a "${checkout}/." .`,
    'actions/upload-artifact': (inputs) => `cp ${inputs.path.replaceAll('\n', ' ')} "${artifacts}"`,
    'actions/download-artifact': (inputs) => `cp "${artifacts}"/* "${inputs.path}"`,
  };
  for (const job of Object.values(workflow.jobs)) {
    job.steps = job.steps.map((step) => {
      const standIn = standIns[step.uses?.split('@')[0]];
      return standIn ? { if: step.if, run: standIn(step.with) } : step;
    });
  }
  return stringify(workflow);
}

async function act(text, { github, event, workspace, key = KEY }, script, extra = {}) {
  const model = await startModel(script);
  const folder = writeFiles(tempFolder(), {
    'workflow.yml': withStandIns(parse(text), tempFolder(), workspace),
    'event.json': JSON.stringify({ ...event.payload, ...extra }),
    'bin/gh': { executable: '#!/bin/sh\necho "gh $*"\n' },
  });
  const env = {
    ...github.env,
    GITHUB_REPOSITORY: 'acme/project',
    GOOGLE_GEMINI_BASE_URL: model.url,
    npm_config_registry: registry.url,
  };
  const args = [
    ...[event.name, '-W', `${folder}/workflow.yml`, '-e', `${folder}/event.json`],
    ...['-P', 'ubuntu-latest=-self-hosted', '--action-offline-mode', '--no-cache-server'],
    ...['--local-repository', `gemini-plan-guard/gemini-plan-guard@v1=${action}`],
    ...['--artifact-server-addr', '127.0.0.1', '--cache-server-addr', '127.0.0.1'],
    ...['-s', 'GITHUB_TOKEN=token-0123456789', ...(key ? ['-s', `GEMINI_API_KEY=${key}`] : [])],
    ...['-s', `TICKETS_TOKEN=${MCP_TOKEN}`],
    ...Object.entries(env).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
  ];
  const run = await runProgram('act', args, {
    cwd: workspace,
    env: {
      ...bareEnvironment(home),
      PATH: `${folder}/bin:${process.env.PATH}`,
      ACT_DISABLE_VERSION_CHECK: '1',
    },
  });
  model.close();
  return { ...run, model };
}

const review = [read('src/app.js'), reviewOf(finding())];
const onIssue = async (name) => ({ ...(await issue({ name })), workspace: project() });

async function reviews(text, options, extra) {
  const pull = await pullRequest({ origin: project(), ...options });
  const { code, log } = await act(text, pull, review, extra);
  assert.equal(code, 0, log);
  assert.equal(pull.github.checks[0]?.conclusion, 'success', log);
  assert.equal(pull.github.reviewComments.length, 1, log);
  return pull;
}

async function reviewsRealChange(workflow) {
  const filesOf = ({ folder }) =>
    Object.entries(readFiles(folder)).map(([name, text]) => [name, Buffer.from(text, 'latin1')]);
  const removed = filesOf(before).map(([name]) => [name, null]);
  const pull = await pullRequest({
    origin: repository(Object.fromEntries(filesOf(before))),
    head: Object.fromEntries([...removed, ...filesOf(after)]),
  });
  const file = 'classes/range.js';
  const addedLine = "const LRU = require('../internal/lrucache')";
  const lines = readFileSync(path.join(after.folder, file), 'utf8').split('\n');
  const line = lines.indexOf(addedLine) + 1;
  const script = [read('internal/lrucache.js'), reviewOf(finding({ path: file, line }))];

  const { code, log, model } = await act(workflow, pull, script);
  assert.equal(code, 0, log);
  assert.ok(model.prompt().includes(`+${addedLine}`));
  assert.match(model.results()[0], /class LRUCache/);
  assert.equal(pull.github.checks[0].conclusion, 'success');
  const places = pull.github.reviewComments.map((comment) => [comment.path, comment.line]);
  assert.deepEqual(places, [[file, line]]);
}

const checks = {
  async 'README.md'(text) {
    const workflow = /```yaml\n([^]*?)```/.exec(text)[1];
    await reviewsRealChange(workflow);
    await reviews(workflow);
    const pull = await pullRequest({ origin: project() });
    const { code, log } = await act(workflow, pull, escapePlanMode);
    assert.notEqual(code, 0, log);
    assert.match(log, /Verdict: violation/);
  },
  /** Its steps, its command and its settings, all in the README's workflow. */
  async 'extensions.md'(text) {
    const [steps, toml, more] = [...text.matchAll(/```\w+\n([^]*?)```/g)].map(([, block]) => block);
    const { url, calls } = await startMcpServer();
    const workflow = parse(/```yaml\n([^]*?)```/.exec(readFileSync('README.md', 'utf8'))[1]);
    const job = workflow.jobs.review;
    job.steps = [job.steps[0], ...parse(steps)];
    const inputs = parse(more.replace('https://tickets.example.com', url));
    Object.assign(job.steps.at(-1).with, inputs, { command: 'git:explain src/' });

    const base = { 'docs/style.md': 'a cookbook', '.gemini/commands/git/explain.toml': toml };
    const script = [call('mcp_tickets_get_ticket', { key: 'A-1' }), say('Done.')];
    const { code, log, model } = await act(
      stringify(workflow),
      await pullRequest({ base }),
      script,
    );
    assert.deepEqual([code, calls], [0, ['get_ticket A-1']], log);
    assert.match(
      model.prompt(),
      /Prefer small functions[^]*Explain src\/ to a newcomer.* a cookbook/,
    );
  },
  async 'review.yml'(text) {
    const draft = await pullRequest({ origin: project(), pull: { draft: true } });
    await act(text, draft, review);
    assert.deepEqual(draft.github.checks, []);

    const pull = await reviews(text, {}, { action: 'ready_for_review' });
    const comment = lifeOf(pull).write('maintainer', '@gemini-cli /dismiss F1 It is intended.');
    const about = {
      comment,
      sender: comment.user,
      issue: { number: 1, pull_request: { url: 'x' } },
    };
    const event = { name: 'issue_comment', payload: payloadOf('issue_comment', about) };
    const { log, model } = await act(text, { ...pull, event }, review);
    assert.match(pull.github.comments[0].body, /1 dismissed/, log);
    assert.deepEqual(model.requests, []);
  },
  'fork-review.yml': (text) =>
    reviews(text, { name: 'issue_comment', fork: true, payload: { comment: { body: '/review' } } }),
  'fork-review-label.yml': (text) =>
    reviews(
      text,
      { name: 'pull_request_target', fork: true },
      { label: { name: 'gemini-review' } },
    ),
  async 'gemini.yml'(text) {
    const pull = await reviews(text, {}, { action: 'opened' });
    const life = lifeOf(pull);
    const onPull = async (name, about, script) => {
      const event = {
        name,
        payload: payloadOf(name, { sender: { login: 'maintainer' }, ...about }),
      };
      return (await act(text, { ...pull, event }, script)).log;
    };
    const { pull: pull_request, comments, reviewComments } = pull.github;
    const question = life.write('maintainer', '@gemini-cli Why?', life.thread('F1'));
    let log = await onPull('pull_request_review_comment', { comment: question, pull_request }, [
      say('For zero.'),
    ]);
    assert.match(reviewComments.at(-1).body, /For zero\./, log);
    const inReview = { id: 9, body: '@gemini-cli Is it safe?' };
    log = await onPull('pull_request_review', { review: inReview, pull_request }, [say('It is.')]);
    assert.match(comments.at(-1).body, /It is\./, log);
    const comment = life.write('maintainer', '@gemini-cli /dismiss F1 It is intended.');
    log = await onPull(
      'issue_comment',
      { comment, issue: { number: 1, pull_request: { url: 'x' } } },
      [],
    );
    assert.match(life.comment().body, /1 dismissed/, log);

    const thread = await onIssue();
    for (const body of ['Thanks!', '@gemini-cli /plan', '@gemini-cli /approve']) {
      await act(text, { ...thread, ...commentOn(thread, 'maintainer', body) }, [sayJson(PLAN)]);
    }
    assert.equal(thread.github.comments.length, 4);
    assert.match(thread.github.comments[2].body, /### 1\. Write it/);
  },
  async 'triage.yml'(text) {
    const github = { labels: [{ name: 'bug' }], issues: [{ number: 2, title: 'Older', body: '' }] };
    const thread = { ...(await issue({ sender: 'visitor', github })), workspace: project() };
    const script = [sayJson({ labels: ['bug'], reason: 'It is broken.' })];
    const opened = await act(text, thread, script);
    assert.deepEqual(thread.github.issue.labels, ['bug'], opened.log);
    const daily = await act(text, { ...thread, event: { name: 'schedule' } }, script);
    assert.deepEqual(
      [thread.github.issues[0].labels, daily.model.requests.length],
      [['bug'], 1],
      daily.log,
    );
  },
  async 'failed-build.yml'(text) {
    const log = jobLog(step('npm test', ['FAIL app.test.js'], { fails: true }));
    const ended = await workflowRun([{ name: 'test', conclusion: 'failure', log }], { fork: true });
    const run = await act(text, ended, [say('A test fails.')]);
    assert.match(ended.github.comments[0]?.body ?? run.log, /A test fails\./);
    assert.match(run.model.prompt(), /FAIL app\.test\.js/);
  },
  async 'release-notes.yml'(text) {
    const origin = project();
    git(origin, 'tag', 'last-release');
    addCommits(origin, 3, (index) => ({ 'news.txt': `${index}\n` }));
    const workspace = shallowCheckout(origin, git(origin, 'rev-parse', 'HEAD'));
    const event = { name: 'workflow_dispatch', payload: { inputs: { since: 'last-release' } } };
    const { code, log, model } = await act(
      text,
      { github: await startGitHub({ origin }), workspace, event },
      [say('Notes.')],
    );
    assert.equal(code, 0, log);
    assert.match(model.prompt(), /Step 0\n---\nStep 1\n---\nStep 2/);
  },
  async 'scheduled-audit.yml'(text) {
    const thread = { ...(await onIssue()), event: { name: 'schedule' } };
    const { log } = await act(text, thread, review);
    assert.equal(thread.github.checks[0]?.annotations.length, 1, log);
  },
  async 'monorepo.yml'(text) {
    const pull = await pullRequest({
      origin: project(),
      head: { 'packages/api/a.js': 'changed\n' },
    });
    const { log } = await act(text, pull, [reviewOf()]);
    const conclusions = pull.github.checks.map(({ name, conclusion }) => `${name}: ${conclusion}`);
    assert.deepEqual(conclusions.sort(), ['Review api: success', 'Review web: skipped'], log);
  },
  async 'approve.yml'(text) {
    const thread = await onIssue('issues');
    const remote = tempFolder();
    git(remote, 'clone', '--quiet', '--bare', thread.workspace, '.');
    git(thread.workspace, 'config', 'remote.origin.url', remote);
    await runAction({ ...thread, script: [sayJson(PLAN)] });
    const approval = commentOn(thread, 'maintainer', '@gemini-cli /approve');
    const { log, model } = await act(text, { ...thread, ...approval }, escapePlanMode);
    assert.match(model.prompt(), /approved this plan[^]*Print hello/);
    assert.match(log, /gh pr create --head gemini\/issue-1-/);
    assert.equal(git(remote, 'show', 'gemini/issue-1-1:hello.txt'), 'hello');
  },
};

for (const file of [
  'README.md',
  'docs/extensions.md',
  ...readdirSync('examples').map((name) => `examples/${name}`),
]) {
  await checks[path.basename(file)](readFileSync(file, 'utf8'));
  console.log(`ok ${file}`);
}

// Our own workflow runs the action from its checkout, and must stay green without a key.
const own = readFileSync('.github/workflows/review.yml', 'utf8');
const pull = await pullRequest({ origin: project() });
cpSync(action, pull.workspace, { recursive: true });
writeFiles(pull.workspace, { '.git/info/exclude': 'dist\naction.yml\n' });
const keyless = await act(own, { ...pull, key: '' }, review);
assert.deepEqual([keyless.code, pull.github.checks], [0, []], keyless.log);
const { code, log } = await act(own, pull, review);
assert.deepEqual([code, pull.github.reviewComments.length], [0, 1], log);
console.log('ok .github/workflows/review.yml');

registry.close();
removeTempFolders();
