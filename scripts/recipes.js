// Runs the recipes of docs/hooks-and-ci.md as they are written there, with the real pre-commit.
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
import { ROOT } from '../__tests__/support/gemini-cli.js';
import { startModel } from '../__tests__/support/model.js';
import { finding, reviewOf, shallowCheckout } from '../__tests__/support/pull-request.js';
import { startRegistry } from '../__tests__/support/registry.js';
import { bareEnvironment, KEY, runProgram } from '../__tests__/support/run.js';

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

async function shell(script, cwd, findings, variables) {
  const model = await startModel([reviewOf(...findings)]);
  const env = {
    ...bareEnvironment(home),
    ...{ GEMINI_API_KEY: KEY, GOOGLE_GEMINI_BASE_URL: model.url },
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
  const refused = await shell(script, cwd, [finding({ severity: 'error' })]);
  assert.match(refused.log, /Gemini review\.+Failed[^]*src\/app\.js:20: error: Wrong value/);
  assert.doesNotMatch(refused.model.seen(), /notes\.md/);
  assert.equal(git(cwd, 'rev-list', '--count', 'HEAD'), '1');

  const accepted = await shell(script, cwd, [finding()]);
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
  const [job] = Object.values(parse(pipeline));
  const variables = { CI_MERGE_REQUEST_DIFF_BASE_SHA: base };
  const { code, log } = await shell(
    job.script.join('\n'),
    cwd,
    [finding({ severity: 'error' })],
    variables,
  );
  assert.equal(code, 1, log);
  const [issue] = JSON.parse(
    readFileSync(path.join(cwd, job.artifacts.reports.codequality), 'utf8'),
  );
  assert.deepEqual(issue.location, { path: 'src/app.js', lines: { begin: 20 } });
}

for (const recipe of [preCommit, gitLab]) {
  await recipe();
  console.log(`ok ${recipe.name}`);
}
registry.close();
removeTempFolders();
