import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import importSort from 'eslint-plugin-simple-import-sort';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** The folders of src/, in the order of docs/architecture.md. Each imports only from those before it. */
const ORDER = {
  src: 'support model config report engine commands render github cli',
  'src/engine':
    'tokenizer module-host fixtures services upstream dispatch normalise clients count replies snapshots measure baseline compare',
  'src/commands': 'flags history explain gate diff record ledger meter capture add init corpus trial report',
};

const restrict = (pattern, message) => ({
  selector: `:matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration)[source.value=/${pattern.replaceAll('/', '\\u002F')}/]`,
  message,
});

/** The folder that a relative import reaches depends on the file's depth, so each depth has its own rule. */
function importRules(parent, folder) {
  const segments = `${parent}/${folder}`.split('/');
  return [0, 1, 2, 3].map((depth) => {
    const restrictions = Object.entries(ORDER).flatMap(([ancestor, names]) => {
      if (!`${parent}/`.startsWith(`${ancestor}/`)) return [];
      const level = ancestor.split('/').length;
      const later = names.split(' ').slice(names.split(' ').indexOf(segments[level]) + 1);
      const pattern = `^(\\.\\./){${segments.length - level + depth}}(${later.join('|')})/`;
      return restrict(pattern, 'A folder imports only from those before it in docs/architecture.md.');
    });
    if (folder !== 'github')
      restrictions.push(restrict('^@actions/', 'Only src/github may use the Actions toolkit.'));
    return {
      files: [`${parent}/${folder}/${'*/'.repeat(depth)}*.ts`],
      rules: { 'no-restricted-syntax': ['error', ...restrictions] },
    };
  });
}

export default defineConfig(
  { ignores: ['dist', '.build', '**/build', '**/bench-fixtures', '**/.lumen-bench'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    plugins: { imports: importSort },
    rules: {
      'no-unused-vars': ['error', { ignoreRestSiblings: true }],
      'imports/imports': ['error', { groups: [['^node:', '^@?\\w', '^\\.']] }],
    },
  },
  // The toy server gives these globals to the tools that tests write for it.
  {
    files: ['__tests__/**'],
    languageOptions: { globals: { fs: 'readonly', path: 'readonly', send: 'readonly' } },
  },
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'no-unused-vars': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  Object.entries(ORDER).map(([parent, names]) => names.split(' ').map((name) => importRules(parent, name))),
);
