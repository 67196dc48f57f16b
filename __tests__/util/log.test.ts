import { createLog } from '../../src/util/log.js';

afterEach(() => vi.useRealTimers());

test('a log that has been silent for 15 s says that the run is still working', () => {
  vi.useFakeTimers();
  const lines: string[] = [];
  const print = (line: string) => void lines.push(line);
  const log = createLog({ print, warn: print, debugging: false, redact: (text) => text });
  vi.advanceTimersByTime(10_000);
  log.info('A step.');
  vi.advanceTimersByTime(14_000);
  expect(lines).toEqual(['A step.']);
  vi.advanceTimersByTime(1_000);
  expect(lines[1]).toMatch(/^Still working/);
});
