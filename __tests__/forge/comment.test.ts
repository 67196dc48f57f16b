import { randomBytes } from 'node:crypto';
import fc from 'fast-check';
import { rankComments, upsertComment, type Update } from '../../src/forge/comment.js';
import { fakeForge } from '../support/fake-forge.js';
import { holds, textOf } from '../support/property.js';

function pullRequest() {
  const fake = fakeForge();
  const putSeal = async (seal: string) => {
    fake.runs.push({ id: fake.runs.length + 1, commit: 'head', seal });
    return true;
  };
  const usual = { commit: 'head', started: 2, task: 'review', runUrl: '' };
  const update = (body: string, more: Partial<Update> = {}, data?: string) =>
    upsertComment({ ...usual, body, sealing: data && { data, putSeal }, ...more }, fake.identity);
  const stored = async () => (await rankComments(fake.posts, fake.identity))[0]?.sealed;
  return { ...fake, update, stored };
}

test.each([
  ['a later run', { started: 3 }, 'Second'],
  ['an earlier run', { started: 1 }, 'First'],
  ['a later run on an older commit', { started: 3, commit: 'old' }, 'First'],
])('after %s, the one comment shows what counts', async (_, more, shown) => {
  const { update, posts } = pullRequest();
  await update('First');
  await update('Second', more);
  expect(posts).toMatchObject([{ body: expect.stringContaining(shown) }]);
});

test('runs at the same moment leave one comment, in either order', async () => {
  for (const order of [
    [1, 2],
    [2, 1],
  ]) {
    const { update, posts } = pullRequest();
    await Promise.all(order.map((started) => update(`Run ${started}`, { started })));
    expect(posts).toMatchObject([{ body: expect.stringContaining('Run 2') }]);
  }
});

test('failures add one line to an answer, and the next answer removes it', async () => {
  const { update, posts } = pullRequest();
  await update('The answer.');
  await update('', { started: 3, failure: 'Down.' });
  await update('', { started: 4, failure: 'Still down.' });
  expect(posts[0].body).toMatch(/Still down[^]*The answer/);
  expect(posts[0].body).not.toContain('Down.');
  await update('The next answer.', { started: 5 });
  expect(posts[0].body).not.toContain('down');
});

test("a person's copy of the comment is left alone", async () => {
  const { update, posts, write } = pullRequest();
  await update('First');
  const { body } = write('outsider', posts[0].body);
  await update('Second', { started: 3 });
  expect(posts).toMatchObject([{ body: expect.stringContaining('Second') }, { body }]);
});

test('data comes back whatever the text around it, and however many comments it takes', () =>
  holds(
    textOf('-->', '<!-- ledger:AAAA -->', '\r\n', '語'),
    fc.constantFrom(3, 20_000, 200_000),
    async (text: string, bytes: number) => {
      const { update, stored } = pullRequest();
      const data = randomBytes(bytes).toString('base64');
      await update(text, {}, data);
      expect(await stored()).toBe(data);
    },
  ));

test('the parts of old data are removed', async () => {
  const { update, posts } = pullRequest();
  await update('Much.', {}, 'A'.repeat(200_000));
  expect(posts.length).toBeGreaterThan(2);
  await update('Little.', { started: 3 }, 'AAAA');
  expect(posts).toHaveLength(1);
});

test.each([
  ['is edited', ({ posts }) => (posts[0].body = posts[0].body.replace('AAAA', 'BBBB'))],
  ['has no seal in a check', ({ runs }) => runs.pop()],
])('data that %s is not believed', async (_, spoil) => {
  const pull = pullRequest();
  await pull.update('A review.', {}, 'AAAA');
  spoil(pull);
  expect(await pull.stored()).toBeUndefined();
});
