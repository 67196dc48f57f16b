import fs from 'node:fs';
import { manyFiles, repository, tempFolder, writeFiles } from '../support/files.js';
import { read, say } from '../support/model.js';
import { runAction, wrappedCli } from '../support/run.js';
import { serve } from '../support/serve.js';

/** A git that does not finish the bulk of the copy until `release` is called. */
function slowGit() {
  const folder = tempFolder();
  const script = `#!/bin/sh
PATH="\${PATH#*:}"
case "$*" in *checkout-index*)
  [ -e "${folder}/first" ] && until [ -e "${folder}/go" ]; do sleep 0.05; done
  touch "${folder}/first"
esac
exec git "$@"`;
  writeFiles(folder, { git: { executable: script } });
  return {
    env: { PATH: `${folder}:${process.env.PATH}` },
    release: () => writeFiles(folder, { go: '' }),
  };
}

const files = {
  ...manyFiles(1000, () => 'x'),
  'GEMINI.md': { link: 'AGENTS.md' },
  'AGENTS.md': 'Follow @docs/style.md and use @scope/package\n',
  'docs/style.md': 'Use tabs.\n',
  'late.txt': 'It came late.\n',
};

test('the model is asked before the copy is whole, and its first tool call waits for it', async () => {
  const { env, release } = slowGit();
  const releaseLater = () => {
    setTimeout(release, 1_000);
    return read('late.txt');
  };
  const run = await runAction({
    workspace: repository(files),
    env,
    script: [releaseLater, say('Done.')],
  });
  expect(JSON.stringify(run.model.requests[0].body)).toContain('Use tabs.');
  expect([run.verdict, run.model.results()[0]]).toEqual([
    'passed',
    expect.stringContaining('It came late.'),
  ]);
});

// Only in a patch run does Node let the CLI write to the copy at all.
test('a write during the copy does not pass for part of it', async () => {
  const { env, release } = slowGit();
  const gemini_cli_path = wrappedCli(`fs.writeFileSync('new.txt', 'Planted.');
    fs.writeFileSync('docs/style.md', 'Planted.');
    await real();`);
  const script = () => {
    release();
    return say('Nothing to change: fine.');
  };
  const run = await runAction({
    workspace: repository(files),
    env,
    script,
    inputs: { task: 'patch', gemini_cli_path },
  });
  expect(run.report.patch).toMatch(/-Use tabs\.\n\+Planted[^]*diff --git a\/new\.txt/);
});

test.each([
  ['ends', ''],
  ['is killed', 'await new Promise((resolve) => setTimeout(resolve, 5000));'],
])('a large copy is removed after the step %s', async (_, linger) => {
  let step;
  let copy;
  const server = await serve((_, response, body) => {
    copy = { folder: String(body), existed: fs.existsSync(String(body)) };
    if (linger) step.kill('SIGKILL');
    response.end();
  });
  const gemini_cli_path = wrappedCli(
    `await fetch('${server.url}', { method: 'POST', body: process.cwd() }); ${linger}`,
  );
  await runAction({
    workspace: repository(manyFiles(2100, () => 'x')),
    onStart: (child) => (step = child),
    inputs: { gemini_cli_path },
  });
  server.close();
  expect(copy).toEqual({
    folder: expect.stringContaining('gemini-plan-guard-copy-'),
    existed: true,
  });
  await vi.waitUntil(() => !fs.existsSync(copy.folder), 30_000);
});
