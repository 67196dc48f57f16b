import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { createFilter, HIDDEN } from '../../src/repository/filter.js';
import { repository, writeFiles } from '../support/files.js';
import { holds } from '../support/property.js';

const filterOf = (rules) =>
  createFilter({
    prefix: '',
    include: [],
    exclude: [],
    ignoreFiles: [],
    secretFiles: [],
    ...rules,
  });
const name = fc.constantFrom(
  'a',
  'src',
  'b.js',
  'x y',
  '語',
  '.hidden',
  'env',
  '.github',
  '.gitignore',
  '.environment',
  '...',
);
const folders = fc
  .array(name, { maxLength: 3 })
  .map((names) => names.map((part) => `${part}/`).join(''));

test('no rule brings in a credential or configuration file, at any depth or in any case', () =>
  holds(
    folders,
    fc.mixedCase(
      fc.constantFrom(
        '.env',
        '.env.local',
        '.env/a',
        '.env/.env.example',
        '.git',
        '.git./config',
        '.gemini/settings.json',
        'gha-creds-1.json',
      ),
    ),
    (folder, file) => {
      const filter = filterOf({
        include: ['*'],
        exclude: ['!*'],
        ignoreFiles: [{ folder: '', text: '!*' }],
      });
      expect(filter.hides(folder + file)).toBeDefined();
    },
  ));

test('without rules, every other file stays', () =>
  holds(
    folders,
    fc.oneof(name, fc.constantFrom('.env.example', '.env.local.sample')),
    (folder, file) => {
      expect(filterOf().hides(folder + file)).toBeUndefined();
    },
  ));

test('.geminiignore hides what git would ignore', () => {
  const root = repository();
  const pattern = fc.constantFrom(
    'a',
    '/a',
    'src/',
    '*.js',
    '!b.js',
    'src/**',
    '**/語',
    'a/*/b.js',
    '# a',
    'x y',
    '!src/',
  );
  const paths = fc
    .sample(fc.tuple(folders, fc.constantFrom('a', 'b.js', '語', 'x y')), { seed: 1, numRuns: 60 })
    .map((parts) => parts.join(''))
    .filter((file) => !/\.gitignore|\.\.\./.test(file));
  for (const lines of fc.sample(fc.array(pattern, { maxLength: 4 }), { seed: 2, numRuns: 60 })) {
    const text = lines.join('\n');
    writeFiles(root, { '.gitignore': text });
    const { stdout } = spawnSync('git', ['check-ignore', '--stdin', '-z'], {
      cwd: root,
      input: paths.join('\0'),
      encoding: 'utf8',
    });
    const filter = filterOf({ ignoreFiles: [{ folder: '', text }] });
    expect(paths.filter((file) => filter.hides(file) === HIDDEN.excluded)).toEqual(
      stdout.split('\0').slice(0, -1),
    );
  }
});

test('a pattern may start at the root or at the working directory', () => {
  const filter = filterOf({ prefix: 'api/', exclude: ['api/one/a', 'two/a'] });
  expect(['api/one/a', 'api/two/a', 'api/three/a'].map(filter.hides)).toEqual([
    HIDDEN.excluded,
    HIDDEN.excluded,
    undefined,
  ]);
});

test.each(['\n', '\r\n', '\r'])('.geminiignore may end its lines with %j', (end) => {
  const filter = filterOf({ ignoreFiles: [{ folder: '', text: `a${end}b${end}` }] });
  expect(['a', 'b', 'c'].map(filter.hides)).toEqual([HIDDEN.excluded, HIDDEN.excluded, undefined]);
});

describe('square brackets in a pattern', () => {
  const route = fc.constantFrom('[id]', '[...slug]', '[[...sign-in]]', '[a]-[b]', '(group)', 'app');

  test("name a web framework's route as it is typed", () =>
    holds(fc.array(route, { minLength: 1, maxLength: 3 }), (names) => {
      const folder = names.join('/');
      const file = `${folder}/page.js`;
      for (const pattern of [folder, file, `${folder}/*.js`, folder.replace(/[[\]]/g, '\\$&')]) {
        const ignoreFiles = [{ folder: '', text: pattern }];
        expect(filterOf({ exclude: [pattern] }).hides(file)).toBe(HIDDEN.excluded);
        expect(filterOf({ ignoreFiles }).hides(file)).toBe(HIDDEN.excluded);
        expect(filterOf({ include: [pattern] }).includes(file)).toBe(true);
      }
    }));

  test('may be escaped in one name and not in the next', () => {
    const filter = filterOf({ exclude: [String.raw`\[team\]/[id]`] });
    expect(filter.hides('[team]/[id]/page.js')).toBe(HIDDEN.excluded);
  });

  test('are still a choice of characters', () => {
    const filter = filterOf({ exclude: ['*.[ch]'] });
    expect(['a.c', 'a.o'].map(filter.hides)).toEqual([HIDDEN.excluded, undefined]);
  });
});
