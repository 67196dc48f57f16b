// Finds the failing part of a job's log, which can be hundreds of megabytes, as it streams by.
import { stripVTControlCharacters } from 'node:util';
import { KIB } from '../../util/text.js';

const MAX_LINE_LENGTH = 500;
/** Before the end of a failed step: this many of its last lines, and of the alarming ones before those. */
const LAST_LINES = 120;
const ALARMING_LINES = 60;
/** A failure often brings down later steps, and a step may also fail and be ignored. */
const KEPT_STEPS = { first: 2, last: 1 };
const MAX_STEP_BYTES = 16 * KIB;

const TIMESTAMP = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z ?/;
const STEP_START = /^(##\[group\]Run |Post job cleanup\.)/;
const ALARMING = /##\[error\]|FAIL|ERROR|[Ee]rror\b|panic|not ok |Assertion|Traceback|[✕✖✗●]/;
/** Test runners say what went wrong on the lines after the name of the test. */
const LINES_AFTER_ALARM = 4;

type Line = { number: number; text: string };

/** What is worth keeping of one step's output. */
class Step {
  hasFailed = false;
  readonly #start: Line[] = [];
  #last: Line[] = [];
  #count = 0;
  #alarmAt = -Infinity;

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
      const hasGap = number > (lines[index - 1]?.number ?? -1) + 1;
      return (hasGap ? '...\n' : '') + stripVTControlCharacters(text);
    });
    return rows.join('\n');
  }
}

function takeWithin(lines: Line[]): Line[] {
  let size = 0;
  return lines.filter(({ text }) => {
    size += Buffer.byteLength(text) + 1;
    return size <= MAX_STEP_BYTES / 2;
  });
}

/** Lines in batches, each cut short, so that one endless line cannot fill the memory. */
async function* linesOf(chunks: AsyncIterable<string>): AsyncIterable<string[]> {
  let rest = '';
  for await (const chunk of chunks) {
    const lines = (rest + chunk).split('\n').map((line) => line.slice(0, MAX_LINE_LENGTH));
    rest = lines.pop() ?? '';
    yield lines;
  }
  if (rest) yield [rest];
}

export async function failingPart(chunks: AsyncIterable<string>): Promise<string> {
  const failed: Step[] = [];
  let step = new Step();
  const endStep = (): void => {
    if (step.hasFailed) failed.push(step);
    if (failed.length > KEPT_STEPS.first + KEPT_STEPS.last) failed.splice(KEPT_STEPS.first, 1);
  };
  for await (const lines of linesOf(chunks)) {
    for (const line of lines) {
      const text = line.replace(TIMESTAMP, '').trimEnd();
      if (STEP_START.test(text)) {
        endStep();
        step = new Step();
      }
      step.add(text);
    }
  }
  endStep();
  // A runner that dies writes no error.
  return (failed.length > 0 ? failed : [step]).join('\n...\n');
}
