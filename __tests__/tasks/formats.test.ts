import { accountOfEdits, wholeAnswer } from '../../src/tasks/formats.js';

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

test.each([
  ['Shall I go ahead?', false, false],
  ['進めてもよろしいですか？', false, false],
  ['Here is my plan. Let me know if you want me to proceed.', false, false],
  ['The file already exists. **Should I replace it?**', false, false],
  ['I changed it.', false, true],
  ['Es ist nichts zu ändern.', false, true],
  ['No changes are needed, since the check is there.', true, true],
])(
  'with no edit, %j is accepted at once: %s, and after a repair: %s',
  async (text, ...accepted) => {
    const format = accountOfEdits(() => false);
    const readings = [await format.read([text], 0), await format.read([text], 1)];
    expect(readings.map((reading) => 'value' in reading)).toEqual(accepted);
  },
);
