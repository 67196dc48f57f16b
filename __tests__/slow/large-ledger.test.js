import { createHash } from 'node:crypto';
import { manyFiles, numberedLines } from '../support/files.js';
import { laterReview } from '../support/life.js';
import { finding, pullRequest } from '../support/pull-request.js';
import { lifeOf } from '../support/step.js';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');

async function opened(findings, options) {
  const pull = await pullRequest(options);
  const life = lifeOf(pull, { inputs: { fail_on: 'error' } });
  await life.review(laterReview(findings));
  return { ...life, github: pull.github };
}

test('1,000 findings last from push to push', async () => {
  const findings = Array.from({ length: 1000 }, (_, index) => {
    const message = [1, 2, 3].map((salt) => sha256(`${index} ${salt}`)).join(' ');
    return finding({ path: 'long.js', line: index + 1, message });
  });
  const life = await opened(findings, { head: { 'long.js': numberedLines(1000) } });
  const parts = life.github.comments.length;
  expect(parts).toBeGreaterThan(1);

  life.push({ 'long.js': `first\n${numberedLines(1000)}` });
  const { report, model } = await life.review(laterReview([], ['F1000']));
  expect(model.requests[0].size).toBeLessThan(70_000);
  expect(report.findings).toMatchObject(
    findings.slice(0, -1).map(({ line, message }) => ({ id: `F${line}`, line: line + 1, message })),
  );
  expect(life.comment().body).toContain('**999 open, 1 fixed.**');
  expect(life.github).toMatchObject({ rejected: [], comments: { length: parts } });
  expect(life.inline()).toHaveLength(30);
});

test('with a working directory, a stored finding keeps its path in a large repository', async () => {
  const files = Object.entries(manyFiles(1000, () => 'x')).map(([name, text]) => [
    `backend/${name}`,
    text,
  ]);
  const urls = numberedLines(30);
  const base = {
    ...Object.fromEntries(files),
    'backend/urls.py': urls,
    'backend/backend/urls.py': urls,
  };
  const pull = await pullRequest({ base, head: { 'backend/views.py': 'view()\n' } });
  const life = lifeOf(pull, { inputs: { working_directory: 'backend' } });
  await life.review(laterReview([finding({ path: 'urls.py', quote: 'line 20' })]));
  life.push({ 'backend/backend/urls.py': `${urls}more\n` });
  const { report } = await life.review(laterReview());
  expect(report.findings).toMatchObject([{ id: 'F1', path: 'backend/urls.py', line: 20 }]);
});
