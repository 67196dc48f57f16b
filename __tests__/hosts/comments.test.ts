import fc from 'fast-check';
import { routeOf } from '../../src/hosts/github/route.js';
import { keywordsOf } from '../../src/hosts/github/tracker.js';
import { holds, textOf } from '../support/property.js';

const route = (body: string, inputs = {}) =>
  routeOf({ comment: { body }, target: { kind: 'pull request' } } as never, inputs);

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
  expect(route(body)?.refusal).toMatch(/someone else/);
});

test.each([
  '> @gemini-cli why?',
  '> @gemini-cli /approve\r\n\r\nI agree.',
  'Write `@gemini-cli /plan`.',
  '```\n@gemini-cli why?\n```',
])('%j only quotes a request', (body) => {
  expect(route(body)?.refusal).toMatch(/only quotes/);
});

test.each([
  ['@gemini-cli why?', {}, true],
  ['/review', {}, true],
  ['Thanks.', {}, true],
  ['/review', { task: 'review' }, true],
  ['Thanks.', { prompt: 'Is this polite?' }, false],
])('an edit of %j, with the inputs %j, is skipped: %s', (body, inputs, isSkipped) => {
  const event = { comment: { body }, isOldComment: true } as never;
  expect(routeOf(event, inputs)?.refusal !== undefined).toBe(isSkipped);
});

test.each(['Ask @gemini-cli', '/approve'])('%j is not addressed to us', (body) =>
  expect(route(body)).toBeUndefined(),
);

test('any phrase addresses us, and a question arrives as it was written', () =>
  holds(
    fc.stringMatching(/^[@/]?[\w.+*(-]{1,12}$/),
    textOf('a', '\n', '/', '@', ' '),
    (phrase, rest) => {
      const question = `Why ${rest}?`;
      expect(route(`${phrase} ${question}`, { trigger_phrase: phrase })?.text).toBe(question);
    },
  ));

test("no title can add to a search's syntax, or pass its limits", () =>
  holds(textOf('repo:a/b', ' OR ', 'NOT ', '"', ')', 'x'.repeat(90), 'word', ' ', '-'), (title) => {
    const words = keywordsOf(title);
    expect(words.length).toBeLessThanOrEqual(6);
    expect([...words.join(' ')].length).toBeLessThanOrEqual(256);
    expect(words.join(' ')).not.toMatch(/[:"()-]|\b(OR|AND|NOT)\b/);
  }));

test.each([
  ['결제 오류 발생', ['결제', '오류', '발생']],
  ['登录页面无法加载', ['登录', '页面', '加载']],
  ['भुगतान में त्रुटि', ['भुगतान', 'त्रुटि']],
  ['A bug in db.connect on start', ['connect', 'start']],
])('%j is searched for by its words', (title, words) => {
  expect(keywordsOf(title)).toEqual(expect.arrayContaining(words));
});
