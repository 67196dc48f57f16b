import type { Ajv, AnySchema } from 'ajv';
import { Failure, messageOf } from '../../util/failure.js';
import { oneLine } from '../../util/text.js';
import type { Validate } from './json.js';

/** Ajv is large, and few runs need it, so it loads here. */
async function createAjv(dialect: string, text: string): Promise<Ajv> {
  // Gemini's and OpenAPI's own keywords only describe.
  const keywords = [...new Set(text.match(/(?<=")(propertyOrdering|example|x-[\w-]+)(?="\s*:)/g))];
  // Unknown keywords stay errors: a mistyped `required` would otherwise accept anything.
  const options = { allErrors: true, logger: false as const, keywords };
  const [draft07, draft2019, draft2020, formats] = await Promise.all([
    import('ajv'),
    import('ajv/dist/2019.js'),
    import('ajv/dist/2020.js'),
    import('ajv-formats'),
  ]);
  // These are CommonJS modules, so the bundle has their exports under `default` alone.
  const addFormats = formats.default.default;
  if (dialect.includes('draft-07')) return addFormats(new draft07.default.Ajv(options));
  if (dialect.includes('2019-09')) return addFormats(new draft2019.default.Ajv2019(options));
  return addFormats(new draft2020.default.Ajv2020(options));
}

/** Compiles the text of an `output_schema`. `schema` is its short form, for the model. */
export async function compileSchema(
  text: string,
): Promise<{ schema: string; validate: Validate<unknown> }> {
  try {
    const { $schema: dialect = '', ...schema } = JSON.parse(text) as { $schema?: string };
    if (!text.trimStart().startsWith('{')) throw new Error('it must be an object');
    const ajv = await createAjv(dialect, text);
    const matches = ajv.removeKeyword('$async').compile(schema as AnySchema);
    const validate: Validate<unknown> = (value) => {
      if (matches(value) === true) return { value };
      const errors = (matches.errors ?? []).map(
        ({ instancePath, message, params }) =>
          `${instancePath || '/'} ${message} ${JSON.stringify(params)}`,
      );
      return { errors };
    };
    return { schema: JSON.stringify(schema), validate };
  } catch (error) {
    const errors = [...new Set(messageOf(error).split(', '))].join(', ');
    throw new Failure(
      `\`output_schema\` is not a usable JSON Schema (${oneLine(errors)}): correct it, as draft 2020-12, or 2019-09 or 07 named in \`$schema\`.`,
    );
  }
}
