// Runs the commands of docs/command.md and docs/hooks-and-ci.md as they are written there.
// It needs pre-commit on PATH, and takes the project as it is committed.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse } from 'yaml';
import {
  commit,
  git,
  numberedLines,
  removeTempFolders,
  repository,
  tempFolder,
  writeFiles,
} from '../__tests__/support/files.js';
import { publishedPackage, realCli, ROOT } from '../__tests__/support/gemini-cli.js';
import { escapePlanMode, say, sayJson, startModel } from '../__tests__/support/model.js';
import { finding, PLAN, reviewOf, shallowCheckout } from '../__tests__/support/pull-request.js';
import { startRegistry } from '../__tests__/support/registry.js';
import { runProgram, stockEnvironment } from '../__tests__/support/run.js';

const URL_IN_DOCS = 'https://github.com/gemini-plan-guard/gemini-plan-guard';
const APP = numberedLines(30);
const registry = await startRegistry();
const home = tempFolder();

// A release's tag, on the project's own commit.
const project = tempFolder();
git(project, 'init', '--quiet');
git(project, 'fetch', '--quiet', ROOT, 'HEAD');
git(project, 'checkout', '--quiet', 'FETCH_HEAD');
git(project, 'tag', `v${JSON.parse(readFileSync('package.json', 'utf8')).version}`);

const page = readFileSync('docs/hooks-and-ci.md', 'utf8').replaceAll(
  URL_IN_DOCS,
  pathToFileURL(project).href,
);
const [hookConfig, pipeline] = [...page.matchAll(/```yaml\n([^]*?)```/g)].map(([, text]) => text);

async function shell(script, cwd, replies, variables) {
  const model = await startModel(replies);
  const env = {
    ...stockEnvironment(model, home),
    ...{ npm_config_registry: registry.url, npm_config_prefix: path.join(home, 'global') },
    PATH: `${home}/global/bin:${process.env.PATH}`,
    ...variables,
  };
  const run = await runProgram('sh', ['-ec', script], { cwd, env });
  model.close();
  return { ...run, model };
}

async function preCommit() {
  const cwd = repository({ 'src/app.js': APP, '.pre-commit-config.yaml': hookConfig });
  writeFiles(cwd, { 'src/app.js': APP.replace('line 20', 'wrong'), 'notes.md': 'Private.' });
  const script =
    'pre-commit install; git -c user.name=test -c user.email=test@example.com commit -am x';
  const refused = await shell(script, cwd, [reviewOf(finding({ severity: 'error' }))]);
  assert.match(refused.log, /Gemini review\.+Failed[^]*src\/app\.js:20: error: Wrong value/);
  assert.doesNotMatch(refused.model.seen(), /notes\.md/);
  assert.equal(git(cwd, 'rev-list', '--count', 'HEAD'), '1');

  const accepted = await shell(script, cwd, [reviewOf(finding())]);
  assert.match(accepted.log, /Gemini review\.+Passed[^]*src\/app\.js:20: warning/);
  assert.equal(git(cwd, 'rev-list', '--count', 'HEAD'), '2');
}

/** GitLab's runner is not here, so this runs the job's script in a checkout like the runner's. */
async function gitLab() {
  const origin = repository({ 'src/app.js': APP });
  const base = git(origin, 'rev-parse', 'HEAD');
  const cwd = shallowCheckout(
    origin,
    commit(origin, { 'src/app.js': APP.replace('line 20', 'wrong') }),
  );
  git(cwd, 'remote', 'add', 'origin', pathToFileURL(origin).href);
  const [job, baseline] = Object.values(parse(pipeline));
  const report = (one) => readFileSync(path.join(cwd, one.artifacts.reports.codequality), 'utf8');
  await shell(baseline.script.join('\n'), cwd, []);
  assert.deepEqual(JSON.parse(report(baseline)), []);

  // From this version on, npm refuses a git URL unless it is allowed.
  const npm = path.join(publishedPackage('npm', '12.2.3').folder, 'bin', 'npm-cli.js');
  const variables = { CI_MERGE_REQUEST_DIFF_BASE_SHA: base };
  const { code, log } = await shell(
    [`npm() { node "${npm}" "$@"; }`, ...job.script].join('\n'),
    cwd,
    [reviewOf(finding({ severity: 'error' }))],
    variables,
  );
  assert.equal(code, 1, log);
  const [issue] = JSON.parse(report(job));
  assert.deepEqual(issue.location, { path: 'src/app.js', lines: { begin: 20 } });
}

async function command() {
  const blocks = [...readFileSync('docs/command.md', 'utf8').matchAll(/```sh\n([^]*?)```/g)];
  const [install, uses, audit] = blocks.map(([, text]) => text.trim());
  const installed = await shell(install, project, []);
  assert.equal(installed.code, 0, installed.log);

  const cwd = writeFiles(repository({ 'src/app.js': APP }), { 'request.md': 'Greet the world.' });
  git(cwd, 'add', '--all');
  const replies = [
    say('Here.'),
    sayJson(PLAN),
    reviewOf(),
    reviewOf(),
    sayJson([]),
    escapePlanMode,
  ];
  for (const [index, line] of uses.split('\n').entries()) {
    const { code, log } = await shell(line, cwd, replies[index]);
    assert.deepEqual(
      [code, /Verdict: \w+/.exec(log)?.[0]],
      [0, 'Verdict: passed'],
      `${line}\n${log}`,
    );
  }
  assert.equal(readFileSync(path.join(cwd, 'hello.txt'), 'utf8'), 'hello\n');

  const audited = await shell(
    `gemini() { node "${realCli().entry}" "$@"; }\n${audit}`,
    cwd,
    escapePlanMode,
  );
  assert.match(audited.log, /Verdict: violation/);
}

for (const recipe of [command, preCommit, gitLab]) {
  await recipe();
  console.log(`ok ${recipe.name}`);
}
registry.close();
removeTempFolders();
