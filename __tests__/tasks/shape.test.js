import fc from 'fast-check';
import { redactor } from '../../src/util/redact.js';
import { readAnswer } from '../../src/tasks/shape.js';
import { userShape } from '../../src/tasks/user-shape.js';
import { holds, textOf } from '../support/property.js';

const helpers = { locate: () => undefined, redact: redactor(['a-long-secret']) };
const readWith = (schema, message) =>
  readAnswer(message, userShape(JSON.stringify(schema)), helpers);
const wrappers = [
  (json) => json,
  (json) => `\`\`\`json\n${json}\n\`\`\`\n`,
  (json) => `Here:\r\n\r\n~~~\r\n${json}\r\n~~~\r\nDone.`,
];

test('JSON is read bare or fenced, whatever its strings hold', () =>
  holds(
    textOf('```', '\n```\n', '\u2028```\u2028', '~~~', '"', '}'),
    fc.constantFrom(...wrappers),
    async (text, wrap) => {
      const reading = await readWith({}, wrap(JSON.stringify({ text }, null, 2)));
      expect(reading.answer.result).toEqual({ text });
    },
  ));

test('a secret behind JSON escapes is redacted', async () => {
  expect((await readWith({}, '"\\u0061-long-secret"')).answer.result).toBe('[redacted]');
});

test.each([
  [{ $schema: 'http://json-schema.org/draft-07/schema#', items: [{ type: 'number' }] }, '["x"]'],

  [{ type: 'object', propertyOrdering: ['a'], 'x-note': 1 }, '1'],
  [{ prefixItems: [{ type: 'number' }] }, '["x"]'],
  [
    { definitions: { day: { type: 'string', format: 'date' } }, $ref: '#/definitions/day' },
    '"soon"',
  ],
])('%j rejects %s', async (schema, message) => {
  expect((await readWith(schema, message)).problems).toHaveLength(1);
});

test.each([
  '{',
  '[]',
  '{"type": "strng"}',
  '{"requird": []}',
  '{"$async": true}',
  '{"$ref": "http://127.0.0.1:1/x"}',
])('%s is refused as a schema', (text) => expect(() => userShape(text)).toThrow('`output_schema`'));
