import { manyFiles, repository } from '../support/files.js';
import { call, read, say } from '../support/model.js';
import { runAction, wrappedCli } from '../support/run.js';

test('harmless settings count, and a working directory gets the instructions above it', async () => {
  const settings = JSON.stringify({
    model: { name: 'gemini-2.5-pro' },
    context: { fileName: 'RULES.md' },
    modelConfigs: {
      customOverrides: [
        {
          match: { model: 'gemini-2.5-pro' },
          modelConfig: { generateContentConfig: { temperature: 0.25 } },
        },
      ],
    },
  });
  const run = await runAction({
    workspace: repository({
      'RULES.md': 'Own rules.',
      'api/a.js': 'inside',
      'web/b.js': 'OUTSIDE',
    }),
    inputs: { settings, working_directory: 'api/' },
    script: [read('a.js'), read('../web/b.js'), say('Done.')],
  });
  expect(run.model.requests[0]).toMatchObject({
    model: 'gemini-2.5-pro',
    body: { generationConfig: { temperature: 0.25 } },
  });
  expect(run.model.results()[0]).toBe('inside');
  expect(run.model.seen()).toContain('Own rules.');
  expect(run.model.seen()).not.toContain('OUTSIDE');
});

describe('search', () => {
  let workspace;
  beforeAll(() => {
    workspace = repository({
      ...manyFiles(800),
      '.env': 'value77 = LEAKED',
      '.gitattributes': '* -diff',
      'long.txt': `${'é'.repeat(9000)} needle ${'x'.repeat(9000)}\n`.repeat(5),
    });
  });
  const search = (args) => call('grep_search', args);

  test('is served by the action, from the snapshot alone, and past any proxy', async () => {
    const script = [
      search({ pattern: 'VALUE77\\s' }),
      search({ pattern: 'value77', include_pattern: 'src/part70/*.{js,ts}' }),
      search({ pattern: 'const' }),
      search({ pattern: '.', include_pattern: '../../**' }),
      search({ pattern: 'const', include_pattern: '*.rs' }),
      search({ pattern: 'needle', max_matches_per_file: 4 }),
      search({ pattern: 'value7\\d\\b', exclude_pattern: '7[1-9]', names_only: true }),
      say('Done.'),
    ];
    const env = (model) => ({
      HTTP_PROXY: 'http://127.0.0.1:1',
      NO_PROXY: `127.0.0.1:${model.port}`,
    });
    const run = await runAction({ workspace, script, env });
    expect(run.verdict).toBe('passed');
    const [exact, narrowed, many, outside, none, long, excluding] = run.model.results();
    expect(exact).toMatch(/^Found 1 match[^]*src.part77.file77.js\nL1: export const value77 = 77;/);
    expect(narrowed.match(/^File: .*/gm)).toEqual(['File: src/part70/file770.js']);
    expect(many).toContain('limited to 100 matches');
    expect(outside).toContain('must be a relative path');
    expect(none).toContain('nothing was searched');
    expect(long.match(/cut …\]é+ needle x+\[…/g)).toHaveLength(4);
    expect(excluding.split('\n').slice(1)).toEqual(['src/part70/file70.js']);
  });

  test('answers nobody without the token', async () => {
    const cli =
      wrappedCli(`const { httpUrl } = JSON.parse(fs.readFileSync(home + '/.gemini/settings.json')).mcpServers.repo;
      console.error('STATUS', (await fetch(httpUrl, { method: 'POST', body: '{}' })).status);`);
    const run = await runAction({
      inputs: { gemini_cli_path: cli, gemini_debug: 'true' },
    });
    expect(run.log).toContain('STATUS 401');
  });
});
