import { keywordsOf } from '../../src/tasks/triage/duplicates.js';
import { holds, textOf } from '../support/property.js';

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
