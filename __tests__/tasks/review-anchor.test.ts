import fc from 'fast-check';
import { SearchableText } from '../../src/tasks/review/anchor/quote.js';
import { prepareSuggestion } from '../../src/tasks/review/anchor/suggestion.js';
import { changed, reviewOf, runReview } from '../support/fake-review.js';
import { holds, textOf } from '../support/property.js';
import { finding } from '../support/pull-request.js';

const BEFORE = `export function total(items) {
  let sum = 0;
  check(items);
  for (const item of items) {
    sum += item.price;
  }
  return sum;
}

export function count(items) {
  let sum = 0;
  return sum + items.length;
}
`;
const AFTER = BEFORE.replace('  check(items);\n', '').replace('item.price', 'item.cost');
const COST = 'sum += item.cost;';

const changeTo = (head: string) =>
  changed(
    { 'src/app.js': BEFORE, 'old.js': 'one();\ntwo();\n' },
    { 'src/app.js': head, 'old.js': null },
  );
const usualChange = changeTo(AFTER);

async function place(fields: object, head?: string) {
  const change = head ? changeTo(head) : usualChange;
  const { report } = await runReview({ ...change, replies: [reviewOf(finding(fields))] });
  return report.findings?.[0];
}

test.each([
  ['a number that is three off', { line: 7, quote: COST }, { line: 4 }],
  ['a number past the end', { line: 400, quote: COST }, { line: 4 }],
  ['loose white space', { line: 1, quote: '\tsum+=item.cost ;\r\n' }, { line: 4 }],
  ["the diff's number and sign", { line: 1, quote: `4 +    ${COST}` }, { line: 4 }],
  ['a quote in a fence', { line: 1, quote: `\`\`\`js\n${COST}\n\`\`\`` }, { line: 4 }],
  ['a part of a line', { line: 1, quote: 'item.cost' }, { line: 4 }],
  [
    'a block',
    { line: 9, quote: `for (const item of items) {\n${COST}\n}` },
    { line: 3, end_line: 5 },
  ],
  ['a shortened block', { line: 9, quote: `for (const item of items) {\n...\n}` }, { line: 3 }],
  ['a line that occurs twice', { line: 11, quote: 'let sum = 0;' }, { line: 10 }],
  [
    'a line that occurs twice, by the lines above it',
    { line: 9, quote: 'let sum = 0;', above: 'export function total( items ) {' },
    { line: 2 },
  ],
  [
    'a line that occurs twice, below lines that are nowhere',
    { line: 9, quote: 'let sum = 0;', above: 'imagined();' },
    { line: 10 },
  ],
  ['a brace that occurs often, by its indentation', { line: 7, quote: '  }' }, { line: 5 }],
  ['a removed line', { line: 9, quote: '-  check(items);' }, { line: 3 }],
  ['a quote that is nowhere', { line: 6, quote: 'imagined();' }, { line: 6 }],
  ['a path with a leading slash', { path: '/src/app.js', line: 4 }, { path: 'src/app.js' }],
  ['an end_line of 0', { line: 4, end_line: 0 }, { line: 4, end_line: undefined }],
  ['a deleted file', { path: 'old.js', line: 0, quote: 'two();' }, { line: 2, deleted: true }],
])('a finding with %s is placed', async (_, fields, expected) => {
  expect(await place(fields)).toMatchObject({ resolved: true, ...expected });
});

const FIX = '    sum += item.price;';
const BLOCK = 'for (const item of items) {\n  sum += item.price;\n}';

test.each([
  ['as it should be', COST, FIX, FIX],
  ['without its indentation', COST, FIX.trim(), FIX],
  ['in a fence', COST, `\`\`\`js\n${FIX}\n\`\`\``, FIX],
  ['as a diff', COST, `-    ${COST}\n+${FIX}`, FIX],
  [
    'for a whole block, without its indentation',
    `for (const item of items) {\n${COST}\n}`,
    BLOCK,
    BLOCK.replace(/^/gm, '  '),
  ],
  ['trimmed as a whole', `${COST}\n}`, `${FIX.trim()}\n  }`, `${FIX}\n  }`],
])('a suggestion %s is one click', async (_, quote, suggestion, mended) => {
  const placed = await place({ line: 7, quote, suggestion });
  expect(placed).toMatchObject({ suggestion: mended, exactSuggestion: true });
});

