import { runFake } from '../support/fakes.js';
import { PLAN } from '../support/pull-request.js';

const inputs = { task: 'plan' };

test('a plan has numbered steps and its risks, and is posted', async () => {
  const { report, posts } = await runFake({ inputs, replies: [PLAN] });
  expect(report.answer).toBe(
    'Add a greeting.\n\n### 1. Write it\n\nPrint hello.\n\nFiles: `src/app.js`\n\n### Risks\n\n- None known.',
  );
  expect(posts).toMatchObject([{ kind: 'comment' }]);
});

test.each([
  ['a question', 'Would you like me to write a plan?', /not JSON/],
  ['a plan with no steps', { ...PLAN, steps: [] }, /\/steps/],
])('%s is never a green plan', async (_, reply, message) => {
  const { report, requests } = await runFake({ inputs, replies: [reply] });
  expect(report).toMatchObject({ verdict: 'error', reasons: [expect.stringMatching(message)] });
  expect(requests).toHaveLength(3);
});
