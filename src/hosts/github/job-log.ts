// Finds the failing part of a job's log, which can be hundreds of megabytes, as it streams by.
import { stripVTControlCharacters } from 'node:util';
import { cutMark, excerpt, KIB, MIB, type Span } from '../../util/text.js';

/** Of a longer line, this much is kept on each side of its ends and of its first alarming words. */
const LONG_LINE = { length: 1_000, reach: 250, alarms: 5 };
/** Before the end of a failed step: this many of its last lines, and of the alarming ones before those. */
const LAST_LINES = 120;
const ALARMING_LINES = 60;
/** A failure often brings down later steps, and a step may also fail and be ignored. */
const KEPT_STEPS = { first: 2, last: 1 };
const MAX_STEP_BYTES = 16 * KIB;

const TIMESTAMP = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z ?/;
const STEP_START = /^(##\[group\]Run |Post job cleanup\.)/;
const ALARMING =
  /##\[error\]|FAIL|ERROR|FATAL|[Ee]rror\b|[Ff]atal\b|[Ff]ail(ed|ure)\b|Exception|panic|not ok |Assertion|Traceback|[✕✖✗●]/;
/** Test runners say what went wrong on the lines after the name of the test. */
const LINES_AFTER_ALARM = 4;

type LogLine = { number: number; text: string };

function shorten(line: string): string {
  const { length, reach, alarms } = LONG_LINE;
  if (line.length <= length) return line;
  const text = stripVTControlCharacters(line);
  const found = Array.from(text.matchAll(new RegExp(ALARMING, 'g')), ({ index }) => index);
  const places = [0, ...found.slice(0, alarms), text.length];
  return excerpt(
    text,
    places.map((place): Span => [place - reach, place + reach]),
  );
}

/** What is worth keeping of one step's output. */
class LogStep {
  hasFailed = false;
  readonly #start: LogLine[] = [];
  #last: LogLine[] = [];
  #count = 0;
  #alarmAt = -Infinity;

  constructor(readonly number: number) {}

  get isEmpty(): boolean {
    return this.#count === 0;
  }

  add(text: string): void {
    const line = { number: this.#count++, text };
    if (ALARMING.test(text)) this.#alarmAt = line.number;
    if (text.startsWith('##[error]')) this.hasFailed = true;
    const isTelling = line.number === 0 || line.number - this.#alarmAt <= LINES_AFTER_ALARM;
    if (isTelling && this.#start.length < ALARMING_LINES) this.#start.push(line);
    this.#last.push(line);
    if (this.#last.length === 2 * LAST_LINES) this.#last = this.#last.slice(LAST_LINES);
  }

  toString(): string {
    const last = takeWithin(this.#last.slice(-LAST_LINES).reverse()).reverse();
    const start = takeWithin(this.#start).filter(({ number }) => number < (last[0]?.number ?? 0));
    const lines = [...start, ...last];
    const rows = lines.map(({ number, text }, index) => {
      const gap = number - (lines[index - 1]?.number ?? -1) - 1;
      return (gap > 0 ? `${cutMark(gap, 'line')}\n` : '') + stripVTControlCharacters(text);
    });
    return rows.join('\n');
  }
}

function takeWithin(lines: LogLine[]): LogLine[] {
  let size = 0;
  return lines.filter(({ text }) => {
    size += Buffer.byteLength(text) + 1;
    return size <= MAX_STEP_BYTES / 2;
  });
}

/** Lines in batches. A progress bar ends each of its updates with a lone CR. */
async function* linesOf(chunks: AsyncIterable<string>): AsyncIterable<string[]> {
  let rest = '';
  for await (const chunk of chunks) {
    // A CR at the very end may be half of a CRLF.
    const lines = (rest + chunk).split(/\r?\n|\r(?!$)/);
    // An endless line is wrapped, so that it cannot fill the memory.
    rest = (lines.at(-1)?.length ?? 0) > MIB ? '' : (lines.pop() ?? '');
    yield lines;
  }
  if (rest) yield [rest];
}

export async function failingPart(chunks: AsyncIterable<string>): Promise<string> {
  const failed: LogStep[] = [];
  let step = new LogStep(0);
  const endStep = (): void => {
    if (step.hasFailed) failed.push(step);
    if (failed.length > KEPT_STEPS.first + KEPT_STEPS.last) failed.splice(KEPT_STEPS.first, 1);
  };
  for await (const lines of linesOf(chunks)) {
    for (const line of lines) {
      const text = shorten(line.replace(TIMESTAMP, '').trimEnd());
      if (STEP_START.test(text) && !step.isEmpty) {
        endStep();
        step = new LogStep(step.number + 1);
      }
      step.add(text);
    }
  }
  endStep();
  // A runner that dies writes no error.
  return joinSteps(failed.length > 0 ? failed : [step], step.number + 1);
}

function joinSteps(kept: LogStep[], total: number): string {
  const blocks: string[] = [];
  let next = 0;
  for (const step of kept) {
    if (step.number > next) blocks.push(cutMark(step.number - next, 'step'));
    blocks.push(String(step));
    next = step.number + 1;
  }
  if (total > next) blocks.push(cutMark(total - next, 'step'));
  return blocks.join('\n');
}
