import { expect, test } from 'vitest';
import { findWordsGone, hashWords } from '../../../src/engine/count/words.js';

const replies = (text) => [{ tool: 't', result: { content: [{ type: 'text', text }] } }];
const hash = (text) => hashWords('scenario', replies(text));
const RECORDS = [
  { id: 1, at: -1.5, name: 'Zoë', tags: [1, 2] },
  { id: 20, note: 'two\nlines' },
];

test.each([
  ['compact JSON', JSON.stringify(RECORDS, null, 2), JSON.stringify(RECORDS)],
  ['YAML', '{"id":7,"open":true}', 'open: true\nid: 7'],
  ['JSON lines', '[{"a":1},{"a":2}]', '{"a":1}\n{"a":2}'],
  ['JSON in a string', JSON.stringify({ text: JSON.stringify({ a: 'x\ny' }) }), 'text a x y'],
  ['characters in place of escapes', '"Zo\\u00eb \\ud83d\\ude00 \\u6771\\u4eac"', 'Zoë 😀 東京'],
  ['a narrower gutter', '    9 | a\n   10 | 5\n   11 |', '9|a\n10|5\n11|'],
  ['no gutter', '7\tlet a\n8\t-1\n9\tb', 'let a\n-1\nb'],
  ["no gutter of grep's", '7-a\n8:b\n9-c', 'a\nb\nc'],
  ['no gutter inside JSON', JSON.stringify({ text: '1→a\n2→b' }), JSON.stringify({ text: 'a\nb' })],
  ['bullets for a numbered list', '1. a\n2. b', '• a\n• b'],
  ['no rules around a table', '┌───┐\n│ a │\n└───┘', '| a |'],
  ['Japanese without its spaces and stops', '東京、 晴れ。', '東京晴れ'],
])('%s says the same', (_, before, after) => expect(hash(after)).toBe(hash(before)));

test.each([
  ['one of two equal words', 'a b a', 'a b'],
  ['a letter case', 'Open', 'open'],
  ['a sign', 'x -5', 'x 5'],
  ['a decimal point', '1.5', '5.1'],
  ['the last brackets', '{"a":[1,2]}', '{"a":[1,2'],
  ['a column of ids', '1,ada\n2,bo', 'ada\nbo'],
  ['a column of years', '2020 5\n2021 7', '5\n7'],
  ['the hours', '10:30\n11:30', '30\n30'],
  ['counts in a column', '4|a\n9|b', 'a\nb'],
  ['numbers that are not on adjacent lines', '1: a\nx\n2: b', 'a\nx\nb'],
  ['a Russian word', 'база данных недоступна', 'база данных'],
  ['a Chinese character', '不可用', '可用'],
  ['a Thai vowel', 'ไม่', 'ม่'],
  ['a symbol', '✅ build', 'build'],
])('losing %s says something else', (_, before, after) => expect(hash(after)).not.toBe(hash(before)));

test('the hash is frozen, since baselines hold it', () => {
  expect(hash('7|Zoë has -1.5 {\n8|東京 😀')).toMatchInlineSnapshot(`"6:9b9e7229366d0f13"`);
});

test('the words that went are listed once each, in their order', () => {
  expect(findWordsGone('scenario', replies('b a 😀 a c b'), replies('c a new'))).toEqual(['b', 'a', '😀']);
});
