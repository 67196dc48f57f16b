import fc from 'fast-check';

/** Checks a property on the same inputs every time. */
export function holds(...parts) {
  return fc.assert(
    fc.asyncProperty(
      ...parts.slice(0, -1),
      async (...values) => void (await parts.at(-1)(...values)),
    ),
    { seed: 2027, numRuns: 300 },
  );
}

/** Text made of the given troublesome pieces, with any other characters between them. */
export function textOf(...pieces) {
  const piece = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(...pieces) },
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  return fc.array(piece, { maxLength: 30, size: 'max' }).map((parts) => parts.join(''));
}
