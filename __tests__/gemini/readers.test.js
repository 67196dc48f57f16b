import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { eventParser } from '../../src/gemini/events.js';
import { policy } from '../../src/gemini/policy.js';
import { findResults } from '../../src/gemini/result.js';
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

test('events come out the same however the file is cut into pieces', () =>
  holds(fc.array(tricky, { maxLength: 5 }), fc.integer({ min: 1, max: 50 }), (names, size) => {
    const records = names.map((name) => ({
      attributes: { 'event.name': 'gemini_cli.tool_call', function_name: name },
    }));
    const file = records.map((record) => `${JSON.stringify(record, null, 2)}\n`).join('');
    const events = (file.match(new RegExp(`[^]{1,${size}}`, 'g')) ?? []).flatMap(eventParser());
    expect(events.map(({ name }) => name)).toEqual(names);
  }));

test('the read-only policy does not change by a byte', () => {
  expect(policy(false)).toMatch(
    /^\[\[rule]]\ntoolName = "exit_plan_mode"\nmodes = \[ "plan" ]\ndecision = "deny"/,
  );
  expect(createHash('sha256').update(policy(false)).digest('hex').slice(0, 16)).toBe(
    'b1912dc418903d78',
  );
});
