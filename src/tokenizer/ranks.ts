import { ByteMap, hashBytes } from './byte-map.js';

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
  const digits = Buffer.from(`${table} `, 'latin1');
  const ranks = new ByteMap(MAX_TOKENS, digits.length);
  const token = new Uint8Array(MAX_TOKEN_BYTES + 2);
  for (let at = HEADER.length; at < digits.length;) at = addToken(ranks, digits, at, token);
  return ranks;
}

/** Decodes by hand, because a native call for each of 200,000 short tokens costs several times more. */
function addToken(ranks: ByteMap, digits: Uint8Array, start: number, token: Uint8Array): number {
  let at = start;
  let length = 0;
  for (; digits[at] !== SPACE; at += 4) {
    const bits =
      (SEXTETS[digits[at]!]! << 18) |
      (SEXTETS[digits[at + 1]!]! << 12) |
      (SEXTETS[digits[at + 2]!]! << 6) |
      SEXTETS[digits[at + 3]!]!;
    token[length++] = bits >> 16;
    token[length++] = bits >> 8;
    token[length++] = bits;
  }
  if (digits[at - 1] === PADDING) length--;
  if (digits[at - 2] === PADDING) length--;
  ranks.add(token, 0, length, hashBytes(token, 0, length));
  return at + 1;
}
