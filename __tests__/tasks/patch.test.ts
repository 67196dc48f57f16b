import type { Repository } from '../../src/repository/repository.js';
import { runFake, SECRET } from '../support/fakes.js';
import { repository, writeFiles } from '../support/files.js';

const inputs = { task: 'patch' };
const edits = (files: object) => (_: string, copy: Repository) => {
  writeFiles(copy.folders.cwd, files);
  return 'Done.';
};

test('edits become a patch that the host saves', async () => {
  const { report, files } = await runFake({ inputs, replies: [edits({ 'a.txt': 'new\n' })] });
  expect(files.patch_file?.toString()).toContain('+++ b/a.txt\n@@ -0,0 +1 @@\n+new\n');
  expect(report).toMatchObject({ verdict: 'passed', patchFile: 'changes.patch' });
});

test.each([
  [{ 'key.txt': SECRET }, /credentials/],
  [{ '.github/workflows/a.yml': 'x' }, /may not touch/],
])('edits of %j give no patch', async (changed, reason) => {
  const { report, files } = await runFake({ inputs, replies: [edits(changed)] });
  expect(report.reasons[0]).toMatch(reason);
  expect(files.patch_file).toBeUndefined();
});

test.each([
  'I added the check. The tests already cover it.',
  'Shall I go ahead?',
  'No changes are needed, since the check is there.',
  'Es ist nichts zu ändern.',
  edits({ 'README.md': 'A project.\n' }),
])('with no edit, %p gets one more turn, and is then an error', async (reply) => {
  const { report, requests } = await runFake({ workspace: repository(), inputs, replies: [reply] });
  expect(requests).toHaveLength(2);
  expect(report).toMatchObject({ verdict: 'error', reasons: [expect.stringMatching(/no edit/)] });
});

test.each(['Nothing to change: it is there.', '**Nothing to change:** Es gibt ihn schon.'])(
  'with no edit, %j passes at once',
  async (reply) => {
    const { report, requests } = await runFake({ inputs, replies: [reply] });
    expect(requests).toHaveLength(1);
    expect(report).toMatchObject({ verdict: 'passed', title: '💬 Nothing to change' });
  },
);

describe.each([
  ['a.json', '\uFEFF{"a": 1}\r\n', '{"a": 2,}\n', '{"a": 2}\n'],
  ['a.yml', 'a: 1\n---\nb: !Ref c\n', 'a: [2\n', 'a: 2\n'],
  ['a.YAML', 'a: &x 1\nb: *x\n', 'b: *x\n', 'b: 1\n'],
  ['a.toml', 'a = 1\n', 'a = 1\na = 2\n', 'a = 2\n'],
  ['a.ipynb', '{"cells": []}\n', '{"source": "x"}\n', '{"cells": [{}]}\n'],
])('an edit that breaks %s', (name, before, broken, mended) => {
  const patchWith = (...replies) =>
    runFake({ workspace: repository({ [name]: before }), inputs, replies });

  test('can be mended in one more turn', async () => {
    const first = edits({ [name]: broken, 'new.txt': 'new\n' });
    const { report, requests } = await patchWith(first, edits({ [name]: mended }));
    expect(requests[1]).toContain(`"path":"${name}"`);
    expect(report).toMatchObject({ notes: [], title: '🩹 A patch for 2 files' });
    expect(report.patch).toContain(mended.trim());
  });

  test('is otherwise named in a note', async () => {
    const { report, requests } = await patchWith(edits({ [name]: broken }));
    expect(requests).toHaveLength(2);
    expect(report.notes).toEqual([expect.stringContaining(`\`${name}\` cannot be parsed`)]);
  });
});

test('a file that never parsed is not judged', async () => {
  const workspace = repository({ 'tsconfig.json': '// Strict.\n{}\n' });
  const replies = [edits({ 'tsconfig.json': '// Stricter.\n{}\n' })];
  const { report, requests } = await runFake({ workspace, inputs, replies });
  expect([requests.length, report.notes]).toEqual([1, []]);
});
