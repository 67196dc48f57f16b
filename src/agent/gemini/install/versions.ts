import gt from 'semver/functions/gt.js';
import lt from 'semver/functions/lt.js';
import { Failure } from '../../../util/failure.js';

export const PACKAGE = '@google/gemini-cli';
const OLDEST_VERSION = '0.52.0';
export const DEFAULT_VERSION = '0.72.0';

/** The versions that the guard tests pass on, with the integrity of each one's tarball. */
export const TESTED_VERSIONS = new Map([
  [
    '0.52.0',
    'sha512-/6FvfvlcsOJtn3NAgTp5/ca9xS6nmat4otQ+NEVoT6lovmI2N5jHxtBqGtjLUo+cvBfGgtR2WmkCPxxpHjr61Q==',
  ],
  [
    '0.61.0',
    'sha512-dbQ9A0qBtFJNi6XBkHvfZ6Azpn6PNgH/P8h2MZ67RLlX8hSAVjup39CRWqdRxZv7YXIuhrFaytr8y0jKnkoxnQ==',
  ],
  [
    '0.72.0',
    'sha512-xPmxRGr5Aur4/Kru8qdLNYxpXgc68UcHeQiu4Kt96HqH+5SMU32ND66tZCtgTkYeCC2uKrGP6MzIepOk/yl5ww==',
  ],
]);

export function refuseIfTooOld(version: string, input: string): void {
  if (!lt(version, OLDEST_VERSION)) return;
  throw new Failure(
    `\`${input}\` is Gemini CLI ${version}, and the guards need ${OLDEST_VERSION} or newer: use ${DEFAULT_VERSION}.`,
  );
}

export function driftNotice(version: string): string | undefined {
  return gt(version, DEFAULT_VERSION)
    ? `Gemini CLI ${version} is newer than ${DEFAULT_VERSION}, the last tested version. The audit still applies.`
    : undefined;
}
