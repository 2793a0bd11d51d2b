import { expect, it } from 'vitest';
import { draftCall } from '../../../src/commands/init/draft.js';
import { taking } from './support.js';

const text = { type: 'string' };

it('drafts the required arguments from the schema, within its bounds', () => {
  const tool = taking({
    fixed: { const: 7 },
    usual: { type: 'string', default: 'a ${literal}' },
    level: { enum: ['info', 'error'] },
    even: { type: 'integer', minimum: 6 },
    query: { anyOf: [text, { type: 'null' }] },

    bookId: text,
  });
  tool.inputSchema.properties.optional = { type: 'boolean', default: true };
  expect(draftCall({ name: 'get', ...tool })).toEqual({
    args: {
      fixed: 7,
      usual: 'a $${literal}',
      level: 'info',
      even: 6,
      query: 'sample',

      bookId: 'sample',
    },
    guesses: ['bookId'],
    samples: [],
  });
});

it.each([
  [
    'outline',
    taking({ filePath: text, symbol: text }),
    { filePath: '${fixtures.abs}/sample.ts', symbol: 'operation_1' },
  ],
  [
    'get_logs',
    taking({ path: { ...text, description: 'Relative to the root' } }),
    { path: '${fixtures}/sample.log' },
  ],
  [
    'search',
    { inputSchema: { properties: { path: { ...text, default: '/' } } } },
    { path: '${fixtures.abs}/sample-tree' },
  ],
  ['git_log', taking({ repo_path: text }), { repo_path: '${fixtures.abs}/sample-repo' }],
  [
    'render',
    taking({ outputPath: { ...text, examples: ['/etc/x'] } }),
    { outputPath: '${fixtures.abs}/output' },
  ],
])('keeps the paths of %s among the fixtures', (name, tool, args) => {
  expect(draftCall({ name, ...tool }).args).toEqual(args);
});
