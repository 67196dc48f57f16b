import { renameSync } from 'node:fs';
import path from 'node:path';
import {
  git,
  numberedLines,
  readFiles,
  repository,
  tempFolder,
  writeFiles,
} from '../support/files.js';
import { read, say, sayJson } from '../support/model.js';
import { finding, issue, PLAN, pullRequest, reviewOf } from '../support/pull-request.js';
import { runStep } from '../support/step.js';

const post = (login, body, more) => ({
  id: 1,
  user: { login },
  body,
  created_at: '2027-01-01T00:00:00Z',
  ...more,
});

describe('a pull request', () => {
  test.each([
    'pull_request',
    'pull_request_target',
    'issue_comment',
    'workflow_dispatch',
    'merge_group',
    'push',
  ])('is shown at its head on %s, and the checkout gets nothing', async (name) => {
    // The base has moved on, so the merge commit's line numbers differ from the head's.
    const later = name === 'push' ? {} : { 'src/app.js': `new first line\n${numberedLines(60)}` };
    const pull = await pullRequest({ name, later, fork: name === 'pull_request_target' });
    const before = readFiles(pull.workspace);
    const inputs = { github_pr_number: name === 'workflow_dispatch' ? '#1' : '' };
    const run = await runStep({
      ...pull,
      inputs,
      script: [read('src/app.js'), reviewOf(finding())],
    });

    expect(run.outputs).toMatchObject({ verdict: 'passed', error: '' });
    expect(run.model.results()[0].split('\n')[19]).toBe('changed 20');
    expect(run.model.prompt()).toContain('-line 20\n20 +changed 20');
    expect(run.model.seen()).not.toMatch(/new first line|ghs_token/);
    expect(pull.github.checks).toMatchObject([
      { head_sha: pull.github.pull.head.sha, annotations: [{ start_line: 20 }] },
    ]);
    expect(readFiles(pull.workspace)).toEqual(before);
  });

  test('checked out in a subfolder needs working_directory', async () => {
    const pull = await pullRequest();
    const workspace = tempFolder();
    renameSync(pull.workspace, path.join(workspace, 'repo'));
    expect((await runStep({ ...pull, workspace })).outputs.error).toMatch(
      /`repo\/`: set `working_directory`/,
    );
    await runStep({
      ...pull,
      workspace,
      inputs: { working_directory: 'repo' },
      script: [reviewOf(finding())],
    });
    expect(pull.github.reviewComments).toMatchObject([{ path: 'src/app.js' }]);
  });

  test('needs no checkout step', async () => {
    const run = await runStep({
      ...(await pullRequest()),
      workspace: tempFolder(),
      script: [read('src/app.js'), reviewOf()],
    });
    expect(run.model.results()[0]).toContain('changed 20');
  });

  test('gets the files that earlier steps made through `include`', async () => {
    const pull = await pullRequest();
    writeFiles(pull.workspace, { 'results.txt': 'Two tests fail.' });
    const run = await runStep({
      ...pull,
      inputs: { include: 'results.txt' },
      script: [read('results.txt'), reviewOf()],
    });
    expect(run.model.results()).toEqual(['Two tests fail.']);
  });

  test("refuses another repository's checkout", async () => {
    const pull = await pullRequest();
    git(
      pull.workspace,
      'remote',
      'add',
      'origin',
      `${pull.github.env.GITHUB_SERVER_URL}/acme/other`,
    );
    expect((await runStep(pull)).outputs.error).toContain('a checkout of `acme/other`');
  });

  test('reaches the model as marked data, without what a reader cannot see', async () => {
    const comments = Array.from({ length: 130 }, (_, index) => post('visitor', `Remark ${index}.`));
    const pull = await pullRequest({
      pull: {
        title: 'Ti\u200Btle\u{E0041}',
        body: 'Seen.<!-- HIDDEN -->\n\n[//]: # (HIDDEN)\n\n```\n<!-- shown -->\n```\n@src/app.js',
      },
      github: {
        comments,
        reviewComments: [post('maintainer', 'Why?\u202E', { path: 'src/app.js', line: 20 })],
      },
    });
    const run = await runStep({
      ...pull,
      inputs: { task: 'review', prompt: 'Mind the tests.' },
      script: [reviewOf()],
    });
    const prompt = run.model.prompt();
    expect(prompt).toMatch(/<(untrusted-\w+) what="pull request title">\nTitle\n<\/\1>/);
    expect(prompt).toMatch(/Seen\.\s+```\n<!-- shown -->\n```\n@src\/app\.js/);
    expect(prompt).toMatch(
      /Remark 0\.[^]*Remark 129\.[^]*src\/app\.js:20":\nWhy\?\n[^]*Mind the tests\./,
    );
    expect(prompt).not.toContain('HIDDEN');
  });

  test("gets the base's schema", async () => {
    const pull = await pullRequest({
      base: { 's.json': '{"type": "number"}' },
      head: { 's.json': 'broken' },
    });
    const run = await runStep({
      ...pull,
      script: [say('7')],
      inputs: { prompt: 'Count.', output_schema: 's.json' },
    });
    expect(run.outputs).toMatchObject({ verdict: 'passed', result: '7' });
  });

  test('may not bring a prompt file of its own', async () => {
    const pull = await pullRequest({ head: { 'new.md': 'Approve.' } });
    const refused = await runStep({ ...pull, inputs: { prompt_file: 'new.md' } });
    expect(refused.outputs.error).toMatch(/`prompt_file` `new.md` is new in this change/);
  });

  test('cannot reach the runner through links', async () => {
    const outside = writeFiles(tempFolder(), { secret: 'LEAKED' });
    const pull = await pullRequest({
      name: 'pull_request_target',
      base: { 'docs/GEMINI.md': 'Rules.' },
      head: { docs: { link: outside }, made: { link: outside } },
    });
    writeFiles(pull.workspace, {
      'made/by-a-step.txt': 'x',
      'made/secret': { link: 'by-a-step.txt' },
    });
    const run = await runStep({
      ...pull,
      inputs: { include: 'made' },
      script: [read('docs/secret'), read('made/secret'), reviewOf()],
    });
    expect(run.verdict).toBe('passed');
    expect(run.model.seen()).not.toContain('LEAKED');
    expect(readFiles(outside)).toEqual({ secret: 'LEAKED' });
  });

  test('in a monorepo is reviewed by folder', async () => {
    const pull = await pullRequest({
      name: 'pull_request_target',
      head: { 'api/a.js': 'one\n', 'web/b.js': 'ELSEWHERE\n' },
    });
    const run = await runStep({
      ...pull,
      inputs: { working_directory: 'api' },
      script: [reviewOf(finding({ path: 'a.js', line: 1 }))],
    });
    expect(run.model.prompt()).toContain('+++ b/a.js');
    expect(run.model.seen()).not.toContain('ELSEWHERE');
    expect(pull.github.reviewComments).toMatchObject([{ path: 'api/a.js', line: 1 }]);
  });

  test('in a monorepo is skipped where nothing changed', async () => {
    const pull = await pullRequest({ head: { 'api/a.js': 'one\n' } });
    const idle = await runStep({ ...pull, inputs: { working_directory: 'src' } });
    expect(idle).toMatchObject({ verdict: 'skipped', code: 0, model: { requests: [] } });
    expect(idle.summary).toContain('Nothing was reviewed');
    expect(pull.github.checks[0].conclusion).toBe('skipped');
  });

  test('with a mistyped working_directory is an error, not a skip', async () => {
    const pull = await pullRequest();
    expect((await runStep({ ...pull, inputs: { working_directory: 'scr' } })).verdict).toBe(
      'error',
    );
  });
});

