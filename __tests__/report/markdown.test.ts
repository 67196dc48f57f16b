import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { renderPage } from '../../src/report/page.js';
import { createReport } from '../../src/report/outcome.js';
import { fit, safeLine, safeMarkdown } from '../../src/report/safe-markdown.js';
import { holds, textOf } from '../support/property.js';

// The judge is another parser than the one that the product uses.
const markdown = new MarkdownIt({ html: true, linkify: true });
const tokensOf = (text) =>
  markdown.parse(text, {}).flatMap((token) => [token, ...(token.children ?? [])]);
const hostile = textOf(
  ...[
    '@user',
    '@',
    '&#64;user',
    '&commat;',
    '![a](http://x.test/a)',
    '![a]',
    '[a]: http://x.test/a',
    '!',
    '[a](javascript:x)',
  ],
  ...[
    '<img src=x>',
    '<!--',
    '-->',
    '<',
    '>',
    '</details>',
    '<div>',
    'http://x.test/',
    '[',
    ']',
    '(',
    ')',
    '\\',
  ],
  ...[
    '`',
    '``',
    '```',
    '```suggestion',
    '~~~',
    '\n',
    '\n\n',
    '    ',
    ' ',
    '- ',
    '> ',
    '*',
    '_',
    '|',
    '\n|-|-|\n',
    'a',
  ],
);

function dangersIn(text) {
  // The last word shows whether a block was left open.
  const tokens = tokensOf(`${text}\n\nEND`);
  return [
    ...tokens.filter(({ type }) => /^(html_|image)/.test(type)),
    ...tokens.filter(({ type, content }) => type === 'text' && /(?<![A-Za-z0-9])@\w/.test(content)),
    ...tokens.filter(({ type, info }) => type === 'fence' && info.startsWith('suggestion')),
    ...(tokens.at(-2)?.content === 'END' ? [] : ['an open block']),
  ];
}

test('the judge sees each danger', () => {
  for (const text of ['@user', '<b>', '![a](b)', '```', '```suggestion\n```'])
    expect(dangersIn(text)).not.toEqual([]);
});

test('safe Markdown holds no mention, image, HTML or open block', () =>
  holds(hostile, (text) => expect(dangersIn(safeMarkdown(text))).toEqual([])));

test('nor does a safe line, and it stays one line', () =>
  holds(hostile, (text) => {
    expect(dangersIn(`- x ${safeLine(text)}`)).toEqual([]);
    expect(safeLine(text)).not.toContain('\n');
  }));

test('nor does text that was cut to fit', () =>
  holds(hostile, fc.integer({ min: 70, max: 150 }), (text, limit) => {
    const fitted = fit(text, limit);
    expect(Buffer.byteLength(fitted)).toBeLessThanOrEqual(limit);
    expect(dangersIn(fitted)).toEqual([]);
  }));

test('a code block keeps its content', () =>
  holds(
    hostile.filter((text) => !/[^\P{Cc}\n]|`{6}/u.test(text)),
    (text) => {
      const [fence] = tokensOf(
        safeMarkdown(`@user\n\n\`\`\`\`\`\`js\nx${text}x\n\`\`\`\`\`\``),
      ).filter(({ type }) => type === 'fence');
      expect(fence).toMatchObject({ info: 'js', content: `x${text}x\n` });
    },
  ));

test('ordinary Markdown renders as before', () => {
  const text =
    '# A\n\n- **b** [c](https://example.com) `@d`\n\n| e | f |\n| - | - |\n| 1 < 2 | g & h |';
  expect(markdown.render(safeMarkdown(text))).toBe(markdown.render(text));
});

test('text that would overflow the parser is shown as code', () => {
  expect(safeMarkdown(`${'> '.repeat(20_000)}@user`)).toMatch(/^```\n> /);
});

test('a page keeps to its limit, whatever the report holds', () => {
  const long = '<語> '.repeat(20_000);
  const many = (item) => Array.from({ length: 100 }, () => item);
  const report = Object.assign(createReport({}), {
    ...{ reasons: many(long), answer: long, plan: long, patch: long },
    leftOut: many({ path: long, reason: 'x' }),
    tools: many({ name: long, success: 1, fail: 0 }),
    guards: [{ name: 'Audit', status: 'tripped', evidence: long }],
  });
  expect(Buffer.byteLength(renderPage(report, 62 * 1024))).toBeLessThanOrEqual(62 * 1024);
});
