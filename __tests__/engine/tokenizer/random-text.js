import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Characters and fragments at which the split patterns make a decision. */
export const FRAGMENTS = [
  ..."'''   \n\n\r\t//.,=-_(){}\"<|>09aAsStTdDmMǅʰſK中の٣²Ⅷ",
  ...'\0\v\f\x1c\x85\xa0\u1680\u180e\u2003\u200b\u200d\u2028\u3000\ufe0f\ufeff\ufffd\u0301\u093e\u20dd',
  ...["'s", "'T", "'re", "'Ve", "'m", "'LL", "'d", "'ſ", "'l", "'r", '’s', '\r\n', '    ', '1234'],
  ...['the', ' The', 'HTTP', 'camelCase', 'function', 'Привет', 'नमस्ते', 'สวัสดี', '<|endoftext|>'],
  ...['😀', '👩‍👩‍👧', '🇳🇴', '\ud800', '\udbff', '\udc00', '\udfff'],
];

const BLOCKS = [
  [0x20, 0x7e], // ASCII
  [0, 0x36f], // controls, Latin, modifiers, combining marks
  [0x370, 0x52f], // Greek, Cyrillic
  [0x590, 0x6ff], // Hebrew, Arabic
  [0x900, 0xeff], // Indic scripts, Thai, Lao
  [0x2000, 0x2bff], // spaces, punctuation, symbols
  [0x3000, 0x9fff], // kana, Han
  [0xac00, 0xd7a3], // Hangul
  [0xd800, 0xdfff], // surrogates
  [0x10000, 0x1ffff], // where new Unicode versions add scripts
  [0x1f300, 0x1faff], // emoji
  [0, 0x10ffff],
];

export function seededRandom(seed) {
  const generator = xoroshiro128plus(seed);
  const between = (low, high) => uniformInt(generator, low, high);
  const pick = (items) => items[between(0, items.length - 1)];
  const join = (times, make) => Array.from({ length: times }, make).join('');
  return { between, pick, join };
}

/** A short string of fragments, and of words drawn from one block each. */
export function mixedText({ between, pick, join }) {
  const word = (block) => join(between(1, 4), () => String.fromCodePoint(between(...block)));
  return join(between(1, 8), () => (between(0, 2) ? pick(FRAGMENTS) : word(pick(BLOCKS))));
}
