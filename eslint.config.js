import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default defineConfig(
  { ignores: ['dist', '.build', '**/build', '**/bench-fixtures', '**/.lumen-bench'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  // What the toy server lends to the tools that tests write for it.
  {
    files: ['__tests__/**'],
    languageOptions: { globals: { fs: 'readonly', path: 'readonly', send: 'readonly' } },
  },
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/github/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ group: ['@actions/*'], message: 'Only src/github may use the Actions toolkit.' }] },
      ],
    },
  },
);
