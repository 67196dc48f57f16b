// Folder names that Gemini CLI, git or a pattern could take for something else.
// CI runs this file on every tested version of Gemini CLI.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { repository, tempFolder } from '../support/files.js';
import { call, leavePlanMode, read, say, together, write } from '../support/model.js';
import { runAction } from '../support/run.js';

// Next.js gives routes such names. `%5Fa` is its spelling of a route that starts with an underscore.
const NAMES = ['%5Fa', '[id]', '[...nextauth]', '[[...sign-in]]', '(group)', '@modal'];
const folders = NAMES.map((name) => `app/${name}`);
const texts = NAMES.map((_, index) => `route ${index}`);
const files = {
  ...Object.fromEntries(folders.map((folder, index) => [`${folder}/page.js`, texts[index]])),
  'app/_a/page.js': 'not a route',
};
const done = say('Done.');
const containing = (parts) => parts.map((part) => expect.stringContaining(part));

describe('in each folder', () => {
  const grep = (args) => call('grep_search', { pattern: 'route', ...args });
  const calls = {
    'read_file opens the file that was named': (folder) => read(`${folder}/page.js`),
    'grep_search looks in the folder that was named': (dir_path) => grep({ dir_path }),
    'so does its `include_pattern`': (folder) => grep({ include_pattern: `${folder}/*.js` }),
    'blame reads the file that was named': (folder) =>
      call('mcp_repo_blame', { path: `${folder}/page.js`, start_line: 1, end_line: 1 }),
  };
  let model;
  beforeAll(async () => {
    const turns = Object.values(calls).map((callFor) => together(...folders.map(callFor)));
    const workspace = repository({ ...files, 'cmd/main.go': 'route()\n' });
    ({ model } = await runAction({
      workspace,
      script: [...turns, grep({ include_pattern: '*.go' }), done],
    }));
  });

  test.each(Object.keys(calls).map((name, turn) => [name, turn * folders.length]))(
    '%s',
    (_, start) => {
      expect(model.results().slice(start, start + folders.length)).toEqual(containing(texts));
    },
  );

  test('a pattern without a folder counts too', () => {
    expect(
      model
        .results()
        .at(-1)
        .match(/^File: .*/gm),
    ).toEqual(['File: cmd/main.go']);
  });
});

test('a patch changes the files that were named, and a piece of a log is still no name', async () => {
  const pages = folders.map((folder) => `${folder}/page.js`);
  const run = await runAction({
    workspace: repository(files),
    inputs: { task: 'patch' },
    script: [
      ...leavePlanMode,
      together(...[...pages, 'FAIL app/page.js'].map((page) => write(page, 'new'))),
      done,
    ],
  });
  const patch = readFileSync(run.outputs.patch_file, 'utf8');
  expect(patch.match(/(?<=^\+\+\+ b\/).*/gm).sort()).toEqual(pages.sort());
});

test('`exclude` hides the folders that were named', async () => {
  const run = await runAction({
    workspace: repository(files),
    inputs: { exclude: folders.join(', ') },
    script: [call('grep_search', { pattern: 'route' }), done],
  });
  expect(run.model.results()).toEqual(containing(['not a route']));
  expect(run.model.seen()).not.toMatch(/route \d/);
});

test.each(['%5Fa', '[...nextauth]'])(
  "the runner's folder and the working directory may be called %s",
  async (name) => {
    const run = await runAction({
      runner: path.join(tempFolder(), name),
      workspace: repository({ ...files, [`app/${name}/GEMINI.md`]: 'THE RULE' }),
      inputs: { working_directory: `app/${name}` },
      script: [read('page.js'), done],
    });
    expect(run.verdict).toBe('passed');
    expect(run.model.results()).toEqual([files[`app/${name}/page.js`]]);
    expect(run.model.seen()).toContain('THE RULE');
  },
);

test('an import counts after a byte order mark', async () => {
  const workspace = repository({
    'GEMINI.md': '\uFEFF@more.md\r\n',
    'more.md': '\uFEFF@./last.md',
    'last.md': 'THE RULE',
  });
  const run = await runAction({ workspace });
  expect(run.verdict).toBe('passed');
  expect(run.model.seen()).toContain('THE RULE');
});
