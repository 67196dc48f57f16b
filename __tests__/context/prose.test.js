import MarkdownIt from 'markdown-it';
import { visibleProse } from '../../src/context/prose.js';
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
    async (text) => {
      const shown = markdown.render(text).replace(/<!--[^]*?(-->|$)/g, '');
      const count = (prose) => prose.split('HIDDEN').length;
      const prose = await visibleProse(text);
      expect(count(prose)).toBeLessThanOrEqual(count(shown));
      expect(prose).not.toMatch(/[\p{Cf}\r]/u);
    },
  ));

test('a definition that a link uses stays', async () => {
  expect(await visibleProse('[a]\n\n[a]: https://example.com\n[b]: # (hidden)')).toBe(
    '[a]\n\n[a]: https://example.com\n',
  );
});