test.each([
  [
    'a block that replaces its first line',
    { quote: 'for (const item of items) {', suggestion: BLOCK },
  ],
  ['a range that is longer than its quote', { quote: COST, end_line: 6, suggestion: FIX }],
  ['a quote of half a line', { quote: 'item.cost', suggestion: 'item.price' }],
  ['a quote that occurs twice nearby', { quote: 'let sum = 0;', suggestion: '  let sum = 1;' }],
  ['a diff of other lines', { quote: COST, suggestion: '-  return sum;\n+  return 0;' }],
  ["the diff's numbers", { quote: COST, suggestion: `4 +${FIX}` }],
  ['tabs in a file of spaces', { quote: COST, suggestion: '    if (item) {\n\t\tuse();\n    }' }],
  ['no quote', { suggestion: FIX }],
])('a suggestion with %s is plain code', async (_, fields) => {
  const placed = await place({ line: 4, ...fields });
  expect(placed).toMatchObject({ suggestion: expect.any(String), exactSuggestion: false });
});

test('a block without brackets that replaces its first line is plain code', async () => {
  const fields = { line: 1, quote: 'if ready:', suggestion: 'if ready and valid:\n    start(1)' };
  const placed = await place(fields, 'if ready:\n    start()\nstop()\n');
  expect(placed).toMatchObject({ line: 1, exactSuggestion: false });
});

test.each([COST, `    ${COST}  \n`])(
  'the unchanged suggestion %j is not offered',
  async (suggestion) => {
    expect(await place({ quote: COST, suggestion })).toMatchObject({ suggestion: undefined });
  },
);

const lineOfCode = textOf('a', 'b', ' ', '\t', '{', '}', '-', '+', '1 ', '```').map((text) =>
  text.replace(/[\r\n]/g, ''),
);

test('any lines of a file are found where they are, whatever becomes of their white space', () =>
  holds(
    fc.array(
      lineOfCode.filter((line) => line.trim() !== ''),
      { minLength: 1, maxLength: 20 },
    ),
    fc.nat(),
    fc.nat(3),
    fc.constantFrom('', ' ', '\t\t'),
    (lines: string[], at: number, more: number, space: string) => {
      const start = at % lines.length;
      const quoted = lines.slice(start, start + more + 1);
      const quote = quoted.map((line) => line.replace(/\s+/g, space)).join('\r\n');
      const match = { line: start + 1, endLine: start + quoted.length, isWhole: true };
      expect(new SearchableText(lines).find(quote)).toContainEqual(match);
    },
  ));

test('a one-click suggestion starts with the indentation of the lines that it replaces', () =>
  holds(
    fc.array(lineOfCode, { minLength: 1, maxLength: 4 }),
    fc.constantFrom('', '  ', '\t'),
    (given: string[], indent: string) => {
      const target = { before: [], lines: [`${indent}old();`], after: [] };
      const suggestion = prepareSuggestion(given.join('\n'), target);
      if (suggestion?.isExact) expect(/^[ \t]*/.exec(suggestion.text)?.[0]).toBe(indent);
    },
  ));

test('a "+" that is part of the code is not taken for the sign of a diff', () => {
  const target = { before: [], lines: ['    +mobile($from)'], after: [] };
  expect(prepareSuggestion('+tablet($from)', target)).toEqual({
    text: '+tablet($from)',
    isExact: false,
  });
});

test.each([
  ['its old name', 'b.js', 'a.js'],
  ['the composed form of its name', 'cafe\u0301.js', 'caf\u00e9.js'],
  ['the decomposed form of its name', 'caf\u00e9.js', 'cafe\u0301.js'],
])('a file is found by %s', async (_, path, cited) => {
  const change = changed({ 'a.js': BEFORE }, { 'a.js': null, [path]: AFTER });
  const replies = [reviewOf(finding({ path: cited, quote: COST }))];
  const { report } = await runReview({ ...change, replies });
  expect(report.findings).toMatchObject([{ path, line: 4, resolved: true, inDiff: true }]);
});
