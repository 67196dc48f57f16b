// Builds dist/ from src/.
import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const ncc = fileURLToPath(import.meta.resolve('@vercel/ncc/dist/ncc/cli.js'));
const flags = ['--minify', '--quiet', '--no-cache', '--license', 'licenses.txt'];

rmSync('dist', { recursive: true, force: true });
await Promise.all(
  ['action', 'cli'].map((name) =>
    promisify(execFile)(process.execPath, [
      ncc,
      'build',
      `src/${name}.ts`,
      '-o',
      `dist/${name}`,
      ...flags,
    ]),
  ),
);
