import type { Repository } from '../../src/repository/repository.js';
import { accountOfEdits } from '../../src/tasks/patch.js';
import { runFake, SECRET } from '../support/fakes.js';
import { writeFiles } from '../support/files.js';

const inputs = { task: 'patch' };
const edits = (files: object) => (_: string, repository: Repository) => {
  writeFiles(repository.folders.cwd, files);
  return 'Done.';
};

test('edits become a patch that the host saves', async () => {
  const { report, files } = await runFake({ inputs, replies: [edits({ 'a.txt': 'new\n' })] });
  expect(files.patch?.toString()).toContain('+++ b/a.txt\n@@ -0,0 +1 @@\n+new\n');
  expect(report).toMatchObject({ verdict: 'passed', patchFile: 'changes.patch' });
});

test.each([
  [{ 'key.txt': SECRET }, /credentials/],
  [{ '.github/workflows/a.yml': 'x' }, /may not touch/],
])('edits of %j give no patch', async (changed, reason) => {
  const { report, files } = await runFake({ inputs, replies: [edits(changed)] });
  expect(report.reasons[0]).toMatch(reason);
  expect(files.patch).toBeUndefined();
});

test.each([
  ['Shall I go ahead?', false, false],
  ['進めてもよろしいですか？', false, false],
  ['Here is my plan. Let me know if you want me to proceed.', false, false],
  ['The file already exists. **Should I replace it?**', false, false],
  ['I changed it.', false, true],
  ['Es ist nichts zu ändern.', false, true],
  ['No changes are needed, since the check is there.', true, true],
])('with no edit, %j is accepted at once: %s, and after a repair: %s', (text, ...accepted) => {
  const format = accountOfEdits(() => false);
  const readings = [format.read([text], 0), format.read([text], 1)];
  expect(readings.map((reading) => 'value' in reading)).toEqual(accepted);
});
