import MarkdownIt from 'markdown-it';
import { visibleText } from '../../src/prompt/visible-text.js';
import { holds, textOf } from '../support/property.js';

const markdown = new MarkdownIt({ html: true });

test('what a browser would hide as a comment never survives', () =>
  holds(
    textOf(
      '<!-- HIDDEN -->',
      '<!--\nHIDDEN\n-->',
      '`',
      '```',
      '\n',
      '\r\n\r\n',
      '> ',
      '- ',
      '<div>',
      '\u200B',
      ' ',
      'a',
    ),
    (text: string) => {
      const shown = markdown.render(text).replace(/<!--[^]*?(-->|$)/g, '');
      const count = (prose) => prose.split('HIDDEN').length;
      const prose = visibleText(text);
      expect(count(prose)).toBeLessThanOrEqual(count(shown));
      expect(prose).not.toMatch(/[\p{Cf}\r]/u);
    },
  ));

test('a definition that a link uses stays', () => {
  expect(visibleText('[a]\n\n[a]: https://example.com\n[b]: # (hidden)')).toBe(
    '[a]\n\n[a]: https://example.com\n',
  );
});
