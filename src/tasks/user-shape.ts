import { Ajv, type AnySchema } from 'ajv';
import formats from 'ajv-formats';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { Failure, messageOf } from '../util/failure.js';
import { codeBlock, oneLine } from '../util/text.js';
import type { Shape } from './task.js';

function validatorFor(dialect: string, text: string): Ajv {
  // Gemini's and OpenAPI's own keywords only describe.
  const keywords = [...new Set(text.match(/(?<=")(propertyOrdering|example|x-[\w-]+)(?="\s*:)/g))];
  // Unknown keywords stay errors: a mistyped `required` would otherwise accept anything.
  const options = { allErrors: true, logger: false as const, keywords };
  if (dialect.includes('draft-07')) return new Ajv(options);
  return dialect.includes('2019-09') ? new Ajv2019(options) : new Ajv2020(options);
}

/** The shape that the text of an `output_schema` describes. */
export function userShape(text: string): Shape {
  try {
    const { $schema: dialect = '', ...schema } = JSON.parse(text) as { $schema?: string };
    if (!text.trimStart().startsWith('{')) throw new Error('it must be an object');
    const ajv = formats.default(validatorFor(dialect, text));
    const validate = ajv.removeKeyword('$async').compile(schema as AnySchema);
    return {
      schema: () => JSON.stringify(schema),
      read(result) {
        const markdown = codeBlock(JSON.stringify(result, null, 2), 'json');
        if (validate(result) === true) return Promise.resolve({ answer: { markdown, result } });
        const problems = (validate.errors ?? []).map(
          ({ instancePath, message, params }) =>
            `${instancePath || '/'} ${message} ${JSON.stringify(params)}`,
        );
        return Promise.resolve({ problems });
      },
    };
  } catch (error) {
    const faults = [...new Set(messageOf(error).split(', '))].join(', ');
    throw new Failure(
      `\`output_schema\` is not a usable JSON Schema (${oneLine(faults)}): correct it, as draft 2020-12, or 2019-09 or 07 named in \`$schema\`.`,
    );
  }
}
