import { manyFiles, numberedLines } from '../support/files.js';
import { finding, pullRequest, reviewOf } from '../support/pull-request.js';
import { runStep } from '../support/step.js';

describe('a pull request', () => {
  test('of 3,000 files and 50,000 lines is reviewed whole', async () => {
    const pull = await pullRequest({
      base: { 'old.txt': numberedLines(30, 'moved'), 'gone.txt': 'gone\n', 'type.txt': 'text\n' },
      head: {
        ...manyFiles(2995, (index) => numberedLines(16, `file ${index} line`)),
        ...{
          'old.txt': null,
          'new.txt': numberedLines(30, 'moved'),
          'gone.txt': null,
          'type.txt': { link: 'new.txt' },
        },
        'image.png': Buffer.from([0, 1, 2]),
        'zz-huge.txt': numberedLines(5000, 'huge'),
      },
    });
    const findings = [
      finding({ path: 'zz-huge.txt', line: 4000 }),
      finding({ path: 'src/part99/file2899.js', line: 3 }),
    ];
    const run = await runStep({ ...pull, script: [reviewOf(...findings), reviewOf()] });

    expect(run.outputs).toMatchObject({ verdict: 'passed', error: '' });
    expect(run.model.seen()).toContain('5000 +huge 5000');
    expect(run.report.coverage).toEqual({ changed: 3000, reviewed: 2999, unreviewed: [] });
    expect(run.model.seen().match(/16 \+file \d+ line 16/g)).toHaveLength(2995);
    expect(run.report.leftOut).toEqual([
      { path: 'image.png', reason: expect.stringContaining('binary') },
    ]);
    expect(pull.github.checks[0].annotations).toHaveLength(2);
    expect(pull.github.reviewComments.map(({ path }) => path)).toEqual(['src/part99/file2899.js']);
  });
});
