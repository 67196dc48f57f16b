// The request bytes of one pull request, from its opening to a rebase.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { publishedPackage } from '../../__tests__/support/gemini-cli.js';
import { lifeOf } from '../../__tests__/support/life.js';
import { sayJson } from '../../__tests__/support/model.js';
import { finding, pullRequest } from '../../__tests__/support/pull-request.js';
import { inOneEvent } from '../../__tests__/support/release.js';

const FILES = ['application.js', 'response.js', 'request.js', 'router/index.js'];
const LINES_PER_FILE = 500;
const LINES_PER_PUSH = 20;

/** The model answers in one turn. */
function answer(findings) {
  return inOneEvent(sayJson({ summary: 'The change adds the core of a web framework.', findings }));
}

/** The bytes of each run. Without `action`, it is today's. */
export async function bytesOverLife(action) {
  const folder = path.join(publishedPackage('express', '4.21.0').folder, 'lib');
  const linesOf = (file) => readFileSync(path.join(folder, file), 'utf8').split('\n');
  const textOf = (lines) => `${lines.join('\n')}\n`;
  const opening = FILES.map((file) => [file, textOf(linesOf(file).slice(0, LINES_PER_FILE))]);
  const life = lifeOf(await pullRequest({ head: Object.fromEntries(opening) }), { action });

  const sizes = [];
  const review = async (findings = []) => {
    const { model, code, log } = await life.review(answer(findings));
    if (code !== 0) throw new Error(`The run failed:\n${log}`);
    sizes.push(model.requests.reduce((sum, { size }) => sum + size, 0));
  };
  await review(FILES.map((file) => finding({ path: file, line: 100 })));
  for (const file of FILES) {
    life.push({ [file]: textOf(linesOf(file).slice(0, LINES_PER_FILE + LINES_PER_PUSH)) });
    await review();
  }
  life.advanceBase({ 'other.js': 'other();\n' });
  life.git('rebase', '--quiet', 'main');
  await review();
  return sizes;
}
