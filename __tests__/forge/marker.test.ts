import fc from 'fast-check';
import { keyOf, readMarker, writeMarker } from '../../src/forge/marker.js';
import { holds, textOf } from '../support/property.js';

test('a marker is read back at the start of a body, and nowhere else', () =>
  holds(textOf('-->', ' ', '=', '\n'), fc.string(), (name, text) => {
    const fields = { check: keyOf(name), commit: '' };
    const marker = writeMarker(fields);
    expect(readMarker(marker + text + writeMarker({ check: 'forged' }))).toEqual(fields);
    expect(readMarker(`x${text}\n${marker}`)).toBeUndefined();
  }));
