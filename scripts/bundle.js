// Builds dist/ from src/: one bundle, and a small file each that starts the action and the command.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const ncc = fileURLToPath(import.meta.resolve('@vercel/ncc/dist/ncc/cli.js'));
const flags = ['--minify', '--quiet', '--no-cache', '--license', 'licenses.txt'];
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

rmSync('dist', { recursive: true, force: true });
execFileSync(process.execPath, [ncc, 'build', 'src/index.ts', '-o', 'dist', ...flags], {
  stdio: 'inherit',
});

const starters = {
  action: `import { action } from '../index.js';\n\nawait action();\n`,
  cli: `#!/usr/bin/env node\nimport { cli } from '../index.js';\n\nawait cli('${version}');\n`,
};
for (const [name, code] of Object.entries(starters)) {
  mkdirSync(`dist/${name}`);
  writeFileSync(`dist/${name}/index.js`, code, { mode: code.startsWith('#!') ? 0o755 : 0o644 });
}
