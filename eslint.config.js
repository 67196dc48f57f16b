import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

// A folder may import only from the folders before it: see docs/architecture.md.
const LAYERS = [
  'util',
  'report',
  'repository',
  'prompt',
  'tools',
  'agent',
  'forge',
  'config',
  'tasks',
  'flow',
];
const HOSTS = ['hosts/github', 'hosts/terminal'];

function forbiddenImports(folder) {
  const later = LAYERS.includes(folder) ? LAYERS.slice(LAYERS.indexOf(folder) + 1) : [];
  const otherHosts = HOSTS.filter((host) => host !== folder).map((host) => host.split('/')[1]);
  const patterns = [
    {
      regex: `^(\\.\\./)+(hosts/)?(${[...later, ...otherHosts].join('|')})/`,
      message: 'Imports run one way.',
    },
  ];
  if (folder !== 'repository') {
    patterns.push({
      regex: '/repository/(?!(repository|hunks)\\.js$)',
      message: 'Go through Repository, which applies the filter.',
    });
  }
  if (folder !== 'hosts/github' && folder !== '') {
    patterns.push({
      regex: '^@(actions/(core|github)|octokit/)',
      message: 'Only src/hosts/github knows of GitHub.',
    });
  }
  if (HOSTS.includes(folder)) {
    patterns.push({
      regex: '/tasks/(?!task\\.js$)',
      message: 'A host knows of no task in particular.',
    });
  }
  if (folder === 'report') {
    patterns.push({ regex: '^node:', message: 'A report reads and writes nothing.' });
  }
  return patterns;
}

const importsRunOneWay = [...LAYERS, '', ...HOSTS].map((folder) => ({
  files: [folder ? `src/${folder}/**` : 'src/*.ts'],
  rules: { 'no-restricted-imports': ['error', { patterns: forbiddenImports(folder) }] },
}));

export default defineConfig(
  { ignores: ['dist', '.cache'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['__tests__/**'], languageOptions: { globals: globals.vitest } },
  { files: ['__tests__/**/*.ts'], extends: [typescript.configs.recommended] },
  {
    files: ['src/**/*.{ts,mts,cts}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-unused-expressions': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      curly: ['error', 'multi-line'],
      'no-multi-assign': 'error',
      'no-return-assign': ['error', 'always'],
    },
  },
  { files: ['src/**/*.cts'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  importsRunOneWay,
);
