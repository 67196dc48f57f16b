import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { parse } from 'yaml';
import { allInputs } from '../../src/config/inputs.js';
import { referencePage } from '../../scripts/reference-page.js';
import { TASKS } from '../support/fakes.js';
import { holds } from '../support/property.js';

const INPUTS = allInputs(TASKS);
const action = parse(readFileSync('action.yml', 'utf8'));

test('action.yml and the schema have the same inputs and defaults', () => {
  expect(Object.keys(action.inputs).sort()).toEqual(Object.keys(INPUTS).sort());
  for (const [name, { default: given }] of Object.entries(action.inputs)) {
    if (name === 'github_token') continue;
    const fallback = INPUTS[name].parse(undefined);
    expect([name, INPUTS[name].parse(given)]).toEqual([name, fallback]);
    expect([name, given !== undefined]).toEqual([
      name,
      fallback !== undefined && !Array.isArray(fallback),
    ]);
  }
});

test('docs/reference.md is up to date (npm run docs)', async () => {
  expect(readFileSync('docs/reference.md', 'utf8')).toBe(await referencePage());
});

test('a list means the same however it is typed', () => {
  const styles = [
    (items) => items.join(','),
    (items) => `${items.join(', ')},`,
    (items) => `${items.join('\r\n')}\r\n\r\n# a, comment`,
    (items) => items.map((item) => `- '${item}'`).join('\n'),
    (items) => JSON.stringify(items),
  ];
  const item = fc.constantFrom('a', 'b c/**', '*.{x,y}', '!keep', '[ab].js', '語/');
  return holds(fc.array(item, { minLength: 1 }), fc.constantFrom(...styles), (items, style) => {
    expect(INPUTS.exclude.parse(style(items))).toEqual(
      items.flatMap((one) => (one.includes('{') ? ['*.x', '*.y'] : one)),
    );
  });
});

test.each([
  ['exclude', '.\\docs\\*.md', ['/docs/*.md']],
  ['gemini_cli_version', 'v0.61.0', '0.61.0'],
  ['gemini_cli_version', 'Latest', 'latest'],
  ['timeout_minutes', '.5', 0.5],
  ['comment', 'TRUE', true],
])('%s reads %j', (name, text, value) => expect(INPUTS[name].parse(text)).toEqual(value));

test.each([
  ['gemini_cli_version', '^0.61'],
  ['gemini_cli_version', 'github:someone/fork'],
  ['gemini_model', '--yolo'],
  ['max_turns', '1e3'],
  ['timeout_minutes', '1,5'],
  ['allow_users', 'org/team'],
])('%s refuses %j', (name, text) => expect(INPUTS[name].safeParse(text).success).toBe(false));
