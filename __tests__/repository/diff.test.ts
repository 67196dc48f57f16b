import fc from 'fast-check';
import { splitDiff } from '../../src/repository/diff.js';
import { parsePatch } from '../../src/repository/hunks.js';
import { positionIn } from '../../src/tasks/review/publish/inline.js';
import { commit, git, repository } from '../support/files.js';
import { hunkByLine, reviewCommentProblem } from '../support/github-rules.js';
import { holds } from '../support/property.js';

// Real diffs from git, of files whose own lines look like parts of a diff.
const line = fc.constantFrom(
  'x',
  '',
  '@@ -1 +1,99 @@',
  'a\r@@ -1 +1,99 @@',
  'diff --git a/b b/c',
  'a\rdiff --git a/b b/c',
  '+++ b/x',
);
const edits = fc.array(fc.tuple(fc.nat(60), fc.nat(3), fc.array(line, { maxLength: 3 })), {
  minLength: 1,
  maxLength: 5,
});
let entries;

beforeAll(() => {
  const versions = fc.sample(edits, { seed: 2027, numRuns: 80 }).map((list, file) => {
    const before = Array.from({ length: 60 }, (_, index) => `${file}:${index}`);
    const after = [...before, `end ${file}`];
    for (const [start, remove, added] of list) after.splice(start, remove, ...added);
    return [`file ${file} 語.txt`, before.join('\n'), after.join('\n')];
  });
  const root = repository({
    ...Object.fromEntries(versions.map(([name, before]) => [name, before])),
    a: 'type',
    b: 'moved\n',
  });
  commit(root, {
    ...Object.fromEntries(versions.map(([name, , after]) => [name, after])),
    a: { link: 'c' },
    b: null,
    c: 'moved\n',
  });
  const diff = (...flags) =>
    git(root, '-c', 'core.quotePath=false', 'diff-tree', '-r', '-M', ...flags, 'HEAD~', 'HEAD');
  entries = splitDiff(diff('--name-status', '-z').split('\0').slice(0, -1), diff('--patch'));
});

test('each file gets its own patch', () => {
  expect(entries).toHaveLength(82);
  for (const { oldPath, path, patch } of entries)
    expect(patch.split('\n')[0]).toBe(`diff --git a/${oldPath} b/${path}`);
});

test('a finding is anchored exactly when it touches the diff, and always where GitHub accepts it', () =>
  holds(
    fc.integer({ min: 2, max: 81 }),
    fc.integer({ min: 1, max: 70 }),
    fc.nat(12),
    (file, first, length) => {
      const { patch } = entries[file];
      const anchor = positionIn(parsePatch(patch).hunks, first, first + length);
      const touches = [...hunkByLine(patch).keys()].some(
        (shown) => shown >= first && shown <= first + length,
      );
      expect(anchor !== undefined).toBe(touches);
      if (anchor) expect(reviewCommentProblem({ ...anchor, body: 'x' }, patch)).toBe(false);
    },
  ));
