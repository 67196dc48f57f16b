import fc from 'fast-check';
import { enclosingRange } from '../../src/prompt/enclosing.js';
import { changed, runReview } from '../support/fake-review.js';
import { numberedLines } from '../support/files.js';

const body = (indent: string) => numberedLines(8, `${indent}step`);

test.each([
  ['JavaScript', `function f() {\n${body('  ')}  if (a) {\n    HERE\n  }\n${body('  ')}}`],
  ['an arrow function', `const f = async (a) => {\n${body('  ')}  HERE\n};`],
  ['long parameters', `function f(\n  a,\n  b,\n): void {\n${body('  ')}  HERE\n}`],
  ['Python', `def f(a):\n${body('    ')}\n    for b in a:\n        HERE\n    return a`],
  ['Go', `func (s *S) F() error {\n${body('\t')}\tHERE\n}`],
  ['C', `static int f(void)\n{\n${body('  ')}  HERE\n}`],
  ['Ruby', `def f\n${body('  ')}  HERE\nend`],
])('a line grows to its function in %s', (_, code) => {
  const own = code.split('\n');
  const lines = ['before;', '', ...own, '', 'after;'];
  const line = lines.findIndex((text) => text.includes('HERE')) + 1;
  expect(enclosingRange(lines, line, line)).toEqual([3, 2 + own.length]);
});

test('a long function is cut off', () => {
  const lines = `function f() {\n${numberedLines(500, '  step')}}`.split('\n');
  expect(enclosingRange(lines, 10, 10)).toEqual([1, 30]);
  expect(enclosingRange(lines, 250, 250)).toEqual([250, 250]);
});

test('the request has the function, its numbers and the commit message', async () => {
  const before = `${numberedLines(9)}function f() {\n${body('  ')}}\n${numberedLines(9)}`;
  const after = before.replace('  step 7', '  leap 7');
  const { requests } = await runReview(changed({ 'a.js': before }, { 'a.js': after }));
  expect(requests[0]).toContain('+++ b/a.js\n...\n10  function f() {\n11    step 1\n');
  expect(requests[0]).toContain('16    step 6\n-  step 7\n17 +  leap 7\n');
  expect(requests[0]).toMatch(/commit messages.*\nchange\n/);
});

test('in any diff, each number is that of its line in the new file, and no line comes twice', async () => {
  const line = fc.constantFrom('function f() {', '  a();', '}', '', '@@ -1 +9 @@', '-- x', '++ y');
  const file = fc.array(line, { minLength: 1, maxLength: 60, size: 'max' });
  const edit = fc.tuple(fc.nat(60), fc.nat(3), fc.array(line, { maxLength: 3 }));
  const cases = fc.sample(fc.tuple(file, fc.array(edit, { maxLength: 4 })), {
    seed: 2027,
    numRuns: 90,
  });
  const base: Record<string, string> = {};
  const head: Record<string, string> = {};
  cases.forEach(([before, edits], index) => {
    const after = [...before, `end ${index}`];
    for (const [start, remove, added] of edits) after.splice(start, remove, ...added);
    base[`f${index}.js`] = before.join('\n');
    head[`f${index}.js`] = `${after.join('\n')}\n`;
  });

  const { requests } = await runReview(changed(base, head));
  const sections = requests
    .join('')
    .split(/^\+\+\+ b\//m)
    .slice(1);
  expect(sections.length).toBeGreaterThan(80);
  for (const section of sections) {
    const lines = head[section.slice(0, section.indexOf('\n'))]?.split('\n') ?? [];
    const rows = [...section.matchAll(/^(\d+) [ +](.*)$/gm)];
    const numbers = rows.map(([, number]) => Number(number));
    expect(rows.map(([, , text]) => text)).toEqual(numbers.map((number) => lines[number - 1]));
    expect(numbers).toEqual([...new Set(numbers)].sort((a, b) => a - b));
  }
});
