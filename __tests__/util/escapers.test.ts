import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { escapeCommands } from '../../src/util/log.js';
import { redactDeep, redactor } from '../../src/util/redact.js';
import { clip, code, codeBlock, oneLine } from '../../src/util/text.js';
import { holds, textOf } from '../support/property.js';
import { commandsIn } from '../support/runner-commands.js';

const markdown = new MarkdownIt({ html: true });

test("the model of the runner's parser finds both syntaxes", () => {
  const names = commandsIn(' ::a b=c::d\rtext ##[e]f\nnot ::g::').map(({ name }) => name);
  expect(names).toEqual(['a', 'e']);
});

test('escaped text holds no workflow command', () =>
  holds(
    textOf(
      '::',
      ':',
      '#',
      '##[',
      '[',
      ']',
      'error',
      ' ',
      '\t',
      '\r',
      '\n',
      '\u200B',
      '\u00A0',
      '\u0085',
      '\0',
    ),
    (text) => {
      expect(commandsIn(escapeCommands(text))).toEqual([]);
    },
  ));

test('escaping leaves ordinary text alone', () => {
  const text = '## Title\n  std::vector #[derive(Debug)] 日本語: a[0]';
  expect(escapeCommands(text)).toBe(text);
});

test('a secret is redacted, plain or anywhere inside base64', () =>
  holds(
    fc.stringMatching(/^[\w./-]{20,40}$/),
    fc.string(),
    fc.string(),
    fc.constantFrom('base64', 'base64url'),
    (secret, before, after, encoding) => {
      const redact = redactor([secret]);
      expect(redact(before + secret + after)).not.toContain(secret);
      expect(redact(Buffer.from(before + secret + after).toString(encoding))).toContain(
        '[redacted]',
      );
    },
  ));

test('a secret split by a control character is redacted', () => {
  expect(redactor(['a-long-secret'])('a-long\u0001-secret')).toBe('[redacted]');
});

test('redaction reaches nested values and keys', () => {
  expect(
    redactDeep(
      { 'a-long-secret': [{ n: 1, s: 'a-long-secret', z: null }] },
      redactor(['a-long-secret', 'n']),
    ),
  ).toEqual({ '[redacted]': [{ n: 1, s: '[redacted]', z: null }] });
});

test('no text can close its code span or code block', () =>
  holds(
    textOf('`', '``', '```', '\n', ' ', '~~~', '<b>', '\\', 'x').filter(
      (text) => oneLine(text) && !/[\r\0]/.test(text),
    ),
    (text) => {
      expect(markdown.parseInline(code(text), {})[0].children).toMatchObject([
        { type: 'code_inline', content: oneLine(text, 1024) },
      ]);
      expect(markdown.parse(codeBlock(text), {})).toMatchObject([
        { type: 'fence', content: text.replace(/\n?$/, '\n') },
      ]);
    },
  ));

test('clip keeps to its limit and splits no character', () =>
  holds(textOf('語', '🙂', 'a'), fc.integer({ min: 3, max: 40 }), (text, limit) => {
    const clipped = clip(text, limit);
    expect(Buffer.byteLength(clipped)).toBeLessThanOrEqual(limit);
    expect(clipped.isWellFormed() && text.startsWith(clipped.replace(/…$/, ''))).toBe(true);
  }));
