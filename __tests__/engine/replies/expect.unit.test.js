import { expect, test } from 'vitest';
import { expandExpect, unmetExpectations } from '../../../src/engine/replies/expect.js';
import { channelsOf } from '../../../src/model/reply.js';

const SOUND = {
  content: [{ type: 'text', text: '# big\nfn a(\nfn b(' }],
  structuredContent: { items: [{ 'a/b': 1 }], note: 'a "quoted"\nword' },
};
const unmetBy = (result, ...expects) =>
  unmetExpectations(expects, { result, channels: channelsOf(result) }, { rule: 'a test', seconds: 60 });

test.each([
  { contains: ['fn a(', 'a "quoted"'] },
  { excludes: ['step'] },
  { matches: ['^fn b', '^word$'] },
  { count: { 'fn ': 2 } },
  { json: { '/isError': false, '/structuredContent/items/0/a~1b': 1 } },
  { error: false },
])('%j holds', (wanted) => expect(unmetBy(SOUND, wanted)).toEqual([]));

test.each([
  [{ contains: ['fn c'] }, 'to contain "fn c"'],
  [{ excludes: ['quoted'] }, 'not to contain "quoted"'],
  [{ matches: ['^big'] }, 'to match /^big/'],
  [{ count: { 'fn ': 3 } }, '"fn " 3 times, found it 2 times'],
  [
    { json: { '/structuredContent/items': [] } },
    'expected [] at /structuredContent/items, found [{"a/b":1}]',
  ],
  [{ error: true }, 'to fail, but it succeeded'],
])('%j fails with what was wanted', (wanted, words) => {
  expect(unmetBy(SOUND, wanted)).toEqual([expect.stringContaining(words)]);
});

test.each([
  ['isError', { content: [{ type: 'text', text: 'No budget' }], isError: true }],
  ['a JSON-RPC error', { isError: true, error: { code: -32602, message: 'No budget' } }],
  ['a block of type error', { content: [{ type: 'error', text: 'No budget' }] }],
])('%s is a failed call, unless that is expected', (_, result) => {
  expect(unmetBy(result)).toEqual([expect.stringMatching(/^the call failed: .*No budget/)]);
  expect(unmetBy(result, { error: true })).toEqual([]);
});

test('a placeholder keeps its type in `json`, becomes text elsewhere, and is left alone in a pattern', () => {
  const written = { contains: ['${id}', 'plain'], json: { '/id': '${id}' }, matches: ['${id}'] };
  expect(expandExpect(written, () => 7)).toEqual({
    contains: ['7', 'plain'],
    json: { '/id': 7 },
    matches: ['${id}'],
  });
});
