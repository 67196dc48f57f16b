import { wholeAnswer } from '../../src/tasks/formats/markdown.js';

const ANSWER = 'The cache is never cleared, so memory grows with every request.'.repeat(4);

test.each([
  [['', 'Yes.'], 'Yes.'],
  [["I'll read the README first.", 'Let me check the tests too.', 'Yes.'], 'Yes.'],
  [['Looking.', ANSWER], ANSWER],
  [['It is 1.', 'That confirms it.'], 'It is 1.\n\nThat confirms it.'],
  [['It is 1. Let me make sure.', 'Yes.'], 'It is 1. Let me make sure.\n\nYes.'],
  [['Es ist 1.', 'Ich sehe noch nach.', 'Stimmt.'], 'Es ist 1.\n\nIch sehe noch nach.\n\nStimmt.'],
  [['Let me look.', ANSWER, '', 'That confirms it.'], `${ANSWER}\n\nThat confirms it.`],
  [
    [ANSWER, 'No, it is cleared.', 'So it is fine.'],
    `${ANSWER}\n\nNo, it is cleared.\n\nSo it is fine.`,
  ],
])('the answer of %j', (texts, answer) => expect(wholeAnswer(texts)).toBe(answer));
