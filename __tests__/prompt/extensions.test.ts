import fc from 'fast-check';
import { stringify } from 'yaml';
import { splitTemplate } from '../../src/prompt/custom-command.js';
import { readHeader } from '../../src/prompt/skills.js';
import { parseBlame } from '../../src/repository/history/blame.js';
import { matches } from '../../src/tasks/triage/labels.js';
import { oneLine } from '../../src/util/text.js';
import { holds, textOf } from '../support/property.js';

test('splitting a template loses nothing', () =>
  holds(textOf('@{', '}', '{', '{{args}}', '@', 'a/b'), (template) => {
    const parts = splitTemplate(template).map((part, index) => (index % 2 ? `@{${part}}` : part));
    expect(parts.join('')).toBe(template);
  }));

test("a skill's description is read however YAML writes it", () =>
  holds(textOf(': ', '\n', '#', '"', 'word ', '- '), async (text) => {
    const description = `Use ${text} here`;
    const header = await readHeader(`---\n${stringify({ name: 'a', description })}---\nText.`);
    expect(header).toEqual({ name: 'a', description: oneLine(description, 1024) });
  }));

test('a label pattern agrees with a regular expression', () => {
  const text = (signs: string[]) => fc.string({ unit: fc.constantFrom(...signs), maxLength: 6 });
  return holds(text(['a', 'B', '*', '.']), text(['A', 'b', '.']), (pattern, name) => {
    const expression = new RegExp(`^${pattern.replaceAll('.', '\\.').replaceAll('*', '.*')}$`, 'i');
    expect(matches(pattern, name)).toBe(expression.test(name));
  });
});

test("no line of a file can pass for a field of git's blame", () =>
  holds(fc.array(textOf('author x', 'summary y', '\t', '\r')), (texts) => {
    const lines = texts.map((text) => text.replaceAll('\n', ''));
    const entry = (text: string, index: number) =>
      `abc 1 ${index + 1}\nauthor test\nauthor-mail <a>\nauthor-time 0\nsummary Fix\nfilename a\n\t${text}\n`;
    expect(parseBlame(lines.map(entry).join(''))).toEqual(
      lines.map((text, index) => ({
        id: 'abc',
        number: index + 1,
        text,
        commit: '1970-01-01 test: Fix',
      })),
    );
  }));

test.each(['\n', '\r\n', '\r'])("a skill's lines may end in %j", async (end) => {
  const text = ['---', 'name: a', 'description: B.', '---'].join(end);
  expect(await readHeader(text)).toEqual({ name: 'a', description: 'B.' });
});
