import { wholeAnswer } from '../../src/tasks/formats/markdown.js';

const ANSWER = 'The cache is never cleared, so memory grows with every request.';

test.each([
  [['', 'Yes.'], 'Yes.'],
  [["I'll read the README first.", 'Let me check the tests too.', 'Yes.'], 'Yes.'],
  [['Looking.', ANSWER], ANSWER],
  [['Let me look.', ANSWER, '', 'That confirms it.'], `${ANSWER}\n\nThat confirms it.`],
  [
    [ANSWER, 'No, it is cleared.', 'So it is fine.'],
    `${ANSWER}\n\nNo, it is cleared.\n\nSo it is fine.`,
  ],
])('the answer of %j', (texts, answer) => expect(wholeAnswer(texts)).toBe(answer));
