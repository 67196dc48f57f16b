import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.[cm]?ts$/.test(name))
  .map((name) => path.join('src', name));

function importsOf(file: string): string[] {
  return ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => path.join(path.dirname(file), fileName.replace(/js$/, 'ts')));
}

test('no files import each other in a circle, not even for a type', () => {
  const cleared = new Set<string>();
  const visit = (file: string, trail: string[]) => {
    expect(trail).not.toContain(file);
    if (cleared.has(file)) return;
    for (const imported of importsOf(file)) visit(imported, [...trail, file]);
    cleared.add(file);
  };
  for (const file of files) visit(file, []);
  expect(cleared.size).toBe(files.length);
});

test('every source file that the architecture names exists', () => {
  const named = readFileSync('docs/architecture.md', 'utf8').match(/(?<=`)[\w/-]+\.ts(?=`)/g) ?? [];
  const exists = (name: string) => files.some((file) => file.endsWith(path.normalize(name)));
  expect(named.length).toBeGreaterThan(10);
  expect(named.filter((name) => !exists(name))).toEqual([]);
});
