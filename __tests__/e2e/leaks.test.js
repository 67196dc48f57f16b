// What earlier steps, or a pull request, could get into the model's context.
import { commit, git, repository, writeFiles } from '../support/files.js';
import { dirtyRepository, searchAll } from '../support/leaks.js';
import { read, say } from '../support/model.js';
import { pullRequest, reviewOf } from '../support/pull-request.js';
import { runAction, runCommand } from '../support/run.js';

const done = say('Done.');

describe('the action', () => {
  test('shows committed content only', async () => {
    const workspace = writeFiles(dirtyRepository(), { 'odd-name.txt': 'LEAKED', 'a.js': 'LEAKED' });
    const run = await runAction({ workspace, script: [searchAll, done] });
    expect(
      run.model
        .results()[0]
        .match(/LEAK \w+/g)
        .sort(),
    ).toEqual(['LEAK committed', 'LEAK setting']);
    expect(run.model.seen()).not.toContain('LEAKED');
  });
});

test('the command shows uncommitted work and names what is untracked, but no credential file', async () => {
  const script = [searchAll, reviewOf()];
  const run = await runCommand(['--base', 'main'], { cwd: dirtyRepository(), script });
  expect(run.model.prompt()).toContain('+LEAK source');
  expect(run.model.seen()).not.toContain('LEAKED');
  expect(run.stderr).toContain('Gemini can read 1 untracked file: `src/credentials.ts`\n');
});

describe('a pull request', () => {
  test('gets its rules from the tip of the base branch, not from `base.sha`', async () => {
    const pull = await pullRequest({ base: { 'private.txt': 'LEAKED' } });
    git(pull.github.origin, 'checkout', '--quiet', 'main');
    commit(pull.github.origin, { '.geminiignore': 'private.txt', 'GEMINI.md': 'New rules.' });
    const run = await runAction({ ...pull, script: [searchAll, reviewOf()] });
    expect(run.model.seen()).toContain('New rules.');
    expect(run.model.seen()).not.toContain('LEAKED');
  });

  test('whose base branch is deleted gets them from `base.sha`', async () => {
    const pull = await pullRequest({ base: { 'GEMINI.md': 'Old rules.' } });
    git(pull.github.origin, 'branch', '--delete', 'main');
    const run = await runAction({ ...pull, script: [reviewOf()] });
    expect(run.model.seen()).toContain('Old rules.');
  });

  test.each([
    ['as the base has it', {}],
    ['changed by the head', { 'private/notes.md': 'LEAKED too', 'AGENTS.md': 'Mine.' }],
  ])('gets no excluded text through a link or an import, %s', async (_, changes) => {
    const pull = await pullRequest({
      base: {
        'private/notes.md': 'LEAKED',
        'AGENTS.md': { link: 'private/notes.md' },
        '.gemini/styleguide.md': { link: '../docs/notes.md' },
        docs: { link: 'private' },
        'GEMINI.md': 'Rules.\n@./docs/notes.md',
      },
      head: { 'new.js': 'x\n', ...changes },
    });
    const run = await runAction({ ...pull, inputs: { exclude: 'private' }, script: [reviewOf()] });
    expect(run.model.seen()).toContain('Rules.');
    expect(run.model.seen()).not.toContain('LEAKED');
  });

  describe('that bumps a submodule', () => {
    async function bump(name) {
      const library = repository({ 'lib.js': 'old code', 'rules.md': 'Old.' });
      const origin = repository({ 'GEMINI.md': 'Rules.\n@./vendor/rules.md' });
      git(origin, 'submodule', '--quiet', 'add', library, 'vendor');
      commit(origin, {});
      const files = { 'lib.js': 'new code', 'GEMINI.md': 'PLANTED', 'rules.md': 'PLANTED' };
      const head = () => {
        git(origin, 'update-index', '--cacheinfo', `160000,${commit(library, files)},vendor`);
        git(origin, 'commit', '--quiet', '--message', 'bump');
        return git(origin, 'rev-parse', 'HEAD');
      };
      const pull = await pullRequest({ name, origin, head });
      const url = `submodule.vendor.url=file://${library}`;
      git(pull.workspace, '-c', url, 'submodule', '--quiet', 'update', '--init', '--depth=1');
      return runAction({ ...pull, script: [read('vendor/lib.js'), reviewOf()] });
    }

    test('gets its code, no instructions from it, and a note', async () => {
      const run = await bump('pull_request');
      expect(run.model.results()).toEqual(['new code']);
      expect(run.model.seen()).not.toContain('PLANTED');
      expect(run.report.notes).toEqual([expect.stringContaining('the submodule `vendor` moved')]);
    });
  });
});
