import { readFileSync } from 'node:fs';
import { format } from 'prettier';
import { parse } from 'yaml';

export const PAGE = 'docs/reference.md';

function table(header, rows) {
  return [header, header.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

/** The reference page, with its two tables made anew from action.yml. */
export function referencePage() {
  const { inputs, outputs } = parse(readFileSync('action.yml', 'utf8'));
  const tables = {
    inputs: table(
      ['Input', 'Default', 'Meaning'],
      Object.entries(inputs).map(([name, input]) => [
        `\`${name}\``,
        input.default ? `\`${input.default}\`` : '',
        input.description,
      ]),
    ),
    outputs: table(
      ['Output', 'Meaning'],
      Object.entries(outputs).map(([name, { description }]) => [`\`${name}\``, description]),
    ),
  };
  const page = readFileSync(PAGE, 'utf8').replace(
    /(<!-- (\w+), from action\.yml by npm run docs -->)[^]*?(<!-- end -->)/g,
    (_, start, name, end) => `${start}\n\n${tables[name]}\n\n${end}`,
  );
  return format(page, { parser: 'markdown', singleQuote: true });
}
