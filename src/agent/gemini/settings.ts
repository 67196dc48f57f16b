import * as z from 'zod';
import { Failure, messageOf } from '../../util/failure.js';
import { code, oneLine } from '../../util/text.js';

const DEFAULT_INSTRUCTION_NAMES = ['GEMINI.md', 'AGENTS.md'];

/** Only keys that tune the model. `tools` and `httpOptions` in here would reach the network. */
function makeSchema() {
  const generateContentConfig = z
    .strictObject({
      temperature: z.number(),
      topP: z.number(),
      topK: z.number(),
      seed: z.int(),
      maxOutputTokens: z.int().positive(),
      presencePenalty: z.number(),
      frequencyPenalty: z.number(),
      stopSequences: z.array(z.string()),
      safetySettings: z.array(z.strictObject({ category: z.string(), threshold: z.string() })),
      thinkingConfig: z
        .strictObject({
          includeThoughts: z.boolean(),
          thinkingBudget: z.int(),
          thinkingLevel: z.string(),
        })
        .partial(),
    })
    .partial();
  const modelConfig = z.strictObject({ model: z.string(), generateContentConfig }).partial();
  const aliases = z.record(
    z.string(),
    z.strictObject({ extends: z.string().optional(), modelConfig }),
  );
  const match = z.strictObject({ model: z.string(), overrideScope: z.string() }).partial();
  const overrides = z.array(z.strictObject({ match, modelConfig }));
  const fileName = z
    .string()
    .regex(/^[^/\\]*[^./\\][^/\\]*$/, 'expected a file name without a folder');
  return z
    .strictObject({
      model: z
        .strictObject({
          name: z.string(),
          compressionThreshold: z.number().positive(),
          requestTimeoutMs: z.int().positive(),
          disableLoopDetection: z.boolean(),
        })
        .partial(),
      modelConfigs: z
        .strictObject({ customAliases: aliases, customOverrides: overrides, overrides })
        .partial(),
      context: z
        .strictObject({ fileName: z.union([fileName, z.array(fileName).min(1)]) })
        .partial(),
      // These never reach the CLI, and config/remote-servers.ts reads them.
      mcpServers: z.record(z.string(), z.unknown()).transform(() => undefined),
    })
    .partial();
}

export type UserSettings = z.output<ReturnType<typeof makeSchema>>;

const REFUSALS: [RegExp, string][] = [
  [/^model\.maxSessionTurns$/, 'has an input of its own, `max_turns`'],
  [/^(hooks|hooksConfig|mcp|extensions|agents|skills)$/, 'can start programs'],
  [
    /^(tools|coreTools|policyPaths|adminPolicyPaths|general|security|admin)$/,
    'can lift the read-only policy',
  ],
  [/^(telemetry|output|privacy)$/, "would change the audit's evidence, or where data goes"],
  [/^context\./, 'can change which files Gemini sees (use `include` and `exclude`)'],
];

function describe(issue: z.core.$ZodIssue): string[] {
  if (issue.code !== 'unrecognized_keys') {
    return [
      `\`settings\` has a bad value at ${code(issue.path.join('.') || 'the top')} (${issue.message}): correct it.`,
    ];
  }
  return issue.keys.map((last) => {
    const key = [...issue.path, last].join('.');
    const why =
      REFUSALS.find(([pattern]) => pattern.test(key))?.[1] ?? 'is not known to be harmless';
    return `\`settings\` key ${code(key)} ${why}: remove it.`;
  });
}

export function parseSettings(text: string): UserSettings {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    // Node quotes the text around the mistake, which could be part of a secret.
    const why = oneLine(messageOf(error).replace(/, (\.{3})?"[^]*/, ''));
    throw new Failure(`\`settings\` is not JSON (${why}): correct it.`);
  }
  const { data, error } = makeSchema().safeParse(value);
  if (!data) throw new Failure(...error.issues.flatMap(describe));
  if (JSON.stringify(data).includes('$')) {
    throw new Failure(
      '`settings` holds a `$`, which Gemini CLI would replace with an environment variable: remove it.',
    );
  }
  return data;
}

export function instructionNames(settings: UserSettings | undefined): string[] {
  // The CLI adds to its own name, and never drops it.
  const given = settings?.context?.fileName;
  return given ? [...new Set(['GEMINI.md', given].flat())] : DEFAULT_INSTRUCTION_NAMES;
}
