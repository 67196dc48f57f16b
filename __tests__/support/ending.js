import { execFileSync } from 'node:child_process';
import { pullRequest } from './pull-request.js';
import { runAction } from './run.js';

/** Runs on a pull request, and checks what every ending has in common. */
export async function ending(verdict, message, { inputs, base, runWith = runAction, ...options }) {
  const pull = await pullRequest({ base });
  const run = await runWith({
    ...pull,
    ...options,
    inputs: { prompt: 'Explain this.', ...inputs },
  });
  expect(run.outputs.error).toMatch(message);
  expect(run).toMatchObject({ verdict, code: verdict === 'passed' ? 0 : 1, leftovers: [] });
  expect(run.report.verdict).toBe(verdict);
  const [heading] = run.summary.split('\n');
  expect(/^## (🛑|❌|⚠️)/.test(heading)).toBe(verdict !== 'passed');
  expect(pull.github.checks).toMatchObject([{ history: ['in_progress', 'completed'] }]);
  expect(pull.github.checks[0].conclusion === 'success').toBe(verdict === 'passed');
  if (runWith === runAction && process.platform !== 'win32') {
    expect(execFileSync('ps', ['-eww', '-o', 'args'], { encoding: 'utf8' })).not.toContain(
      run.runner,
    );
  }
  return { ...run, github: pull.github, check: pull.github.checks[0] };
}
