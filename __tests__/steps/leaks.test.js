// What earlier steps, or a pull request, could get into the model's context.
import { commit, git, repository, tempFolder, writeFiles } from '../support/files.js';
import { credentials, dirtyRepository, searchAll } from '../support/leaks.js';
import { read, say } from '../support/model.js';
import { pullRequest, reviewOf } from '../support/pull-request.js';
import { runStep } from '../support/step.js';

const done = say('Done.');

describe('the action', () => {
  test('shows no key that was committed, in the files or in the diff, and names it', async () => {
    const names = `id_rsa keys/id_ed25519 server.PEM tls.key release.jks infra/terraform.tfstate
      terraform.tfstate.1700000000.backup .netrc .aws/credentials .kube/config`.split(/\s+/);
    const base = Object.fromEntries(names.map((name) => [name, 'LEAKED\n']));
    const head = {
      id_rsa: 'LEAKED anew\n',
      'src/key.js': 'LEAK source\n',
      'id_rsa.pub': 'LEAK public\n',
    };
    const run = await runStep({
      ...(await pullRequest({ base, head })),
      script: [searchAll, reviewOf()],
    });
    expect(
      run.model
        .results()[0]
        .match(/LEAK \w+/g)
        .sort(),
    ).toEqual(['LEAK public', 'LEAK source']);
    expect(run.model.seen()).not.toContain('LEAKED');
    expect(run.report.notes).toEqual([expect.stringContaining('no diff of `id_rsa`:')]);
  });

  test('shows the same on a pull request, where a submodule is dirty too', async () => {
    const origin = repository({ 'src/app.js': 'x\n' });
    git(origin, 'submodule', '--quiet', 'add', repository({ 'lib.js': 'LEAK library' }), 'vendor');
    const pull = await pullRequest({ origin: commit(origin, {}) && origin });
    git(pull.workspace, 'submodule', '--quiet', 'update', '--init');
    writeFiles(pull.workspace, {
      ...credentials,
      'vendor/lib.js': 'LEAKED',
      'vendor/new': 'LEAKED',
    });
    const run = await runStep({ ...pull, script: [searchAll, reviewOf()] });
    expect(run.model.results()[0]).toContain('LEAK library');
    expect(run.model.seen()).not.toContain('LEAKED');
  });

  test('takes edits and new files through `include`, and never a credential file', async () => {
    const workspace = writeFiles(dirtyRepository(), { 'a.js': 'LEAK edited' });
    const run = await runStep({ workspace, inputs: { include: '*' }, script: [searchAll, done] });
    expect(
      run.model
        .results()[0]
        .match(/LEAK \w+/g)
        .sort(),
    ).toEqual(['LEAK edited', 'LEAK setting', 'LEAK source']);
    expect(run.model.seen()).not.toContain('LEAKED');
  });

  test("does not let `include` put the base's file in place of the change's", async () => {
    const pull = await pullRequest({ name: 'issue_comment' });
    const script = [read('src/app.js'), reviewOf()];
    const run = await runStep({ ...pull, inputs: { include: 'src' }, script });
    expect(run.model.results()[0]).toContain('changed 20');
  });

  test('says when the model asks for a file that is only in the workspace', async () => {
    const workspace = writeFiles(repository(), { 'results.txt': 'x', '.env': 'x' });
    const script = [read('results.txt'), read('.env'), read('nowhere.txt'), done];
    expect((await runStep({ workspace, script })).report.notes).toEqual([
      expect.stringMatching(/^Gemini asked for `results.txt`, .*`include`/),
    ]);
  });

  test('says when a pattern of `include` brings in nothing', async () => {
    const workspace = writeFiles(repository(), { 'results.txt': 'x' });
    const run = await runStep({ workspace, inputs: { include: 'results.txt, covrage/' } });
    expect(run.report.notes).toEqual([expect.stringContaining('nothing for `covrage/`:')]);
  });

  test('takes no credential file as a rule, also when it is excluded', async () => {
    const files = { 'docs/rule.md': 'A rule.', 'docs/tls.key': 'LEAKED', '.geminiignore': 'docs' };
    const untracked = { 'docs/gha-creds-1.json': 'LEAKED', 'docs/auth.json': 'LEAKED' };
    const workspace = writeFiles(repository({ ...files, 'a.js': 'x' }), untracked);
    const run = await runStep({ workspace, inputs: { rules: 'docs' } });
    expect(run.model.seen()).toContain('A rule.');
    expect(run.model.seen()).not.toContain('LEAKED');
  });

  test('obeys a .geminiignore that an earlier step wrote', async () => {
    const workspace = writeFiles(repository({ a: 'x', b: 'LEAKED' }), { '.geminiignore': 'b' });
    const run = await runStep({ workspace, script: [searchAll, done] });
    expect(run.model.seen()).not.toContain('LEAKED');
  });

  test('shows no credential file of a folder that is no repository', async () => {
    const workspace = writeFiles(tempFolder(), { ...credentials, 'a.js': 'LEAK source' });
    const run = await runStep({ workspace, script: [searchAll, done] });
    expect(run.model.results()[0]).toContain('LEAK source');
    expect(run.model.seen()).not.toContain('LEAKED');
  });
});

describe('a pull request', () => {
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
      return runStep({ ...pull, script: [read('vendor/lib.js'), reviewOf()] });
    }

    test("does not get the base's stale copy of it", async () => {
      expect((await bump('issue_comment')).model.seen()).not.toContain('old code');
    });
  });
});
