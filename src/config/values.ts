import { expand } from 'brace-expansion';
import * as z from 'zod';

// Every value arrives as text. A message here follows "`name` is `value`, but".

export const text = z.string();

export const token = z
  .string()
  .regex(/^[!-~]+$/, 'holds spaces or other odd characters: paste it again');

export const flag = z.stringbool({
  truthy: ['true', 'yes', 'on', '1'],
  falsy: ['false', 'no', 'off', '0'],
  error: 'must be true or false',
});

export function choice<const T extends readonly string[]>(values: T): z.ZodType<T[number], string> {
  return z
    .string()
    .toLowerCase()
    .pipe(z.enum(values, `must be one of ${values.join(', ')}`));
}

export function wholeNumber(max: number): z.ZodType<number, string> {
  const error = `must be a whole number from 1 to ${max}`;
  return z
    .string()
    .regex(/^(#?\d+|\d{1,3}([,_ ]\d{3})+)$/, error)
    .transform((digits) => Number(digits.replace(/\D/g, '')))
    .refine((value) => value >= 1 && value <= max, error);
}

export function minutes(max: number): z.ZodType<number, string> {
  const error = `must be a number of minutes above 0 and up to ${max}, such as 15 or 0.5`;
  return z
    .string()
    .regex(/^\d*\.?\d+$/, error)
    .transform(Number)
    .refine((value) => value > 0 && value <= max, error);
}

/** Items as people list them: by lines or commas, perhaps quoted, bulleted or as a JSON array. */
function items(list: string): string[] {
  return list
    .replace(/^\[\s*(["'][^]*["'])\s*\]$/, '$1')
    .split(/[\r\n]+/)
    .filter((line) => !line.trimStart().startsWith('#'))
    .flatMap((line) => line.split(/,(?![^{]*\})/))
    .map((item) =>
      item
        .trim()
        .replace(/^- +/, '')
        .replace(/^(["'])(.*)\1$/, '$2'),
    )
    .filter(Boolean);
}

/** `.gitignore` patterns, with braces, `./` and Windows separators too. */
export const patterns = z.string().transform((list) =>
  items(list)
    .map((item) => item.replace(/\\(?![#![\]?{} ])/g, '/').replace(/^(!?)\.\//, '$1/'))
    .flatMap((item) => (item.includes('{') ? expand(item) : item)),
);

export const list = z.string().transform(items);

/** Such as `12`, `#12, #13` or `[12,13]`. */
export function issueNumbers(max: number): z.ZodType<number[], string> {
  const error = `must be an issue's number or, for triage, a list of up to ${max}`;
  return z
    .string()
    .transform((given) => given.match(/[^\s,[\]"']+/g) ?? [])
    .refine(
      (words) => words.length <= max && words.every((word) => /^#?[1-9]\d{0,8}$/.test(word)),
      error,
    )
    .transform((words) => [...new Set(words.map((word) => Number(word.replace('#', ''))))]);
}

export const logins = z
  .string()
  .transform((list) =>
    items(list).flatMap((item) => item.toLowerCase().replaceAll('@', '').split(/\s+/)),
  )
  .refine(
    (names) => names.every((name) => /^(\*|[\w-]+(\[bot\])?)$/.test(name)),
    'must list GitHub user names, or `*` for anyone',
  );

export const modelName = z
  .string()
  .regex(/^\w[\w.:/@-]*$/, 'must be a model name, such as gemini-2.5-pro');
