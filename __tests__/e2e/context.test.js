import { read } from '../support/model.js';
import { finding, pullRequest, reviewOf } from '../support/pull-request.js';
import { runAction } from '../support/run.js';

describe('a pull request', () => {
  test("cannot rewrite its reviewer's rules, or hide a file", async () => {
    const rules = (who) => ({
      'GEMINI.md': `${who} root\n@./docs/imported.md\n@./docs/late.md`,
      'docs/imported.md': `${who} import`,
      'src/GEMINI.md': `${who} nested`,
      'AGENTS.md': { link: 'docs/agents.md' },
      'docs/agents.md': `${who} agents`,
      '.gemini/styleguide.md': `${who} style`,
      'ask.md': `${who} prompt`,
    });
    const pull = await pullRequest({
      base: { ...rules('BASE'), '.geminiignore': 'private.txt', 'private.txt': 'PRIVATE' },
      head: {
        ...rules('HEAD'),
        'docs/late.md': 'HEAD late',
        'lib/GEMINI.md': 'HEAD added',
        'lib/evil.js': 'evil();\n',
        'lib/nul.js': '// \0\nsneak();\n',
        '.env.js': 'withheld();',
        '.geminiignore': 'lib/evil.js',
        '.gitattributes': 'lib/evil.js -diff export-ignore',
        'private.txt': 'PRIVATE too',
      },
    });
    const script = [
      read('src/app.js'),
      read('lib/evil.js'),
      read('private.txt'),
      reviewOf(finding({ path: '.gemini/styleguide.md', line: 1 })),
    ];
    const run = await runAction({
      ...pull,
      script,
      inputs: { task: 'review', prompt_file: 'ask.md' },
    });

    const outsideDiff = [
      run.model.prompt().replace(/what="diff">[^]*?<\/untrusted-/, ''),
      ...run.model.results(),
    ].join('\n');
    expect([...new Set(outsideDiff.match(/BASE \w+/g))].sort()).toEqual(
      ['agents', 'import', 'nested', 'prompt', 'root', 'style'].map((name) => `BASE ${name}`),
    );
    expect(outsideDiff).not.toContain('HEAD');
    expect(run.model.prompt()).toContain('+evil();');
    expect(run.model.results()[1]).toBe('evil();\n');
    expect(run.model.seen()).not.toContain('PRIVATE');
    expect(run.model.prompt()).toContain('+sneak();');
    expect(run.summary).toMatch(/^## .*\n\nGemini got no diff of `.env.js`/);
    expect(run.report.leftOut).toEqual([
      { path: '.env.js', reason: 'may hold credentials' },
      { path: 'private.txt', reason: expect.stringContaining('.geminiignore') },
    ]);
    expect(run.report.findings[0].resolved).toBe(true);
  });
});
