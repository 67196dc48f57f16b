import { statSync } from 'node:fs';
import path from 'node:path';
import { git, readFiles, repository } from '../support/files.js';
import { write } from '../support/model.js';
import { patchingWith, replace } from '../support/patch.js';
import { runAction } from '../support/run.js';

const patchRun = patchingWith(runAction);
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
