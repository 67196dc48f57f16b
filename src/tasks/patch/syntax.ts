// The model can run nothing, so it would not notice that its edit has broken a data file.
import { parse as parseToml } from 'smol-toml';
import type { Edit } from '../../repository/repository.js';
import { settle } from '../../util/async.js';
import { messageOf } from '../../util/failure.js';
import { oneLine } from '../../util/text.js';

/** Throws what is wrong with the text. */
type Parser = (text: string) => unknown;

export interface BrokenFile {
  path: string;
  problem: string;
}

function parseNotebook(text: string): void {
  const notebook = JSON.parse(text) as { cells?: unknown } | null;
  if (!Array.isArray(notebook?.cells)) throw new Error('It has no list of cells.');
}

async function parseYaml(text: string): Promise<void> {
  const { parseAllDocuments } = await import('yaml');
  for (const document of parseAllDocuments(text, { logLevel: 'error' })) {
    if (document.errors[0]) throw document.errors[0];
    // Only this finds an alias whose anchor is gone.
    document.toJS();
  }
}

const PARSERS: [name: RegExp, parse: Parser][] = [
  [/\.json$/i, JSON.parse],
  [/\.ipynb$/i, parseNotebook],
  [/\.ya?ml$/i, parseYaml],
  [/\.toml$/i, parseToml],
];

async function problemIn(bytes: Buffer, parse: Parser): Promise<string | undefined> {
  const { error } = await settle(Promise.resolve(new TextDecoder().decode(bytes)).then(parse));
  return error ? oneLine(messageOf(error), 200) : undefined;
}

/** A file that did not parse before, such as a template or JSON with comments, is not judged. */
export async function findBroken(edits: Edit[]): Promise<BrokenFile[]> {
  const broken: BrokenFile[] = [];
  for (const { path, before, after } of edits) {
    const [, parse] = PARSERS.find(([name]) => name.test(path)) ?? [];
    if (!parse || !after || (before && (await problemIn(before, parse)))) continue;
    const problem = await problemIn(after, parse);
    if (problem) broken.push({ path, problem });
  }
  return broken;
}
