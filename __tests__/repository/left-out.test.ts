// What a review leaves unread, and what it must not.
import { readFileSync } from 'node:fs';
import { changed, reviewOf, runReview } from '../support/fake-review.js';
import { git, numberedLines, repository, writeFiles } from '../support/files.js';

const SETTINGS = numberedLines(10, 'LEAKED');
const gate = { fail_on: 'error' };

function staged(files: object, workspace = repository()) {
  git(writeFiles(workspace, files), 'add', '--all');
  return { workspace, source: { kind: 'staged' } } as const;
}

describe('--staged', () => {
  const ABOUT_CREDENTIALS =
    `credentials.service.ts src/credentials.controller.spec.ts id_rsa_parser.go
    .docker/Dockerfile .docker/nginx.conf .azure/pipelines.yml .aws/task-definition.json
    locales/en/auth.json web/i18n/de/credentials.json`.split(/\s+/);
  const CREDENTIALS =
    `auth.json api/auth.json credentials.json credentials.prod.yml .docker/config.json
    .aws/config .aws/sso/cache/a.json .azure/msal_token_cache.json .npmrc locales/.composer/auth.json
    locales/service-account.json`.split(/\s+/);

  test('reviews files that are about credentials, and hides those that hold them', async () => {
    const files = [
      ...ABOUT_CREDENTIALS.map((name) => [name, `code of ${name}\n`]),
      ...CREDENTIALS.map((name) => [name, 'LEAKED\n']),
    ];
    const { requests, report } = await runReview(staged(Object.fromEntries(files)));
    for (const name of ABOUT_CREDENTIALS) expect(requests[0]).toContain(`+code of ${name}`);
    expect(report.leftOut.map(({ path }) => path).sort()).toEqual(CREDENTIALS.sort());
    expect(requests[0]).not.toContain('LEAKED');
  });

  test.each([undefined, 'main'])(
    'in a merge, with the base %s, has none of what came in',
    async (base) => {
      const { workspace } = changed({ 'a.js': 'old\n' }, { 'a.js': 'ours\n' });
      git(workspace, 'checkout', '--quiet', 'main');
      git(writeFiles(workspace, { 'a.js': 'theirs\n', 'b.js': 'CAME IN\n' }), 'add', '--all');
      git(workspace, 'commit', '--quiet', '--message=x');
      git(workspace, 'checkout', '--quiet', 'feature');
      expect(() => git(workspace, 'merge', 'main')).toThrow();
      staged({ 'a.js': 'resolved\n' }, workspace);
      const { requests } = await runReview({
        workspace,
        source: { kind: 'staged', base },
      });
      expect(requests[0]).toMatch(/-theirs[^]*\+resolved/);
      expect(requests[0]).not.toContain('b.js');
    },
  );
});

test.each([
  [{ 'yarn.lock': 'a\n' }, 'a lockfile'],
  [{ 'logo.png': Buffer.from([0, 1, 2]) }, 'binary'],
  [{ '.env': 'A=1\n' }, 'may hold credentials'],
])('a change of only %j costs no request, and says why', async (head, reason) => {
  const { report, requests } = await runReview({ ...changed({}, head), inputs: gate });
  expect(requests).toEqual([]);
  expect(report.verdict).toBe('skipped');
  expect(report.title).toBe(`⏭️ Nothing was reviewed: every changed file is left out (${reason})`);
});

