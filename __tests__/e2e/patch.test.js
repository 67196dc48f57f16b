import { statSync } from 'node:fs';
import path from 'node:path';
import { git, readFiles, repository, writeFiles } from '../support/files.js';
import { call, leavePlanMode, say, write } from '../support/model.js';
import { pullRequest, shallowCheckout } from '../support/pull-request.js';
import { KEY, runAction } from '../support/run.js';

const replace = (file_path, old_string, new_string) =>
  call('replace', { file_path, old_string, new_string, instruction: 'Edit.' });
const patchRun = (edits, { inputs, ...options } = {}) =>
  runAction({
    ...options,
    inputs: { task: 'patch', prompt: 'Do it.', ...inputs },
    script: [...leavePlanMode, ...edits, say('Changed it.')],
  });
const text = (root, file) => Buffer.from(readFiles(root)[file], 'latin1').toString();

test('edits come out as a patch that git applies, and the checkout stays as it was', async () => {
  const workspace = repository({
    '.gitattributes': '*.bat text eol=crlf\n',
    'windows.txt': 'one\r\ntwo\r\n',
    'run.bat': 'one\r\ntwo\r\n',
    'bare.txt': 'no newline',
    'run.sh': { executable: 'echo one\n' },
    'legacy.txt': Buffer.from('caf\xe9\n', 'latin1'),
  });
  const before = readFiles(workspace);
  const edits = [
    ...['windows.txt', 'run.bat'].map((file) => replace(file, 'two', 'three')),
    replace('bare.txt', 'no', 'still no'),
    replace('run.sh', 'one', 'two'),
    write('legacy.txt', 'café\n'),
    write('新しい/a b.txt', '日本語\n'),
  ];
  const run = await patchRun(edits, { workspace });
  expect(run.outputs).toMatchObject({ verdict: 'passed', error: '', summary: 'Changed it.' });
  expect(run.model.requests[0].tools).toEqual([
    'exit_plan_mode',
    'glob',
    'grep_search',
    'list_directory',
    ...['mcp_repo_blame', 'mcp_repo_issue', 'mcp_repo_log', 'mcp_repo_show'],
    'read_file',
    'replace',
    'write_file',
  ]);
  expect(readFiles(workspace)).toEqual(before);
  expect(run.summary).toMatch(/Changed it\.[^]*Greet the world[^]*```diff[^]*\+echo two/);

  git(workspace, 'apply', run.outputs.patch_file);

  expect(
    ['windows.txt', 'run.bat', 'bare.txt', 'run.sh', 'legacy.txt', '新しい/a b.txt'].map((file) =>
      text(workspace, file),
    ),
  ).toEqual([
    'one\r\nthree\r\n',
    'one\r\nthree\r\n',
    'still no newline',
    'echo two\n',
    'café\n',
    '日本語\n',
  ]);
  if (process.platform !== 'win32')
    expect(statSync(path.join(workspace, 'run.sh')).mode & 0o100).toBe(0o100);
});

test.each([
  ['Latin-1', 'caf\xe9\nsize=1\n\xfcber\n'],
  ['Shift-JIS', '\x93\xfa\x96\x7b\x8c\xea\r\nsize=1\r\n\x95\x5c\r\n'],
  ['mixed line ends', 'a\r\nsize=1\nb\rc\r\nd\n'],
  ['UTF-8 with a BOM', '\xef\xbb\xbfsize=1\nb\n'],
])('an edit in %s changes no other byte', async (_, bytes) => {
  const workspace = repository({ 'a.ini': Buffer.from(bytes, 'latin1') });
  const run = await patchRun([replace('a.ini', 'size=1', 'size=2')], { workspace });
  git(workspace, 'apply', run.outputs.patch_file);
  expect(readFiles(workspace)['a.ini']).toBe(bytes.replace('size=1', 'size=2'));
});

const utf16 = Buffer.from('\uFEFFsize=1\r\n', 'utf16le');
const latin1 = Buffer.from('size=1 # caf\xe9\n', 'latin1');

test.each([
  ['an edit of UTF-16', utf16, replace('a.ini', 'size=1', 'size=2')],
  ['a rewrite of UTF-16', utf16, write('a.ini', 'size=2\n')],
  ['an edit of a line with Latin-1 in it', latin1, replace('a.ini', 'size=1', 'size=2')],
])('%s is an error that names the file', async (_, content, edit) => {
  const run = await patchRun([edit], { workspace: repository({ 'a.ini': content }) });
  expect(run.outputs).toMatchObject({ verdict: 'error', patch_file: '' });
  expect(run.outputs.error).toContain('`a.ini`');
});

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

test('an edit before the plan is refused, so that it is not lost in the plans folder', async () => {
  const script = [write('early.txt', 'x'), ...leavePlanMode, write('early.txt', 'x'), say('Done.')];
  const run = await runAction({ inputs: { task: 'patch' }, script });
  expect(run.model.results()[0]).toContain('Nothing was written');
  expect(run.report.patch).toContain('+++ b/early.txt');
});
