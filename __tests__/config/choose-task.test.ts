import fc from 'fast-check';
import { chooseTask, whyIgnored } from '../../src/config/choose-task.js';
import { parseInputs } from '../../src/config/inputs.js';
import { TASKS, TRIGGER } from '../support/fakes.js';
import { holds, textOf } from '../support/property.js';

/** What a comment on a pull request starts. */
function route(body: string, inputs = {}, isOldPost = false) {
  const parsed = parseInputs(inputs, TASKS);
  const trigger = { ...TRIGGER, post: { body } as never, isOldPost };
  const occasion = { workspace: '.', env: {}, topic: 'change', trigger } as const;
  const { task, request } = chooseTask(TASKS, parsed, occasion);
  return { task: task.name, text: request, refusal: whyIgnored(TASKS, parsed.values, trigger) };
}

test.each([
  ['@gemini-cli /review', 'review', ''],
  ['\r\n @GEMINI-CLI:\r\n/Plan: use B\r\n', 'plan', 'use B'],
  ['@gemini-cli /approve.', 'patch', ''],
  ['@gemini-cli/triage', 'triage', ''],
  ['@gemini-cli /review .github/', 'review', '.github/'],
  ['@gemini-cli /review:security x', 'ask', '/review:security x'],
  ['@gemini-cli /review-docs', 'ask', '/review-docs'],
  ['@gemini-cli /constructor', 'ask', '/constructor'],
  ['@gemini-cli please /approve', 'ask', 'please /approve'],
])('%j is for %s', (body, task, text) => {
  expect(route(body)).toMatchObject({ task, text });
});

test.each(['@gemini-cli-bot hi', '@gemini-client'])('%j starts nothing', (body) => {
  expect(route(body).refusal).toMatch(/someone else/);
});

test.each([
  '> @gemini-cli why?',
  '> @gemini-cli /approve\r\n\r\nI agree.',
  'Write `@gemini-cli /plan`.',
  '```\n@gemini-cli why?\n```',
])('%j only quotes a request', (body) => {
  expect(route(body).refusal).toMatch(/only quotes/);
});

test.each([
  ['@gemini-cli why?', {}, true],
  ['/review', {}, true],
  ['Thanks.', {}, true],
  ['/review', { task: 'review' }, true],
  ['Thanks.', { prompt: 'Is this polite?' }, false],
])('an edit of %j, with the inputs %j, is skipped: %s', (body, inputs, isSkipped) => {
  expect(route(body, inputs, true).refusal !== undefined).toBe(isSkipped);
});

test.each(['Ask @gemini-cli', '/approve'])('%j is not addressed to us', (body) =>
  expect(route(body).text).toBeUndefined(),
);

test('any phrase addresses us, and a question arrives as it was written', () =>
  holds(
    fc.stringMatching(/^[@/]?[\w.+*(-]{1,12}$/),
    textOf('a', '\n', '/', '@', ' '),
    (phrase, rest) => {
      const question = `Why ${rest}?`;
      expect(route(`${phrase} ${question}`, { trigger_phrase: phrase }).text).toBe(question);
    },
  ));
