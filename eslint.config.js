import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

// A folder may import only from the folders before it. The last two may not import each other.
const LAYERS = ['util', 'report', 'config', 'snapshot', 'tools', 'pipeline'];
const HOSTS = ['github', 'command'];

const importsRunOneWay = [...LAYERS, ...HOSTS].map((folder, index) => ({
  files: [`src/${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            group: [...LAYERS.slice(index + 1), ...HOSTS].map((later) => `../${later}/*`),
            message: 'Imports run one way: see docs/architecture.md.',
          },
          ...(folder === 'github'
            ? []
            : [
                {
                  group: ['@actions/core', '@actions/github'],
                  message: 'Only src/github knows of GitHub.',
                },
              ]),
          ...(['audit', 'report'].includes(folder)
            ? [{ group: ['node:*'], message: 'This folder is pure.' }]
            : []),
        ],
      },
    ],
  },
}));

export default defineConfig(
  { ignores: ['dist', '.cache'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['__tests__/**'], languageOptions: { globals: globals.jest } },
  { files: ['__tests__/**/*.ts'], extends: [typescript.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  importsRunOneWay,
);