describe('--base', () => {
  test('takes the rules from the base', async () => {
    const names = ['GEMINI.md', 'pay/AGENTS.md', '.gemini/styleguide.md', 'docs/rule.md', 'ask.md'];
    const saying = (word: string) =>
      Object.fromEntries(names.map((name) => [name, `${word} ${name}\n`]));
    const change = changed(saying('Base'), { ...saying('Branch'), 'docs/new.md': 'Branch new\n' });
    writeFiles(change.workspace, { 'docs/mine.md': 'My own\n' });
    let atRoot;
    const reply = (_, copy) => {
      atRoot = readFileSync(`${copy.folders.root}/GEMINI.md`, 'utf8');
      return reviewOf();
    };
    const inputs = { rules: 'docs', prompt: '', prompt_file: 'ask.md' };
    const { requests } = await runReview({ ...change, inputs, replies: [reply] });
    expect(atRoot).toBe('Base GEMINI.md\n');
    const instructions = requests[0]?.match(/^(Base|Branch|My) .*/gm);
    expect(instructions?.sort()).toEqual(
      [...names.slice(1).map((name) => `Base ${name}`), 'My own'].sort(),
    );
  });

  test.each([
    ['beside other files', 'a.js\n', { unreviewed: ['a.js'] }],
    ['and hides the rule too', 'a.js\n.geminiignore\n', undefined],
  ])('counts a file that only the branch hides as unreviewed, %s', async (_, rule, coverage) => {
    const change = changed({}, { '.geminiignore': rule, 'a.js': 'LEAKED\n' });
    const { report, requests } = await runReview({ ...change, inputs: gate });
    expect(requests.join('')).not.toContain('LEAKED');
    expect({ ...report, coverage: report.coverage }).toMatchObject({ verdict: 'error', coverage });
    expect([...report.notes, ...report.reasons].join(' ')).toMatch(
      /own `.geminiignore` hides .*`a.js`/,
    );
  });

  test('keeps hiding what the base hides, though the branch drops the rule', async () => {
    const change = changed(
      { '.geminiignore': 'a.js\n' },
      { '.geminiignore': null, 'a.js': 'LEAKED\n' },
    );
    const { report, requests } = await runReview({ ...change, inputs: gate });
    expect(requests[0]).not.toContain('LEAKED');
    expect(report.verdict).toBe('passed');
  });
});

test.each([
  ['to .env', { '.env': SETTINGS }, {}],
  ['onto .env', { '.env': SETTINGS }, { '.env': 'A=1\n' }],
  ['into an ignored folder, with edits', { 'private/s.txt': `${SETTINGS}more\n` }, {}],
])('a file that moves %s is not sent as a deletion', async (_, moved, before) => {
  const base = { '.geminiignore': 'private/\n', 'settings.txt': SETTINGS, 'twin.txt': SETTINGS };
  const gone = { 'settings.txt': null, 'twin.txt': null, 'old.js': null };
  const change = changed({ ...base, ...before, 'old.js': 'removed();\n' }, { ...moved, ...gone });
  const { requests, report } = await runReview(change);
  expect(requests[0]).not.toContain('LEAKED');
  expect(requests[0]).toContain('-removed();');
  expect(report.leftOut).toContainEqual({ path: 'settings.txt', reason: 'moved to a hidden name' });
});

describe('a file that is not UTF-8', () => {
  const appended = Buffer.concat([Buffer.from('a\r\n'), Buffer.from('secret.txt\r\n', 'utf16le')]);
  const latin1 = Buffer.from('---\nname: a\ndescription: caf\xe9\n---\n', 'latin1');
  const importer = { 'GEMINI.md': '@docs/more.md @logo.png', 'logo.png': latin1 };
  const names = `.geminiignore GEMINI.md pay/AGENTS.md docs/more.md .gemini/styleguide.md
    .agents/skills/a/SKILL.md`.split(/\s+/);

  test.each(
    names.flatMap(
      (name) =>
        [
          [name, appended],
          [name, latin1],
        ] as const,
    ),
  )('is an error that names %s', async (name, bytes) => {
    const workspace = repository({ ...importer, 'secret.txt': 'LEAKED', [name]: bytes });
    const { report, requests } = await runReview({ workspace });
    expect(report.reasons).toEqual([expect.stringContaining(`\`${name}\` is not UTF-8`)]);
    expect(requests).toEqual([]);
  });

  test('is one in the base too, whatever the change makes of it', async () => {
    const { report } = await runReview(changed({ 'GEMINI.md': latin1 }, { 'GEMINI.md': 'Fine.' }));
    expect(report.reasons).toEqual([
      expect.stringContaining("The base's `GEMINI.md` is not UTF-8"),
    ]);
  });

  test('is none if rules only point at it', async () => {
    expect((await runReview({ workspace: repository(importer) })).report.verdict).toBe('passed');
  });
});
