import { Readable } from 'node:stream';
import fc from 'fast-check';
import { failingPart } from '../../src/hosts/github/job-log.js';
import { holds, textOf } from '../support/property.js';
import { jobLog, step } from '../support/workflow-run.js';

const excerpt = (chunks: string[]) => failingPart(Readable.from(chunks));

test('of many failed steps, the first two and the last are kept', async () => {
  const steps = ['a', 'b', 'c', 'd'].map((name) => step(name, [], { fails: true }));
  expect((await excerpt(jobLog(...steps))).match(/Run \w/g)).toEqual(['Run a', 'Run b', 'Run d']);
});

test('a log with no error gives its end, and CRLF and colours change nothing', async () => {
  const log = step('build', ['\x1b[31mStill linking\x1b[0m']).replaceAll('\n', '\r\n');
  expect(await excerpt([log])).toMatch(/^##\[group\]Run build\nbuild\n[^\r]*\nStill linking$/);
});

test('the excerpt is small, ends in the error, and does not depend on how the log arrives', () => {
  const line = textOf('FAIL', 'ok', 'x'.repeat(400), 'é', ' ', '\r', '\r\n');
  return holds(
    fc.array(line, { maxLength: 60, size: 'max' }),
    fc.integer({ min: 50, max: 5000 }),
    async (lines, size) => {
      const log = jobLog(step('test', lines, { fails: true })).join('');
      const whole = await excerpt([log]);
      expect(await excerpt(log.match(new RegExp(`[^]{1,${size}}`, 'g')))).toBe(whole);
      expect(whole).toMatch(/^##\[group\]Run test\n[^]*exit code 1\.$/m);
      expect(Buffer.byteLength(whole)).toBeLessThan(18_000);
    },
  );
});

const failedWith = (...lines: string[]) => excerpt(jobLog(step('build', lines, { fails: true })));

test.each([60, 6000])('the cause follows %i updates of a progress bar', async (length) => {
  const updates = Array.from({ length }, (_, index) => `Receiving objects: ${index}`);
  expect(await failedWith(`${updates.join('\r')}\rfatal: early EOF`)).toContain(
    '\nfatal: early EOF',
  );
});

test.each([600, 50_000, 3_000_000])(
  'the cause follows %i characters of a JSON line',
  async (size) => {
    const record = { before: 'x'.repeat(size), error: 'no such table', after: 'y'.repeat(size) };
    const text = await failedWith(JSON.stringify(record));
    expect(text).toMatch(
      /x\[… [\d,]+ characters cut …\]x+","error":"no such table","after":"y+\[…/,
    );
  },
);

test('lines and steps that are left out are counted', async () => {
  const log = [step('a', []), step('b', Array(500).fill('ok'), { fails: true }), step('c', [])];
  expect(await excerpt([log.join('')])).toMatch(
    /^\[… 1 step cut …\]\n.*Run b\n\[… 38\d lines cut …\]\nok[^]*\n\[… 1 step cut …\]$/,
  );
});
