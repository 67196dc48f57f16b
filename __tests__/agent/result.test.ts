import fc from 'fast-check';

import { findResults } from '../../src/agent/gemini/result.js';
import { holds, textOf } from '../support/property.js';

const tricky = textOf(
  '{',
  '}',
  '\n}\n',
  '\n{\n',
  '"',
  '\\',
  '\r',
  '\u2028',
  '"stats": {"tools": {"byName": {}}}',
);
const noise = fc.constantFrom(
  '',
  'Warning: x\n',
  'Error: boom {\n  code: 1\n}\n',
  '    at f (x.js:1)\n',
  '{ unfinished\n',
);
const resultWith = (response, byName) => ({
  session_id: 's',
  response,
  stats: { tools: { byName } },
});

test('a result is read whole, whatever the answer holds and whatever surrounds it', () =>
  holds(
    tricky,
    fc.nat(3),
    noise,
    noise,
    fc.constantFrom(0, 2),
    fc.constantFrom('\n', '\r\n'),
    (response, fail, before, after, indent, newline) => {
      const json = JSON.stringify(
        resultWith(response, { write_file: { success: 0, fail } }),
        null,
        indent,
      );
      const text = `${before}${json}${indent ? '' : '\n'}${after}`.replaceAll('\n', newline);
      expect(findResults(text)).toMatchObject([
        { response, tools: [{ name: 'write_file', success: 0, fail }] },
      ]);
    },
  ));

test('a result that is cut short gives no counts', () =>
  holds(tricky, fc.nat(), (response, cut) => {
    const json = JSON.stringify(resultWith(response, {}), null, 2);
    expect(findResults(json.slice(0, cut % json.length))).toEqual([]);
  }));

test.each([
  undefined,
  {},
  { tools: { byName: null } },
  { tools: { byName: [] } },
  { tools: { byName: { write_file: { success: '1', fail: 0 } } } },
  { tools: { totalCalls: 1, byName: {} } },
])('stats of %j give no counts', (stats) => {
  expect(findResults(JSON.stringify({ response: 'x', stats }))).toEqual([
    { response: 'x', warnings: [] },
  ]);
});
