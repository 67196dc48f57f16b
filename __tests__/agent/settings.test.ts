import { parseSettings } from '../../src/agent/gemini/settings.js';

const override = (generateContentConfig) => ({
  modelConfigs: { customOverrides: [{ match: {}, modelConfig: { generateContentConfig } }] },
});

test.each([
  [{ hooks: {} }, /`hooks` can start programs/],
  [{ tools: {}, telemetry: {} }, /`tools` can lift.*`telemetry` would change/],
  [{ model: { maxSessionTurns: 5 } }, /`max_turns`/],
  [{ context: { includeDirectories: ['/'] } }, /`context.includeDirectories`/],
  [{ context: { fileName: '../../secret' } }, /`context.fileName`/],
  [
    override({ tools: [{ googleSearch: {} }] }),
    /generateContentConfig.tools` is not known to be harmless/,
  ],
  [override({ httpOptions: { baseUrl: 'x' } }), /httpOptions/],
  [{ model: { name: '$GEMINI_API_KEY' } }, /environment variable/],
  [[], /bad value/],
])('%j is refused with the reason', (settings, message) => {
  expect(() => parseSettings(JSON.stringify(settings))).toThrow(message);
});
