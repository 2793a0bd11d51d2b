import { ByteMap } from './byte-map.js';

export const MAX_TOKEN_BYTES = 128;

const MAX_TOKENS = 200_000;
const HEADER = '! 0 ';
const SPACE = 0x20;
const PADDING = 0x3d;

const SEXTETS = new Uint8Array(128);
[...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/'].forEach((digit, value) => {
  SEXTETS[digit.charCodeAt(0)] = value;
});

/**
 * Reads one of `js-tiktoken`'s tables, which lists every token in base64, in order of rank, with
 * spaces between. A token's id in the map is its rank.
 */
export function parseRanks(table: string): ByteMap {
  const digits = Buffer.from(table, 'latin1');
  const tokens = new Uint8Array(digits.length);
  const offsets = new Int32Array(MAX_TOKENS + 1);
  const size = decode(digits, tokens, offsets);
  return new ByteMap(tokens, offsets, size);
}

/** Decodes by hand, because a native call for each of 200,000 short tokens costs several times more. */
function decode(digits: Uint8Array, tokens: Uint8Array, offsets: Int32Array): number {
  let size = 0;
  let end = 0;
  for (let at = HEADER.length; at < digits.length; at += 4) {
    if (digits[at] === SPACE) {
      at++;
      size++;
    }
    const third = digits[at + 2]!;
    const fourth = digits[at + 3]!;
    const bits =
      (SEXTETS[digits[at]!]! << 18) |
      (SEXTETS[digits[at + 1]!]! << 12) |
      (SEXTETS[third]! << 6) |
      SEXTETS[fourth]!;
    tokens[end] = bits >> 16;
    tokens[end + 1] = bits >> 8;
    tokens[end + 2] = bits;
    end += 3 - +(third === PADDING) - +(fourth === PADDING);
    offsets[size + 1] = end;
  }
  return size + 1;
}
