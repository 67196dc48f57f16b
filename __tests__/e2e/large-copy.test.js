import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { manyFiles, repository, tempFolder, writeFiles } from '../support/files.js';
import { read, say, silence } from '../support/model.js';
import { runAction, wrappedCli } from '../support/run.js';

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
  ...manyFiles(1000),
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
test.each([
  ['new.txt', /^diff --git a\/new\.txt/],
  ['docs/style.md', /-Use tabs\.\n\+Planted/],
])('a write to %s during the copy does not pass for part of it', async (file, patch) => {
  const { env, release } = slowGit();
  const gemini_cli_path = wrappedCli(`fs.writeFileSync('${file}', 'Planted.'); await real();`);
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
  expect(run.report.patch).toMatch(patch);
});

test.each([['ends'], ['is killed']])('a large copy is removed after the step %s', async (how) => {
  const gemini_cli_path = wrappedCli(
    'fs.writeFileSync(process.env.GEMINI_SYSTEM_MD, process.cwd()); await real();',
  );
  let [copy, step] = [];
  const script = ({ body }) => {
    copy = body.systemInstruction.parts[0].text.trim().split('\n')[0];
    if (!fs.existsSync(copy)) return say('The copy is not there.');
    if (how === 'ends') return say('Done.');
    step.kill('SIGKILL');
    return silence;
  };
  const onStart = (child) => (step = child);
  const run = await runAction({
    workspace: repository(manyFiles(2100)),
    script,
    onStart,
    inputs: { gemini_cli_path },
  });
  expect(run.outputs.summary).toBe(how === 'ends' ? 'Done.' : undefined);
  for (let tries = 0; tries < 300 && fs.existsSync(copy); tries++) await sleep(100);
  expect([copy, fs.existsSync(copy)]).toEqual([
    expect.stringContaining('gemini-plan-guard-copy-'),
    false,
  ]);
});
