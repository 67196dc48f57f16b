// Published packages, the real Gemini CLI above all, fetched once into .cache/.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const PROGRAMS = path.join(ROOT, 'dist', 'programs');
export const PINNED = '0.72.0';
/** The version that the end-to-end tests run. */
export const VERSION = process.env.GEMINI_CLI_UNDER_TEST || PINNED;

export function publishedPackage(name, version) {
  const cache = path.join(ROOT, '.cache', `${path.posix.basename(name)}-${version}`);
  const tarball = `${name.replace('@', '').replace('/', '-')}-${version}.tgz`;
  if (!existsSync(cache)) {
    mkdirSync(path.dirname(cache), { recursive: true });
    const cwd = mkdtempSync(`${cache}-`);
    execSync(`npm pack --silent ${name}@${version}`, { cwd });
    execFileSync('tar', ['-xzf', tarball], { cwd });
    renameSync(cwd, cache);
  }
  return { folder: path.join(cache, 'package'), tarball: path.join(cache, tarball) };
}

export function realCli(version = VERSION) {
  const { folder, tarball } = publishedPackage('@google/gemini-cli', version);
  return { entry: path.join(folder, 'bundle', 'gemini.js'), tarball };
}

/** The tests' global setup. */
export default function fetchOnce() {
  realCli(PINNED);
  realCli(VERSION);
}
