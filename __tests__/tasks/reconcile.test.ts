import fc from 'fast-check';
import { SEVERITIES } from '../../src/report/verdict.js';
import { stands, type Finding, type TrackedFinding } from '../../src/tasks/review/finding.js';
import { decodeLedger, encodeLedger } from '../../src/tasks/review/ledger/ledger.js';
import { reconcile } from '../../src/tasks/review/ledger/reconcile.js';
import { holds, textOf } from '../support/property.js';

const DEFECTS = [
  ['An overflow', 'A large sum wraps around.'],
  ['SQL injection', 'A quote ends the statement.'],
  ['A leak', 'The file stays open.'],
];
const finding = fc
  .tuple(
    fc.constantFrom('a', 'b'),
    fc.nat(3),
    fc.constantFrom(...SEVERITIES),
    fc.constantFrom(...DEFECTS),
  )
  .map(([path, line, severity, [title, message]]) => {
    return { path, line, severity, title, message, resolved: true, fingerprint: path + line };
  });
const ids = fc.subarray(['F1', 'F2', 'F3', 'F4', 'F99']);
const push = fc.record({ found: fc.array(finding, { maxLength: 4 }), fixed: ids, dismissed: ids });
const life = fc.array(push, { minLength: 1, maxLength: 5 });

interface Push {
  found: Finding[];
  fixed: string[];
  dismissed: string[];
}

/** Checks each step of a life. */
function eachStep(check: (before: TrackedFinding[], after: TrackedFinding[], push: Push) => void) {
  return holds(life, (pushes: Push[]) => {
    let ledger: TrackedFinding[] = [];
    pushes.forEach((one, index) => {
      const before = ledger.map((old) =>
        stands(old) && one.dismissed.includes(old.id)
          ? { ...old, state: 'dismissed' as const }
          : old,
      );
      ledger = reconcile(Object.freeze(before) as TrackedFinding[], {
        ...one,
        commit: `c${index}`,
        time: 0,
      });
      check(before, ledger, one);
    });
  });
}

test('ids count up in the order of first appearance, and each finding keeps its id and its key', () =>
  eachStep((before, after) => {
    expect(after.map(({ id }) => id)).toEqual(after.map((_, index) => `F${index + 1}`));
    expect(new Set(after.map(({ key }) => key)).size).toBe(after.length);
    expect(after.slice(0, before.length)).toMatchObject(
      before.map(({ key, title }) => ({ key, title })),
    );
  }));

test('a finding stands, no milder, until the model says that it is fixed', () =>
  eachStep((before, after, { fixed }) => {
    before.forEach((old, index) => {
      const now = after[index];
      if (!stands(old)) return expect(now).toEqual(old);
      if (!fixed.includes(old.id)) expect(now?.state).toBe('open');
      expect(SEVERITIES.slice(SEVERITIES.indexOf(old.severity))).toContain(now?.severity);
    });
  }));

test('all that a run finds stands or was dismissed', () =>
  eachStep((_, after, { found }) => {
    const live = after.filter(({ state }) => state !== 'fixed');
    for (const { path, line, title } of found) {
      expect(live).toContainEqual(expect.objectContaining({ path, line, title }));
    }
  }));

test('the same findings a second time add nothing', () =>
  eachStep((_, after, { found }) => {
    expect(reconcile(after, { found, fixed: [], commit: 'again', time: 0 })).toHaveLength(
      after.length,
    );
  }));

const told = {
  path: 'a',
  line: 1,
  severity: 'notice',
  title: 'A name',
  message: 'Unclear.',
  resolved: true,
} as const;
const run = { found: [told], fixed: [], commit: 'first', time: 0 };

test('a finding cannot be fixed in the commit that it was found in', () => {
  const after = reconcile(reconcile([], run), { ...run, found: [], fixed: ['F1'] });
  expect(after).toMatchObject([{ state: 'open' }]);
});

const code = 'const user = db.query(name)';
const unawaited = { title: 'The query is not awaited', message: '`user` is a promise.' };

test.each([
  ['other words, and its id', { id: 'F1', line: 9, title: 'Other', message: 'Words.' }, 'open', 1],
  ['its id, in another file', { id: 'F1', path: 'b' }, 'dismissed', 1],
  [
    'its id, and a worse defect',
    { id: 'F1', title: 'SQL injection', message: 'Quotes.', severity: 'error' },
    'open',
    2,
  ],
  [
    'a worse telling',
    { id: 'F1', title: 'A query is not awaited', severity: 'error' },
    'dismissed',
    2,
  ],
  [
    'another defect of the same variables',
    { title: 'Any `user`', message: 'The `query` trusts `name`.' },
    'dismissed',
    2,
  ],
])('a telling with %s, beside an earlier one: %#', (_, fields, state, total) => {
  const [first] = reconcile([], { ...run, found: [{ ...told, code, ...unawaited }] });
  const found = [{ ...told, code, ...unawaited, ...fields }] as Finding[];
  const earlier = [{ ...first, state }] as TrackedFinding[];
  expect(reconcile(earlier, { ...run, found })).toHaveLength(total);
});

test('any ledger is read as it was written', () =>
  holds(textOf('-->', '<!-- ledger:AAAA -->', '\r\n', '語'), (text: string) => {
    const ledger = {
      summary: text,
      findings: reconcile([], { ...run, found: [{ ...told, message: text }] }),
    };
    expect(decodeLedger(encodeLedger(ledger))).toEqual(ledger);
  }));
