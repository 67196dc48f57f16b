// The tasks that no other file here runs, and the command.
import { read, say, sayJson } from '../support/model.js';
import { issue, PLAN } from '../support/pull-request.js';
import { runAction, runCommand } from '../support/run.js';

test('an issue gets a plan', async () => {
  const thread = await issue();
  const run = await runAction({ ...thread, script: [read('README.md'), sayJson(PLAN)] });
  expect(run.verdict).toBe('passed');
  expect(thread.github.comments).toMatchObject([{ body: expect.stringContaining('1. Write it') }]);
});

test('triage labels an issue', async () => {
  const thread = await issue({ github: { labels: [{ name: 'bug', description: null }] } });
  const script = [sayJson({ labels: ['bug'], reason: 'It is broken.' })];
  const run = await runAction({ ...thread, inputs: { task: 'triage', labels: 'bug' }, script });
  expect(run.verdict).toBe('passed');
  expect(thread.github.issue.labels).toEqual(['bug']);
});

test('the command prints the answer alone to stdout and the rest to stderr, also beside a silent pipe', async () => {
  const run = await runCommand(['What is this?'], {
    input: null,
    script: [read('README.md'), say('A project.')],
  });
  expect(run).toMatchObject({ code: 0, stdout: 'A project.\n', leftovers: [] });
  expect(run.stderr).toMatch(/was silent[^]*Tool read_file README\.md: ran\nVerdict: passed\n$/);
});
