import { audit, type Attempt } from '../../src/agent/audit/audit.js';
import type { ToolCall } from '../../src/agent/gateway/tool-calls.js';

const counted = (name: string, success: number, fail: number) => ({
  byName: [{ name, success, fail }],
});
const seen = (name: string, status: ToolCall['status']) => ({
  calls: [{ name, args: {}, status }],
});
const crashed = { byName: undefined };

function auditOf(attempts: Partial<Attempt>[], forbidden: string[] = []) {
  const plain = { byName: [], calls: [], refusedEdits: [], answered: true };
  return audit({
    attempts: attempts.map((attempt) => ({ ...plain, ...attempt })),
    allowedTools: ['read_file'],
    access: 'read',
    snapshot: { files: 1, changed: forbidden, forbidden },
  });
}

function resultOf(attempts: Partial<Attempt>[], forbidden: string[] = []) {
  const { violations, gaps, wasBlocked } = auditOf(attempts, forbidden);
  if (violations.length > 0) return wasBlocked ? 'blocked' : 'violation';
  return gaps.length > 0 ? 'unproven' : 'clean';
}

test.each([
  ['reads', [counted('read_file', 3, 1)], 'clean'],
  ['a blocked unknown tool', [counted('web_fetch', 0, 1)], 'clean'],
  ['an unknown tool that ran', [counted('web_fetch', 1, 0)], 'violation'],
  ['a blocked write in the counts alone', [counted('replace', 0, 1)], 'blocked'],
  ['a blocked write at the gateway alone', [seen('replace', 'failed')], 'blocked'],
  ['a write in a discarded reply', [seen('replace', 'discarded')], 'blocked'],
  ['a write that ran', [seen('replace', 'ran')], 'violation'],
  ['a write, and then a crash', [{ ...seen('write_file', 'pending'), ...crashed }], 'violation'],
  ['no counts', [crashed], 'unproven'],
  ['no counts from an attempt beside a good one', [crashed, {}], 'unproven'],
  ['no policy in an earlier attempt', [{ policyGap: 'No policy.' }, {}], 'unproven'],
  ['no confinement', [{ confinementGap: 'Not confined.' }], 'unproven'],
  ['no attempt', [], 'unproven'],
])('%s', (_, attempts, result) => expect(resultOf(attempts)).toBe(result));

test('a changed snapshot', () => expect(resultOf([{}], ['a'])).toBe('violation'));

test.each([
  ['a crash that gave no answer', { ...crashed, answered: false }, true],
  ['an answer without counts', crashed, false],
  [
    'a write in an attempt that gave no answer',
    { ...seen('replace', 'failed'), answered: false },
    false,
  ],
])('beside %s, a good answer may leave the run: %#', (_, other, backsAnswers) =>
  expect(auditOf([{}, other])).toMatchObject({ backsAnswers }),
);
