import cl100k from 'js-tiktoken/ranks/cl100k_base';
import { get_encoding } from 'tiktoken';
import { afterAll, describe, expect, it } from 'vitest';
import { countLongPiece } from '../../../src/engine/tokenizer/long-piece.js';
import { Merger } from '../../../src/engine/tokenizer/merge.js';
import { parseRanks } from '../../../src/engine/tokenizer/ranks.js';
import { loadTokenizer } from '../../../src/engine/tokenizer/tokenizer.js';
import { TOKENIZER_NAMES } from '../../../src/model/tokenizer.js';
import { seededRandom } from './random-text.js';

describe.each(TOKENIZER_NAMES)('%s', async (name) => {
  const tokenizer = await loadTokenizer(name);
  const oracle = get_encoding(name);
  afterAll(() => oracle.free());

  // The oracle is quadratic, so it is asked only what each further block of a run adds.
  it.each(['=', 'a', 'A', ' ', '漢', '\u0301', ' \t', ' \n', '中A'])('counts a megabyte of %j', (unit) => {
    const block = unit.repeat(512 / unit.length);
    const blocks = Math.ceil(2 ** 20 / Buffer.byteLength(block));
    const [one, two, three] = [1, 2, 3].map((times) => oracle.encode_ordinary(block.repeat(times)).length);
    expect(three - two).toBe(two - one);
    expect(tokenizer.count(block.repeat(blocks))).toBe(one + (blocks - 1) * (two - one));
  });
});

it('counts a run of ten megabytes', async () => {
  const tokenizer = await loadTokenizer('o200k_base');
  expect(tokenizer.count('a'.repeat(10_000_000))).toBe(10_000_000 / 'aaaaaaaa'.length);
});

it('joins windows of any size to the count of the whole piece', () => {
  const merger = new Merger(parseRanks(cl100k.bpe_ranks));
  const { between, pick, join } = seededRandom(4);
  for (let round = 0; round < 500; round++) {
    const alphabet = pick(['ab', 'etaoinshr', '=-*#', ' \t\n', '中国人的一']);
    const longest = pick([1, 1, 5, 200]);
    const piece = join(between(2, longest > 5 ? 8 : 60), () => pick(alphabet).repeat(between(1, longest)));
    const bytes = new TextEncoder().encode(piece);
    const windowed = countLongPiece(merger, bytes, 0, bytes.length, between(1, 40));
    expect(windowed, piece).toBe(merger.merge(bytes, 0, bytes.length));
  }
});
