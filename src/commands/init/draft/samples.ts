import { anyOf } from './words.js';

// This file holds the sample data that drafts use.

export const SAMPLE_FIXTURES = {
  'sample.ts': { generate: 'source', language: 'typescript', items: 12, lines: 20 },
  'sample.js': {
    template: 'export function operation_{i}(value) {\n  var unused = {i};\n  return value + 1;\n}\n',
    repeat: 12,
  },
  'sample.py': { generate: 'source', language: 'python', items: 12, lines: 20 },
  'sample.rs': { generate: 'source', language: 'rust', items: 12, lines: 20 },
  'sample.md': { generate: 'markdown', sections: 6 },
  'sample.json': { generate: 'json', records: 20 },
  'sample.log': { generate: 'log', lines: 200 },
  'sample.csv': { template: '{i},item {i},9.99\n', repeat: 100 },
  'sample.html': { generate: 'html' },
  'sample.svg': {
    text: '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"><circle r="32"/></svg>\n',
  },
  'sample-tree': { generate: 'tree', files: 20, depth: 2 },
  'sample-repo': { generate: 'git' },
} as const;

export type SampleName = keyof typeof SAMPLE_FIXTURES;

/** Drafts use this word for all free text, so that a later call finds what an earlier one stored. */
export const SAMPLE_WORD = 'sample';
/** Every generated source file has this function. */
export const SAMPLE_SYMBOL = 'operation_1';
/** The generated repository has this file. */
export const SAMPLE_REPO_FILE = 'README.md';

export const SAMPLE_TABLE = 'orders';
export const SAMPLE_DATABASE = {
  command: [
    'sqlite3',
    '${out}',
    `CREATE TABLE ${SAMPLE_TABLE} (id INTEGER PRIMARY KEY, customer TEXT, total REAL)`,
    `WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 20) INSERT INTO ${SAMPLE_TABLE} SELECT i, 'customer ' || i, i * 9.5 FROM n`,
  ],
};

/** The `.test` domain is reserved, so even a request that bypasses the proxy reaches no real host. */
export const SAMPLE_HOST = 'example.test';
export const SAMPLE_PAGE =
  '<!doctype html><title>Sample</title><article><h1>Opening hours</h1>' +
  '<p>The library is open from nine to five on weekdays, and from ten to two on Saturdays.</p>' +
  '<p>Books are lent for three weeks, and a loan can be <a href=/renew>renewed</a> twice.</p></article>';

const FILE_KINDS: [(text: unknown) => boolean, SampleName][] = [
  [anyOf('python py'), 'sample.py'],
  [anyOf('rust rs'), 'sample.rs'],
  [anyOf('typescript ts'), 'sample.ts'],
  [anyOf('javascript js lint'), 'sample.js'],
  [anyOf('code source'), 'sample.ts'],
  [anyOf('log logs'), 'sample.log'],
  [anyOf('html'), 'sample.html'],
  [anyOf('markdown md document'), 'sample.md'],
  [anyOf('json'), 'sample.json'],
  [anyOf('csv'), 'sample.csv'],
  [anyOf('image media picture svg'), 'sample.svg'],
];

/** Finds the first text in `hints` that names a kind of file, and returns the sample of that kind. */
export function fileKindIn(hints: readonly unknown[]): SampleName | undefined {
  return hints.flatMap((hint) => FILE_KINDS.find(([names]) => names(hint))?.[1] ?? [])[0];
}
