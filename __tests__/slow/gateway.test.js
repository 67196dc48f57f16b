// What real APIs and real models do, and what the user gets all the same.
import { readFileSync } from 'node:fs';
import { repository } from '../support/files.js';
import { leavePlanMode, read, say, sayJson, together, write } from '../support/model.js';
import { finding, reviewOf } from '../support/pull-request.js';
import { KEY, runAction, wrappedCli } from '../support/run.js';

const done = say('Done.');
const modelsOf = ({ model }) => model.requests.map((request) => request.model);
const patchRun = (script, inputs) => runAction({ script, inputs: { task: 'patch', ...inputs } });
/** A model that reads for as long as it has tools. */
const readsThen = (last) => (request) =>
  request.mayCall ? read(`file${request.results.length}`) : last;

describe('another model', () => {
  test('is named in a note when the CLI itself moves to it', async () => {
    const { report } = await patchRun([...leavePlanMode, write('a.txt', 'x'), done]);
    expect(report.notes).toEqual([expect.stringMatching(/CLI moved from `.*pro.*` to `.*flash`/)]);
  });

  test('does not write the patch when the user has named one', async () => {
    const script = [...leavePlanMode, write('a.txt', 'x'), done];
    const run = await patchRun(script, { gemini_model: 'gemini-2.5-pro' });
    expect(modelsOf(run)).toEqual(Array(4).fill('gemini-2.5-pro'));
    expect(run.report.notes).toEqual([]);
  });
});

test('a limit of turns ends in an answer, and 40 identical JSON rows in it are no loop', async () => {
  const rows = Array(40).fill({ file: 'src/app.js', status: 'ok', note: 'nothing to report' });
  const run = await runAction({
    script: readsThen(sayJson(rows)),
    inputs: { max_turns: '3', output_schema: '{"type": "array"}' },
  });
  const { requests } = run.model;
  expect(requests.map(({ mayCall }) => mayCall)).toEqual([true, true, false]);
  expect(requests[2].body.tools).toEqual(requests[0].body.tools);
  expect(run.outputs).toMatchObject({ result: JSON.stringify(rows), total_tokens: '360' });
  expect(run.report.notes).toEqual([expect.stringContaining('`max_turns` (3)')]);
});

const MODELS = ['gemini-3.1-pro-preview', 'gemini-2.5-pro'];

describe.each(MODELS)('media, on %s', (gemini_model) => {
  const png = Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
    'base64',
  );
  const files = {
    'good.png': png,
    'cut.png': png.subarray(0, 20),
    'old.bmp': Buffer.from('BM\x1e\0\0\0\0\0\0\0\x1a\0\0\0', 'latin1'),
    'logo.png': `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 9\n`,
  };

  test('each of several reads gets its own file', async () => {
    const script = [together(read('good.png'), read('old.bmp'), read('none')), done];
    const run = await runAction({ workspace: repository(files), script, inputs: { gemini_model } });
    expect(run.model.results().map((text) => text.includes('cannot be shown'))).toEqual([
      false,
      true,
      false,
    ]);
    expect(run.model.requests.at(-1).media).toMatchObject([{ data: png.toString('base64') }]);
    expect(run.model.rejected).toEqual([]);
  });
});

test("the CLI's own summary of a long conversation passes, and costs tokens but no turn", async () => {
  const long = { ...read('src/app.js'), usage: { prompt: 900_000 } };
  const run = await runAction({
    script: [read('a'), say('Not JSON.'), long, say('[1]')],
    chore: () => say('<state_snapshot>It read.</state_snapshot>'),
    inputs: {
      max_turns: '5',
      output_schema: '{"type": "array"}',
      settings: '{"model": {"compressionThreshold": 0.5}}',
    },
  });
  const chores = run.model.requests.filter(({ url }) => url.endsWith(':generateContent'));
  expect(chores.length).toBeGreaterThan(0);
  expect(run.report).toMatchObject({ result: [1], notes: [] });
  expect(run.report.tokens.total).toBe(900_020 + 120 * (3 + chores.length));
});

test('the transcript has the whole exchange once, in order and redacted', async () => {
  const script = [
    together(say('Looking.'), read('README.md'), read(KEY)),
    say('Broken ``` off', 'OTHER'),
    say(`The key is ${KEY}.`),
  ];
  const { outputs } = await runAction({ script });
  const transcript = readFileSync(outputs.transcript_file, 'utf8');
  expect(transcript).toMatch(
    /senior software engineer[^]*What is this project\?[^]*Reading the Request[^]*Looking\.[^]*"file_path": "README.md"[^]*A project\.[^]*not used[^]*````\nBroken ``` off[^]*The key is \[redacted\]/,
  );
  expect(transcript.match(/What is this project|A project\./g)).toHaveLength(2);
  expect(transcript).not.toContain(KEY);
  expect(transcript).toMatch(/tell you to build, test.*does not apply here/);
});

test("only the model API's routes are forwarded, and only with the run's token", async () => {
  const cli =
    wrappedCli(`const { GOOGLE_GEMINI_BASE_URL: base, GEMINI_API_KEY: token } = process.env;
    const post = async (route, key, body = {}) => (await fetch(base + route, { method: 'POST', headers: { 'x-goog-api-key': key }, body: JSON.stringify(body) })).status;
    console.error('STATUS', await post('/v1beta/models/m:countTokens', 'wrong'), await post('/v1beta/files', token), await post('/v1beta/models/m:predict', token), await post('/v1beta/models/m:countTokens', token));
    await real();`);
  const run = await runAction({ inputs: { gemini_cli_path: cli, gemini_debug: 'true' } });
  expect(run.log).toContain('STATUS 401 404 404 200');
  expect(run.model.requests).toHaveLength(1);
});

test('the repair of a review sees an answer that came with one more tool call', async () => {
  const repair = ({ texts, results }) =>
    texts.join().includes('Wrong value') && results.length === 1 ? reviewOf(finding()) : reviewOf();
  const script = [
    together(reviewOf(finding()), read('src/app.js')),
    say('That confirms it.'),
    repair,
  ];
  const run = await runAction({ script, inputs: { task: 'review' } });
  expect(run.report.findings).toMatchObject([{ title: 'Wrong value' }]);
});
