import fc from 'fast-check';
import { redactor } from '../../src/util/redact.js';
import { jsonFormat } from '../../src/tasks/formats/json.js';
import { compileSchema } from '../../src/tasks/formats/output-schema.js';
import { holds, textOf } from '../support/property.js';

const redact = redactor(['a-long-secret']);
const anyJson = jsonFormat('{}', (value) => ({ value }), redact);
const wrappers: ((json: string) => string)[] = [
  (json) => json,
  (json) => `\`\`\`json\n${json}\n\`\`\`\n`,
  (json) => `Here:\r\n\r\n~~~\r\n${json}\r\n~~~\r\nDone.`,
];

test('JSON is read bare or fenced, whatever its strings hold', () =>
  holds(
    textOf('```', '\n```\n', '\u2028```\u2028', '~~~', '"', '}'),
    fc.constantFrom(...wrappers),
    (text: string, wrap: (json: string) => string) => {
      expect(anyJson.read([wrap(JSON.stringify({ text }, null, 2))], 0)).toEqual({
        value: { text },
      });
    },
  ));

test('a secret behind JSON escapes is redacted', () => {
  expect(anyJson.read(['"\\u0061-long-secret"'], 0)).toEqual({ value: '[redacted]' });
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
  const { validate } = await compileSchema(JSON.stringify(schema));
  expect(validate(JSON.parse(message))).toEqual({ errors: [expect.any(String)] });
});

test.each([
  '{',
  '[]',
  '{"type": "strng"}',
  '{"requird": []}',
  '{"$async": true}',
  '{"$ref": "http://127.0.0.1:1/x"}',
])('%s is refused as a schema', (text) =>
  expect(compileSchema(text)).rejects.toThrow('`output_schema`'),
);
