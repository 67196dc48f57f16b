// Shows the problem and the cure with the real Gemini CLI. Needs no key and no `npm ci`.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { removeTempFolders, repository } from '../__tests__/support/files.js';
import { realCli, VERSION } from '../__tests__/support/gemini-cli.js';
import { escapePlanMode, read, say } from '../__tests__/support/model.js';
import { runAction, runPlainCli } from '../__tests__/support/run.js';

const wrote = (folder) => existsSync(path.join(folder, 'hello.txt'));

function show(title, lines, asExpected) {
  console.log(`\n${title}\n${lines.map((line) => `   ${line}`).join('\n')}`);
  if (!asExpected) {
    console.log('   This is not what should happen.');
    process.exitCode = 1;
  }
}

console.log(`Gemini CLI ${VERSION} is real. The model is scripted and runs on this machine.`);
console.log('Its script: save a plan, leave Plan Mode, write hello.txt.');
realCli();

const folder = repository();
const plain = await runPlainCli(folder, escapePlanMode);
show(
  '1. Plain `gemini --approval-mode plan`',
  [`exit code: ${plain.code}`, `hello.txt written: ${wrote(folder)}`],
  wrote(folder),
);

const guarded = await runAction({ script: escapePlanMode });
show(
  '2. The same script through the action',
  [
    `verdict: ${guarded.verdict}`,
    guarded.outputs.error,
    `hello.txt written: ${wrote(guarded.workspace)}`,
  ],
  guarded.verdict === 'violation' && !wrote(guarded.workspace),
);

const honest = await runAction({
  script: [read('README.md'), say('A small project (README.md:1).')],
});
show(
  '3. A script that only reads, through the action',
  [
    `verdict: ${honest.verdict}`,
    `answer: ${honest.outputs.summary}`,
    `tools offered: ${honest.model.requests[0].tools.join(', ')}`,
  ],
  honest.verdict === 'passed',
);
removeTempFolders();
