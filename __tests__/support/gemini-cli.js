// The real Gemini CLI, fetched once into .cache/.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const PINNED = '0.72.0';
/** The version that the end-to-end tests run. */
export const VERSION = process.env.GEMINI_CLI_UNDER_TEST || PINNED;

export function realCli(version = VERSION) {
  const folder = path.join(ROOT, '.cache', `gemini-cli-${version}`);
  const tarball = `google-gemini-cli-${version}.tgz`;
  if (!existsSync(folder)) {
    mkdirSync(path.dirname(folder), { recursive: true });
    const cwd = mkdtempSync(`${folder}-`);
    execSync(`npm pack --silent @google/gemini-cli@${version}`, { cwd });
    execFileSync('tar', ['-xzf', tarball], { cwd });
    renameSync(cwd, folder);
  }
  return {
    entry: path.join(folder, 'package', 'bundle', 'gemini.js'),
    tarball: path.join(folder, tarball),
  };
}

/** Jest's global setup. */
export default function fetchOnce() {
  realCli(PINNED);
  realCli(VERSION);
}
