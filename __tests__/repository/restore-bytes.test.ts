import fc from 'fast-check';
import { restoreBytes } from '../../src/repository/restore-bytes.js';
import { holds } from '../support/property.js';

const bytes = (text: string) => Buffer.from(text, 'latin1');
const restore = (original: string, edited: string) =>
  restoreBytes(bytes(original), Buffer.from(edited), 'a').toString('latin1');

/** What Gemini CLI's `replace` writes. */
function cliReplace(original: Buffer, from: string, to: string): Buffer {
  const text = original.toString();
  const edited = text.replaceAll('\r\n', '\n').replace(from, to);
  return Buffer.from(text.includes('\r\n') ? edited.replace(/\r?\n/g, '\r\n') : edited);
}

const line = fc
  .tuple(
    fc.constantFrom('', 'a', 'caf\xe9', '\xe8', '\x95\x5c', '\xc3\xa9', 'a\rb', '\xef\xbf\xbd'),
    fc.constantFrom('\n', '\r\n', '\r\r\n'),
  )
  .map((parts) => parts.join(''));
const lines = fc.array(line, { maxLength: 8 }).map((all) => all.join(''));

test('an edit of one ASCII line changes no other byte', () =>
  holds(
    lines,
    fc.constantFrom('\n', '\r\n'),
    lines,
    fc.constantFrom('', 'end\xe9'),
    (before: string, end: string, after: string, last: string) => {
      const original = `${before}size=1${end}${after}${last}`;
      const edited = cliReplace(bytes(original), 'size=1', 'size=2');
      expect(restoreBytes(bytes(original), edited, 'a').toString('latin1')).toBe(
        original.replace('size=1', 'size=2'),
      );
    },
  ));

test.each([
  ['new lines end as their neighbour does', 'a\nb\r\n', 'a\r\nx\r\nb\r\ny\r\n', 'a\nx\nb\r\ny\r\n'],
  ['a line after the last one', 'a\r\nb', 'a\r\nb\r\nc', 'a\r\nb\r\nc'],
  ['a deleted line takes its bytes along', '\xe9\nb\n\xe8x\n', 'b\n\uFFFDx\n', 'b\n\xe8x\n'],
])('%s', (_, original, edited, restored) => expect(restore(original, edited)).toBe(restored));

test.each([
  ['UTF-8 beside Latin-1', '\xe9\n', '\uFFFD\nü\n'],
  ['one of two lines that read the same', '\xe9\n\xe8\n', '\uFFFD\n'],
])('%s is refused', (_, original, edited) => {
  expect(() => restore(original, edited)).toThrow('not UTF-8');
});