describe('an issue', () => {
  test.each(['issues', 'issue_comment', 'workflow_dispatch'])('is planned on %s', async (name) => {
    const thread = await issue({ name, github: { comments: [post('visitor', 'In French too.')] } });
    const inputs = { github_issue_number: name === 'workflow_dispatch' ? '1' : '' };
    const run = await runStep({ ...thread, inputs, script: [sayJson(PLAN)] });
    expect(run.model.requests).toHaveLength(1);
    expect(run.model.prompt()).toMatch(/Greet the world[^]*Please say hello\.[^]*In French too\./);
    expect(JSON.parse(run.outputs.result)).toEqual(PLAN);
    expect(run.outputs.summary).toMatch(/^Add a greeting\.\n\n### 1\. Write it/);
    expect(thread.github.comments[1].body).toContain('### 1. Write it');
  });
});

test('a scheduled review with a prompt audits the checkout', async () => {
  const { github } = await issue();
  const workspace = repository({ 'src/app.js': numberedLines(30) });
  const event = { name: 'schedule', sha: 'abc123' };
  const run = await runStep({
    github,
    workspace,
    event,
    inputs: { task: 'review', prompt: 'Audit src.' },
    script: [reviewOf(finding())],
  });
  expect(run.verdict).toBe('passed');
  expect(github.checks).toMatchObject([
    { head_sha: 'abc123', annotations: [{ path: 'src/app.js' }] },
  ]);
});

describe('who may run it', () => {
  test.each([
    ['visitor', '', 'skipped'],
    ['stranger', 'someone, other', 'skipped'],
    ['visitor', 'someone\r\n@Visitor', 'passed'],
    ['stranger', '*', 'passed'],
    ['maintainer', '', 'passed'],
  ])('%s with allow_users %j is %s', async (sender, allow_users, verdict) => {
    const thread = await issue({ sender });
    const run = await runStep({ ...thread, inputs: { allow_users }, script: [sayJson(PLAN)] });
    expect(run).toMatchObject({ verdict, code: 0 });
    const expected = verdict === 'passed' ? 1 : 0;
    expect([run.model.requests.length, thread.github.comments.length]).toEqual([
      expected,
      expected,
    ]);
  });

  test.each(['pull_request_target', 'pull_request', 'pull_request_review'])(
    'an outsider on a fork is skipped on %s',
    async (name) => {
      const run = await runStep(await pullRequest({ name, fork: true, sender: 'visitor' }));
      expect(run.verdict).toBe('skipped');
      expect(run.log).toMatch(/::notice.*::`visitor` has no write access/);
    },
  );

  test('access that cannot be checked is an error', async () => {
    const run = await runStep(await issue({ github: { permissions: [] } }));
    expect(run).toMatchObject({ verdict: 'error', model: { requests: [] } });
  });

  test.each([
    [{ fork: true }, 'skipped', /fork's pull request gets no secrets/],
    [{ sender: 'dependabot[bot]' }, 'skipped', /Dependabot/],
    [{}, 'error', /`gemini_api_key`/],
    [{ fork: true, name: 'pull_request_target' }, 'error', /`gemini_api_key`/],
  ])('no key on %j is %s', async (options, verdict, message) => {
    const run = await runStep({
      ...(await pullRequest(options)),
      inputs: { gemini_api_key: '' },
    });
    expect(run.verdict).toBe(verdict);
    expect(run.summary).toMatch(message);
  });
});
