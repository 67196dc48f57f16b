// Findings whose right place is known, told as carelessly as a model tells them.
import fc from 'fast-check';

const indentOf = (line) => /^\s*/.exec(line)[0];

const squeeze = (lines) => lines.join('').replace(/\s/g, '');

const LOOSE_QUOTES = [
  (lines) => lines.map((line) => line.trim()).join('\n'),
  (lines) => lines.map((line) => line.replace(/\s+/g, '  ')).join('\r\n'),
  (lines) => lines.map((line) => line.replace(/ {2}/g, '\t').replace(/, /g, ',')).join('\n'),
  (lines) => `${lines.map((line) => line.trim()).join(' ')}\n`,
];

/** Each gets the fixed lines, the quoted ones and those that follow. */
const SUGGESTIONS = [
  (fixed) => fixed.join('\n'),
  (fixed) => fixed.map((line) => line.replace(indentOf(fixed[0]), '')).join('\n'),
  (fixed) => fixed.join('\n').trim(),
  (fixed) => ['```js', ...fixed, '```'].join('\n'),
  (fixed, quoted) =>
    [...quoted.map((line) => `-${line}`), ...fixed.map((line) => `+${line}`)].join('\n'),
  (fixed, _, following) => [...fixed, ...following].join('\n'),
  (_, quoted) => quoted.join('\n'),
];

const choices = fc.record({
  at: fc.nat(),
  length: fc.integer({ min: 1, max: 3 }),
  offBy: fc.integer({ min: -10, max: 10 }),
  loosen: fc.constantFrom(...LOOSE_QUOTES),
  suggest: fc.constantFrom(...SUGGESTIONS),
});

/** A model may give fewer of the lines above its quote, or the wrong ones, or none. */
const LINES_ABOVE = [
  ...Array(5).fill((before) => before.slice(-3)),
  (before) => before.slice(-1),
  (before) => before.slice(-4, -1),
  () => undefined,
];

/** The same text stands so near that a number which is 10 off cannot tell the two apart. */
function hasTwin(lines, line, quoted) {
  const textAt = (start) => squeeze(lines.slice(start - 1, start - 1 + quoted.length));
  const starts = Array.from({ length: 41 }, (_, index) => line - 20 + index);
  return starts.some((start) => start > 0 && start !== line && textAt(start) === squeeze(quoted));
}

/** `amount` findings, each of which starts on an added line with a word in it. Quotes need not be unique. */
export function seedFindings(hunks, linesOf, amount, seed) {
  const starts = hunks.flatMap(({ path, added }) =>
    added.flatMap(({ line, text }) => (/[a-z]{3}/i.test(text) ? { path, line } : [])),
  );
  const sampling = { seed, numRuns: amount, unbiased: true };
  const linesAbove = fc.sample(fc.constantFrom(...LINES_ABOVE), { ...sampling, seed: -seed });
  return fc.sample(choices, sampling).map((choice, id) => {
    const { path, line } = starts[choice.at % starts.length];
    const rest = linesOf(path).slice(line - 1);
    const quoted = rest.slice(0, choice.length).join('\n').trimEnd().split('\n');
    const following = rest.slice(quoted.length, quoted.length + 2);
    const fixed = quoted.with(0, quoted[0].replace(/[a-z]{3}/i, 'fixed$&'));
    const before = linesOf(path).slice(0, line - 1);
    const above = linesAbove[id](before);
    const toldLine = Math.max(1, line + choice.offBy);
    return {
      right: { path, line, endLine: line + quoted.length - 1, text: fixed.join('\n') },
      hasTwin: hasTwin(linesOf(path), line, quoted),
      told: {
        path,
        above: above && !process.env.NO_LINES_ABOVE ? choice.loosen(above) : undefined,
        quote: choice.loosen(quoted),
        line: toldLine,
        end_line: toldLine + quoted.length - 1,
        severity: 'warning',
        title: String(id),
        message: 'A seeded finding.',
        suggestion: choice.suggest(fixed, quoted, following),
      },
    };
  });
}
