import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const folders = [];
const originals = new Map();

export function tempFolder() {
  folders.push(fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'guard-test-'))));
  return folders.at(-1);
}

export function removeTempFolders() {
  originals.clear();
  for (const folder of folders.splice(0)) fs.rmSync(folder, { recursive: true, force: true });
}

/** A value is the content, `{ link }`, `{ executable }`, or null to delete the file. */
export function writeFiles(root, files) {
  for (const [name, value] of Object.entries(files)) {
    const file = path.join(root, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.rmSync(file, { force: true, recursive: true });
    if (typeof value?.link === 'string') fs.symlinkSync(value.link, file);
    else if (value?.executable) fs.writeFileSync(file, value.executable, { mode: 0o755 });
    else if (value !== null) fs.writeFileSync(file, value);
  }
  return root;
}

/** Every file under `root`, `.git` too, with its content. */
export function readFiles(root) {
  const entries = fs.readdirSync(root, { recursive: true, withFileTypes: true });
  return Object.fromEntries(
    entries
      .filter((entry) => entry.isFile())
      .map((entry) => path.join(entry.parentPath, entry.name))
      .map((file) => [
        path.relative(root, file).replaceAll('\\', '/'),
        fs.readFileSync(file, 'latin1'),
      ]),
  );
}

export function git(cwd, ...args) {
  const settings = [
    'user.name=test',
    'user.email=test@example.com',
    'protocol.file.allow=always',
    'gc.auto=0',
    'maintenance.auto=false',
    'core.fsync=none',
    'init.templateDir=',
  ];
  return execFileSync('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], {
    cwd,
    env: { ...process.env, GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: path.join(cwd, 'none') },
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: Infinity,
  }).trim();
}

export function commit(root, files) {
  writeFiles(root, files);
  git(root, 'add', '--all');
  git(root, 'commit', '--quiet', '--allow-empty', '--message', 'change');
  return git(root, 'rev-parse', 'HEAD');
}

function copyOf(root) {
  const copy = path.join(tempFolder(), 'project');
  fs.cpSync(root, copy, { recursive: true });
  return copy;
}

/** `make` gives folders. It runs once for each test file, since a copy costs far less than git. */
export function copiesOf(make) {
  if (!originals.has(make)) originals.set(make, make());
  return originals.get(make).map(copyOf);
}

const plainProject = () => [repository({ 'README.md': 'A project.\n' })];

export function repository(files) {
  if (!files) return copiesOf(plainProject)[0];
  const root = path.join(tempFolder(), 'project');
  fs.mkdirSync(root);
  git(root, 'init', '--quiet', '--initial-branch=main');
  commit(root, files);
  return root;
}

export function numberedLines(count, label = 'line') {
  return Array.from({ length: count }, (_, index) => `${label} ${index + 1}\n`).join('');
}

export function manyFiles(count, content = (index) => `export const value${index} = ${index};\n`) {
  return Object.fromEntries(
    Array.from({ length: count }, (_, index) => [
      `src/part${index % 100}/file${index}.js`,
      content(index),
    ]),
  );
}
