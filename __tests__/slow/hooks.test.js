// The command where developers run it: in a git hook, in GitLab and in a terminal.
import { git, numberedLines, repository, tempFolder, writeFiles } from '../support/files.js';
import { realCli } from '../support/gemini-cli.js';
import { startModel } from '../support/model.js';
import { finding, reviewOf } from '../support/pull-request.js';
import { bareEnvironment, COMMAND, KEY, runProgram } from '../support/run.js';

const APP = numberedLines(30);
const edited = (text) => ({ 'src/app.js': APP.replace('line 20', text) });

test('a hook sees what `git commit --all` is about to commit, and can stop it', async () => {
  const cwd = repository({ 'src/app.js': APP });
  const line = `exec node "${COMMAND}" --gemini-cli-path "${realCli().entry}" --staged --fail-on warning`;
  writeFiles(cwd, {
    ...edited('wrong'),
    '.git/hooks/pre-commit': { executable: `#!/bin/sh\n${line}\n` },
  });
  const model = await startModel([reviewOf(finding())]);
  const env = {
    ...bareEnvironment(tempFolder()),
    GEMINI_API_KEY: KEY,
    GOOGLE_GEMINI_BASE_URL: model.url,
  };
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  const run = await runProgram('git', [...identity, 'commit', '--all', '--message=x'], {
    cwd,
    env,
  });
  model.close();
  expect(run.log).toContain('src/app.js:20: warning: Wrong value\n    20 | wrong\n');
  expect([run.code, git(cwd, 'rev-list', '--count', 'HEAD')]).toEqual([1, '1']);
});
