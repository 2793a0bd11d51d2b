import { get_encoding } from 'tiktoken';
import { describe, expect, it } from 'vitest';
import { loadTokenizer } from '../../../src/engine/tokenizer/tokenizer.js';
import { TOKENIZER_NAMES } from '../../../src/model/tokenizer.js';
import { mixedText, seededRandom } from './random-text.js';

function piecesOf(tokenizer, text) {
  const pieces = [];
  tokenizer.eachPiece(text, (start, end, tokens) => pieces.push({ text: text.slice(start, end), tokens }));
  return pieces;
}

it.each([
  ['cl100k_base', ['parseHTML', "'s", ' 😀\ud800', ' ', '123', '4', ';\n', '//', ' ', ' x']],
  ['o200k_base', ['parse', "HTML's", ' 😀\ud800', ' ', '123', '4', ';\n//', ' ', ' x']],
])('%s gives its pieces in UTF-16 offsets', async (name, expected) => {
  const pieces = piecesOf(await loadTokenizer(name), "parseHTML's 😀\ud800 1234;\n//  x");
  expect(pieces.map(({ text }) => text)).toEqual(expected);
});

describe.each(TOKENIZER_NAMES)('%s', async (name) => {
  const tokenizer = await loadTokenizer(name);

  it('is loaded once', async () => {
    expect(tokenizer.name).toBe(name);
    expect(await loadTokenizer(name)).toBe(tokenizer);
  });

  it('has pieces that make up the text and its count', () => {
    const random = seededRandom(5);
    for (let round = 0; round < 1000; round++) {
      const text = mixedText(random);
      const pieces = piecesOf(tokenizer, text);
      expect(pieces.map((piece) => piece.text).join('')).toBe(text);
      expect(pieces.reduce((sum, piece) => sum + piece.tokens, 0)).toBe(tokenizer.count(text));
    }
  });

  it('lets a visitor count other text', () => {
    const text = 'one unheardofword, then two';
    const counts = [];
    tokenizer.eachPiece(text, (start, end, tokens) => {
      tokenizer.count('1 2 3 4 5 6 7 8 9 10 11 12 13');
      counts.push(tokens);
    });
    expect(counts).toEqual(piecesOf(tokenizer, text).map(({ tokens }) => tokens));
  });

  it.each([
    ['many short', 40_000, 6],
    ['fewer long', 10_000, 60],
  ])('stays right when %s words overflow its cache', (_, words, letters) => {
    const { pick, join } = seededRandom(6);
    const text = join(words, () => ` ${join(letters, () => pick('abcdefghijklmnopqrstuvwxyz'))}`);
    const oracle = get_encoding(name);
    const expected = oracle.encode_ordinary(text).length;
    oracle.free();
    expect([tokenizer.count(text), tokenizer.count(text)]).toEqual([expected, expected]);
  });
});
