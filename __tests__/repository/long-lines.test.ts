import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { shortenLines } from '../../src/repository/long-lines.js';
import { excerpt } from '../../src/util/text.js';
import { changed, runReview } from '../support/fake-review.js';
import { holds, textOf } from '../support/property.js';

const plot = (seed: string) =>
  createHash('shake256', { outputLength: 100_000 }).update(seed).digest('base64');
const rows = (length: number) => JSON.stringify(Array.from({ length }, (_, id) => ({ id })));
const LINE = rows(400_000);

function notebook(code: string) {
  const cells = [1, 2, 3, 4, 5, 6].map((number) => ({
    source: [number === 3 ? code : `plot(${number})`],
    outputs: [{ data: { 'image/png': plot(code + number) } }],
  }));
  return { 'a.ipynb': JSON.stringify({ cells }, null, 1) };
}

test('a notebook with six redrawn plots is one small request, with the code', async () => {
  const { requests, report } = await runReview(changed(notebook('mean(x)'), notebook('median(x)')));
  expect(requests).toHaveLength(1);
  expect(requests[0]).toMatch(/\+ +"median\(x\)"/);
  expect(requests[0]?.length).toBeLessThan(15_000);
  expect(report.leftOut).toEqual([]);
});

test('a line of 5 MiB is shortened around its change', async () => {
  const after = LINE.replace('{"id":200000}', '{"id":"NEW"}');
  const { requests, report } = await runReview(changed({ 'a.json': LINE }, { 'a.json': after }));
  expect(requests[0]).toMatch(/1 \+\[… [\d,]+ characters cut …\].*"NEW".*characters cut …\]/);
  expect(requests[0]?.length).toBeLessThan(6_000);
  expect(report).toMatchObject({ verdict: 'passed', notes: [] });
});

test('a new one is named as left out, and the rest of its file is reviewed', async () => {
  const { requests, report } = await runReview(changed({}, { 'a.js': `${LINE}\nrun();\n` }));
  expect(requests[0]).toContain('2 +run();');
  expect(requests[0]?.length).toBeLessThan(10_000);
  expect(report.leftOut).toMatchObject([{ path: 'a.js' }]);
  expect(report.notes).toEqual([expect.stringContaining('very long new line in `a.js`')]);
});

test('a long line near a change, in the hunk or in its function, is cut too', async () => {
  const file = (last: string) => ({
    'a.py': `def f():\n  a = ${LINE}\n${'  b()\n'.repeat(5)}  ${last}\n`,
    'b.py': `a = ${LINE}\n${last}\n`,
  });
  const { requests } = await runReview(changed(file('old()'), file('fresh()')));
  expect(requests[0]?.match(/a = .*characters cut/g)).toHaveLength(2);
  expect(requests[0]?.length).toBeLessThan(6_000);
});

test('what is new in a line is always shown, and every line keeps its sign', () => {
  const text = textOf('a b,'.repeat(300), 'x'.repeat(900), '😀', '-', '\\').map((given) =>
    given.replaceAll('\n', ''),
  );
  return holds(text, text, (start, end) => {
    const lines = ['@@ -1,2 +1,2 @@', ` ${start}`, `-${start}${end}`, `+${start} N E W ${end}`];
    const { patch, isWhole } = shortenLines(lines.join('\n'));
    expect(patch.split('\n').map((line) => line[0])).toEqual(['@', ' ', '-', '+']);
    expect([isWhole, patch.includes(' N E W ')]).toEqual([true, true]);
  });
});

test('the marks of an excerpt account for every character', () => {
  const offset = fc.integer({ min: -20, max: 120 });
  const span = fc.tuple(offset, fc.nat(30)).map(([start, length]) => [start, start + length]);
  return holds(fc.nat(100), fc.array(span), (length, spans) => {
    const cut = excerpt('x'.repeat(length), spans);
    const restored = cut.replace(/\[… (\d+) characters? cut …\]/g, (_, size) => 'x'.repeat(size));
    expect(restored).toBe('x'.repeat(length));
  });
});
