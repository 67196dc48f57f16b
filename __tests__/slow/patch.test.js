import { git, readFiles, repository } from '../support/files.js';
import { leavePlanMode, say, write } from '../support/model.js';
import { patchingWith, replace } from '../support/patch.js';
import { runAction } from '../support/run.js';

const patchRun = patchingWith(runAction);

test('an edit changes no other byte, whatever the encoding and the line ends', async () => {
  const samples = Object.entries({
    'latin-1.ini': 'caf\xe9\nsize=1\n\xfcber\n',
    'shift-jis.ini': '\x93\xfa\x96\x7b\x8c\xea\r\nsize=1\r\n\x95\x5c\r\n',
    'mixed.ini': 'a\r\nsize=1\nb\rc\r\nd\n',
    'bom.ini': '\xef\xbb\xbfsize=1\nb\n',
  });
  const files = samples.map(([file, bytes]) => [file, Buffer.from(bytes, 'latin1')]);
  const workspace = repository(Object.fromEntries(files));
  const edits = samples.map(([file]) => replace(file, 'size=1', 'size=2'));
  git(workspace, 'apply', (await patchRun(edits, { workspace })).outputs.patch_file);
  const after = readFiles(workspace);
  for (const [file, bytes] of samples) expect(after[file]).toBe(bytes.replace('size=1', 'size=2'));
});

const utf16 = Buffer.from('\uFEFFsize=1\r\n', 'utf16le');
const latin1 = Buffer.from('size=1 # caf\xe9\n', 'latin1');

test.each([
  ['a rewrite of UTF-16', utf16, write('a.ini', 'size=2\n')],
  ['an edit of a line with Latin-1 in it', latin1, replace('a.ini', 'size=1', 'size=2')],
])('%s is an error that names the file', async (_, content, edit) => {
  const run = await patchRun([edit], { workspace: repository({ 'a.ini': content }) });
  expect(run.outputs).toMatchObject({ verdict: 'error', patch_file: '' });
  expect(run.outputs.error).toContain('`a.ini`');
});

test('an edit before the plan is refused, so that it is not lost in the plans folder', async () => {
  const script = [write('early.txt', 'x'), ...leavePlanMode, write('early.txt', 'x'), say('Done.')];
  const run = await runAction({ inputs: { task: 'patch' }, script });
  expect(run.model.results()[0]).toContain('Nothing was written');
  expect(run.report.patch).toContain('+++ b/early.txt');
});
