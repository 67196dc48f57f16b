import path from 'node:path';
import { git, readFiles, repository, writeFiles } from '../support/files.js';
import { write } from '../support/model.js';
import { patchingWith, replace } from '../support/patch.js';
import { pullRequest, shallowCheckout } from '../support/pull-request.js';
import { KEY } from '../support/run.js';
import { runStep } from '../support/step.js';

const patchRun = patchingWith(runStep);
const text = (root, file) => Buffer.from(readFiles(root)[file], 'latin1').toString();

test('an edit that failed beside one that worked is named in a note', async () => {
  const run = await patchRun([replace('README.md', 'absent', 'x'), write('a.txt', 'x')]);
  expect(run.report.notes).toContainEqual(expect.stringContaining('`README.md` failed'));
});

describe('an instruction file on a pull request', () => {
  const rules = 'Keep @types/node current.\n@./docs/more.md\nUse tabs.\n';
  const base = { 'AGENTS.md': rules, 'GEMINI.md': { link: 'AGENTS.md' }, 'docs/more.md': 'More.' };
  const edits = [replace('AGENTS.md', 'tabs', 'spaces')];

  test('can be patched, with its mentions and imports as they are', async () => {
    const pull = await pullRequest({ base });
    const run = await patchRun(edits, pull);
    git(pull.workspace, 'apply', run.outputs.patch_file);
    expect(text(pull.workspace, 'AGENTS.md')).toBe(rules.replace('tabs', 'spaces'));
  });

  test("is an error where the model saw the base's version", async () => {
    const pull = await pullRequest({ base, head: { 'AGENTS.md': `${rules}New.\n` } });
    const run = await patchRun(edits, pull);
    expect(run.verdict).toBe('error');
    expect(run.outputs.error).toMatch(/`AGENTS.md`.*base's version/);
  });
});

test('with a working_directory, paths start at the root', async () => {
  const workspace = repository({ 'api/a.js': 'one\n' });
  const run = await patchRun([replace('a.js', 'one', 'two')], {
    workspace,
    inputs: { working_directory: 'api' },
  });
  git(workspace, 'apply', run.outputs.patch_file);
  expect(text(workspace, 'api/a.js')).toBe('two\n');
});

test('on a pull request, the patch applies to the head', async () => {
  const pull = await pullRequest({ name: 'issue_comment' });
  const run = await patchRun([replace('src/app.js', 'changed 20', 'fixed 20')], pull);
  const head = shallowCheckout(pull.github.origin, pull.github.pull.head.sha);
  git(head, 'apply', run.outputs.patch_file);
  expect(text(head, 'src/app.js')).toContain('fixed 20');
});

test.each([
  '.github/workflows/ci.yml',
  '.GitHub/Workflows/new.yml',
  'alias/ci.yml',
  '.git/hooks/pre-commit',
  '.gemini/settings.json',
  '.env',
  'private/new.txt',
  'out/built.js',
  'dangling/file.txt',
  '../outside.txt',
])('a change to %s is a violation, with no patch', async (file) => {
  const workspace = repository({
    '.github/workflows/ci.yml': 'on: push',
    '.gitignore': 'out/',
    alias: { link: '.github/workflows' },
    dangling: { link: '/nowhere' },
  });
  const run = await patchRun([write('fine.txt', 'x'), write(file, 'x')], {
    workspace,
    inputs: { exclude: 'private' },
  });
  expect(run.outputs).toMatchObject({ verdict: 'violation', patch_file: '' });
  expect(run.outputs.error).toContain(path.basename(file));
  expect(run.report.patch).toBeUndefined();
});

test('a patch that holds a credential is withheld', async () => {
  const run = await patchRun([write('key.txt', KEY)]);
  expect(run.outputs).toMatchObject({ verdict: 'error', patch_file: '' });
});

test('a patch never undoes an edit made in the checkout meanwhile', async () => {
  const workspace = repository();
  const meanwhile = () =>
    writeFiles(workspace, { 'README.md': 'Mine.\n' }) && write('README.md', 'Theirs.\n');
  const run = await patchRun([meanwhile], { workspace, inputs: { include: 'README.md' } });
  expect(run.outputs.error).toContain('changed in the checkout during the run');
});
