import { expect, test } from 'vitest';
import { valueToSave } from '../../../src/engine/measure/save.js';

const reply = (text) => ({ content: [{ type: 'text', text }] });
const OUTLINE = reply(
  ['1-2 fn tiny', '3-40 fn typical', '41-900 fn huge', '901-905 fn small', '906-1,100 fn large'].join('\n'),
);
const find = (save, result) => valueToSave('it', save, result, { rule: 'save', seconds: 0.2 });
const median = (pattern) => ({ pattern, pick: 'median' });

test.each([
  ['a pointer', '/structuredContent/id', { structuredContent: { id: 7 } }, 7],
  ['the first group of the first match', { pattern: 'fn (\\w+)' }, OUTLINE, 'tiny'],
  ['the whole match', { pattern: 'fn \\w+', pick: 'first' }, OUTLINE, 'fn tiny'],
  ['the middle match', median('fn (\\w+)'), OUTLINE, 'huge'],
  ['the earlier of two middle matches', median('\\w'), reply('a b c d'), 'b'],
  ['the median by range', median('^(?<start>\\d+)-(?<end>[\\d,]+) fn (?<value>\\w+)'), OUTLINE, 'typical'],
  ['the median by size', median('(\\w)=(?<size>\\d+)'), reply('a=9 b=100 c=20'), 'c'],
  ['a structured reply', median('"n":"(\\w)"'), { structuredContent: { a: [{ n: 'x' }] } }, 'x'],
])('saves %s', (_name, save, result, value) => expect(find(save, result)).toEqual({ value }));

test.each([
  ['/missing', OUTLINE, 'nothing to save as "it" at /missing'],
  [median('class (\\w+)'), OUTLINE, 'nothing to save as "it" at /class'],
  ['/structuredContent/id', { structuredContent: { id: 2 ** 60 } }, 'too large'],
])('says why %j gives no value', (save, result, text) =>
  expect(find(save, result)).toEqual({ unmet: expect.stringContaining(text) }),
);

test.each(['first', 'median'])('a pattern that never ends is stopped, with pick: %s', (pick) => {
  expect(() => find({ pattern: '(a+)+$', pick }, reply(`${'a'.repeat(60)}!`))).toThrow('did not finish');
});
