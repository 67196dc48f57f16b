// Builds dist/ from src/: one bundle, and a small file each that starts the action and the command.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const ncc = fileURLToPath(import.meta.resolve('@vercel/ncc/dist/ncc/cli.js'));
const flags = ['--minify', '--quiet', '--no-cache', '--license', 'licenses.txt'];
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

rmSync('dist', { recursive: true, force: true });
execFileSync(process.execPath, [ncc, 'build', 'src/index.ts', '-o', 'dist', ...flags], {
  stdio: 'inherit',
});

// These run in other processes, so they stay files of their own.
mkdirSync('dist/programs');
for (const name of readdirSync('src/programs')) {
  const source = readFileSync(`src/programs/${name}`, 'utf8');
  const compilerOptions = { module: 'NodeNext', target: 'ES2023' };
  const { outputText } = ts.transpileModule(source, { fileName: name, compilerOptions });
  writeFileSync(`dist/programs/${name.replace(/ts$/, 'js')}`, outputText);
}

const programs = "path.join(import.meta.dirname, '..', 'programs')";
const starters = {
  action: `import path from 'node:path';\nimport { action } from '../index.js';\n\nawait action(${programs});\n`,
  cli: `#!/usr/bin/env node\nimport path from 'node:path';\nimport { cli } from '../index.js';\n\nawait cli('${version}', ${programs});\n`,
};
for (const [name, code] of Object.entries(starters)) {
  mkdirSync(`dist/${name}`);
  writeFileSync(`dist/${name}/index.js`, code, { mode: code.startsWith('#!') ? 0o755 : 0o644 });
}
