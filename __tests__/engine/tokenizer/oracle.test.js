import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { get_encoding } from 'tiktoken';
import { afterAll, describe, expect, it } from 'vitest';
import { loadTokenizer } from '../../../src/engine/tokenizer/tokenizer.js';
import { TOKENIZER_NAMES } from '../../../src/model/tokenizer.js';
import { FRAGMENTS, mixedText, seededRandom } from './random-text.js';

const TRAPS = {
  'nothing at all': [''],
  'a byte-order mark, which is not white space': ['\ufeff// hi\n', ' \ufeff\ufeff a'],
  'U+0085, which is white space': ['a\x85\x85b', ' \x85!', '\x85\n\x85'],
  'the spelling of special tokens': ['<|endoftext|>', 'a<|fim_prefix|>b<|endofprompt|>'],
  'lone surrogates': ['\ud800', 'a\udc00b', '\udc00\ud800', '😀'.slice(0, 1) + '😀'],
  'contractions in any case': ["I'M we'Ll they'vE", "'sand'ter", "it'ſthe", "'ſa", "a'", "a'l", "'\x13"],
  'letters new in Unicode 16 and 17': ["\u{10d50}\u{10d70}'s", "\u{1c89}'s", "\u{323b0}'s", "\ua7ce's"],
  'capitals among caseless letters and marks': ['中ABC', 'AB中CD ef', '\u0301ABC', "\u0301's", '!!\u0301a'],
  'white space before a word, a line end or the end': ['a   b', 'a \n  \n  b', 'a  ', 'a\u3000\u3000b'],
  'slashes and line ends after punctuation': [';\n//\n/a', ' */\r\n\r\n/**'],
  'digits, in threes': ['1234567', '١٢٣٤ 𝟏𝟐𝟑𝟒 ½½½½'],
  'NUL, which does not end the text': ['a\0b', '  \0', '\0\0\0', '!', '!\0', '!\0\0'],
};

describe.each(TOKENIZER_NAMES)('%s counts as tiktoken does', async (name) => {
  const tokenizer = await loadTokenizer(name);
  const oracle = get_encoding(name);
  afterAll(() => oracle.free());

  const agrees = (text) => tokenizer.count(text) === oracle.encode_ordinary(text).length;
  const disagreements = (texts) => texts.filter((text) => !agrees(text)).slice(0, 10);
  const holdsFor = (texts, numRuns) => fc.assert(fc.property(texts, agrees), { seed: 1, numRuns });

  it.each(Object.entries(TRAPS))('on %s', (_, texts) => {
    expect(disagreements(texts)).toEqual([]);
  });

  it('on any code points', () => {
    holdsFor(fc.string({ unit: 'binary' }), 1000);
  });

  it('on any order of the fragments that decide a split', () => {
    holdsFor(fc.string({ unit: fc.constantFrom(...FRAGMENTS), maxLength: 30, size: 'max' }), 2000);
  });

  it('on 100,000 seeded strings across scripts, emoji, byte-order marks and lone surrogates', () => {
    const random = seededRandom(2);
    expect(disagreements(Array.from({ length: 100_000 }, () => mixedText(random)))).toEqual([]);
  });

  it('on real source, JSON and prose', () => {
    const files = ['commander/lib/command.js', 'typescript/package.json', 'commander/Readme.md'];
    const read = (file) => readFileSync(new URL(`../../../node_modules/${file}`, import.meta.url), 'utf8');
    expect(files.filter((file) => !agrees(read(file)))).toEqual([]);
  });

  it.each(['=', 'a', 'A', ' ', '\n', ' \t', '中', '\u0301', '😀', 'ab', '-=', '7'])(
    'on runs of %j',
    (unit) => {
      const times = [2, 3, 63, 64, 65, 127, 128, 129, 257, 383, 384, 385, 2049];
      expect(times.filter((count) => !agrees(unit.repeat(count)))).toEqual([]);
    },
  );

  it.each(['ab', 'etaoinshr', '=-*#', ' \t', '中国人的一'])('on long unbroken mixes of %j', (alphabet) => {
    const { between, pick, join } = seededRandom(3);
    const mix = (longest) => join(3000 / longest, () => pick(alphabet).repeat(between(1, longest)));
    expect(disagreements([1, 1, 3, 10, 150].map(mix))).toEqual([]);
  });
});
