import { repository } from '../support/files.js';
import { call, say } from '../support/model.js';
import { pullRequest, reviewOf } from '../support/pull-request.js';
import { runStep } from '../support/step.js';
const MIB = 2 ** 20;
const review = async (options, inputs) =>
  runStep({ ...(await pullRequest(options)), inputs, script: [reviewOf()] });

describe('a change', () => {
  test('with over 64 MiB of excluded diff is reviewed without it', async () => {
    const data = Array.from({ length: 10 }, (_, n) => [`data/${n}.csv`, `${n}`.repeat(7 * MIB)]);
    const head = { ...Object.fromEntries(data), 'a.js': 'real();\n' };
    const run = await review({ head }, { exclude: 'data' });
    expect(run.model.prompt()).toContain('+real();');
    expect(run.report).toMatchObject({
      verdict: 'passed',
      notes: [expect.stringContaining('70 MiB in 10 excluded files')],
    });
  });

  test('with a 70 MB bundle.js is reviewed without it', async () => {
    const run = await review({ head: { 'bundle.js': 'x'.repeat(70e6), 'a.js': 'real();\n' } });
    expect(run.model.prompt()).toContain('+real();');
    expect(run.report).toMatchObject({
      verdict: 'passed',
      notes: [expect.stringContaining('no diff of `bundle.js`')],
    });
  });
});

test("a file too large for the CLI's search is left out, and the search still works", async () => {
  const workspace = repository({ 'data.csv': 'a,b\n'.repeat(6 * MIB), 'a.js': 'a,b' });
  const script = [call('grep_search', { pattern: 'a,b' }), say('Done.')];
  for (const include of ['', 'data.csv']) {
    const run = await runStep({ workspace, script, inputs: { include } });
    expect(run.model.results()[0]).toMatch(/^Found 1 match[^]*a\.js/);
    expect(run.report.leftOut).toContainEqual({
      path: 'data.csv',
      reason: expect.stringMatching(/20 MiB/),
    });
  }
});
