import fc from 'fast-check';
import { readCommand } from '../../src/forge/command.js';
import { stands, type TrackedFinding } from '../../src/tasks/review/finding.js';
import { applyDismissals } from '../../src/tasks/review/ledger/dismissals.js';
import { fakeForge, US } from '../support/fake-forge.js';
import { holds, textOf } from '../support/property.js';

const phrase = '@gemini-cli';

/** A pull request with the findings F2, F3 and F10. F2 has a thread. */
function reviewed(foundAt = 0) {
  const fake = fakeForge();
  const findings = ['F2', 'F3', 'F10'].map(
    (id) => ({ id, key: id, state: 'open', foundAt }) as TrackedFinding,
  );
  const thread = fake.write(US, 'A defect.', { kind: 'inline' });
  const inline = [{ key: 'F2', post: thread, marker: {}, text: '' }];
  const dismissed = async () => {
    const after = await applyDismissals(fake.posts, { findings, inline, phrase }, fake.identity);
    return after.filter((one) => !stands(one)).map(({ id, dismissal }) => ({ id, ...dismissal }));
  };
  return { ...fake, thread, dismissed };
}

test.each([
  ['@gemini-cli /dismiss F2 It is intended', ['F2'], 'It is intended'],
  ['\r\n@Gemini-CLI: /DISMISS f2, F10 and #f3 - by design\r\n', ['F2', 'F3', 'F10'], 'by design'],
  ['@gemini-cli /dismiss F2\r\nF3 is different', ['F2'], 'F3 is different'],
  ['@gemini-cli /dismiss The same as F2', [], ''],
  ['/dismiss F2', [], ''],
])('%j dismisses %j', async (body, ids, reason) => {
  const { write, dismissed } = reviewed();
  write('maintainer', body);
  expect(await dismissed()).toEqual(ids.map((id) => ({ id, by: 'maintainer', reason })));
});

test("in a finding's thread, a dismissal needs no id", async () => {
  const { write, thread, dismissed } = reviewed();
  write('maintainer', '@gemini-cli /dismiss Fine.', { kind: 'inline', replyTo: thread.id });
  expect(await dismissed()).toMatchObject([{ id: 'F2', reason: 'Fine.' }]);
});

test.each([
  ['maintainer', 1],
  ['outsider', 0],
  [US, 0],
])('a comment or a resolved thread by %s dismisses %i', async (login, count) => {
  const [commented, resolved] = [reviewed(), reviewed()];
  commented.write(login, '@gemini-cli /dismiss F2');
  resolved.state.resolvedBy.set(resolved.thread.id, login);
  expect(await commented.dismissed()).toHaveLength(count);
  expect(await resolved.dismissed()).toHaveLength(count);
});

test('a dismissal does not lie in wait for a later finding', async () => {
  const { write, dismissed } = reviewed(Date.now() / 1000 + 3600);
  write('maintainer', '@gemini-cli /dismiss F2');
  expect(await dismissed()).toEqual([]);
});

test('a comment that quotes a command, or only mentions it, is none', () =>
  holds(
    fc.constantFrom('> ', 'Try ', '`'),
    textOf(phrase, ' /dismiss ', 'F1', '\n'),
    (start: string, rest: string) => {
      expect(readCommand(start + rest, phrase)).toBeUndefined();
    },
  ));
