import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import importSort from 'eslint-plugin-simple-import-sort';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** The folders of src/. Each imports code only from those before it, as docs/architecture.md says. */
const FLOW =
  `support tokenizer process module-host config fixtures dispatch count normalise report economics baseline
  measure compare history explain gate init corpus ledger meter trial merge commands render github cli`.split(
    /\s+/,
  );

function importRules(folder, index) {
  const later = FLOW.slice(index + 1).join('|') || '$';
  const againstFlow = {
    regex: `^(\\.\\./)+(${later})/`,
    allowTypeImports: true,
    message: 'This runs against the flow.',
  };
  const toolkit = { group: ['@actions/*'], message: 'Only src/github may use the Actions toolkit.' };
  const patterns = folder === 'github' ? [againstFlow] : [againstFlow, toolkit];
  return {
    files: [`src/${folder}/**/*.ts`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  { ignores: ['dist', '.build', '**/build', '**/bench-fixtures', '**/.lumen-bench'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    plugins: { imports: importSort },
    rules: { 'imports/imports': ['error', { groups: [['^node:', '^@?\\w', '^\\.']] }] },
  },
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
  FLOW.map(importRules),
);
