import { ABSENT, type ByteMap, hashBytes } from './byte-map.js';
import { MAX_TOKEN_BYTES } from './ranks.js';

/** The rank given to a pair that forms no token. It is higher than every real rank. */
const NO_MERGE = 1 << 20;
const INITIAL_BYTES = 2048;

/**
 * Byte-pair merging. It repeatedly joins the adjacent pair of tokens with the lowest rank, taking the
 * leftmost in a tie, until no pair forms a token.
 */
export class Merger {
  /**
   * The result of `merge`: `sizes[i]` is the byte length of the token that starts `i` bytes after `start`.
   */
  sizes = new Uint8Array(INITIAL_BYTES);
  private sizesBefore = new Uint8Array(INITIAL_BYTES);
  /** For the token at each offset, the rank of that token joined with the next one. */
  private joinRanks = new Int32Array(INITIAL_BYTES);
  /** A cache of the rank of each pair of bytes. 0 means not looked up yet, since no pair has rank 0. */
  private readonly pairRanks = new Int32Array(1 << 16);

  constructor(private readonly ranks: ByteMap) {}

  /** Returns the number of tokens. It takes quadratic time, so it is only for short pieces. */
  merge(bytes: Uint8Array, start: number, end: number): number {
    const length = end - start;
    this.reset(bytes, start, length);
    const { sizes, sizesBefore, joinRanks } = this;
    for (let tokens = length; ; tokens--) {
      const left = indexOfLowest(joinRanks, length);
      if (joinRanks[left] === NO_MERGE) return tokens;
      const right = left + sizes[left]!;
      const next = right + sizes[right]!;
      const previous = left - sizesBefore[left]!;
      sizes[left] = sizesBefore[next] = next - left;
      joinRanks[right] = NO_MERGE;
      joinRanks[left] =
        next < length ? this.rank(bytes, start + left, start + next + sizes[next]!) : NO_MERGE;
      if (left > 0) joinRanks[previous] = this.rank(bytes, start + previous, start + next);
    }
  }

  /** Makes every byte a token of its own. */
  private reset(bytes: Uint8Array, start: number, length: number): void {
    if (this.sizes.length <= length) this.grow(2 * length);
    const { sizes, sizesBefore, joinRanks } = this;
    for (let at = 0; at < length; at++) {
      sizes[at] = sizesBefore[at] = 1;
      joinRanks[at] = at + 1 < length ? this.pairRank(bytes, start + at) : NO_MERGE;
    }
  }

  private grow(length: number): void {
    this.sizes = new Uint8Array(length);
    this.sizesBefore = new Uint8Array(length);
    this.joinRanks = new Int32Array(length);
  }

  private pairRank(bytes: Uint8Array, at: number): number {
    return (this.pairRanks[(bytes[at]! << 8) | bytes[at + 1]!] ||= this.rank(bytes, at, at + 2));
  }

  private rank(bytes: Uint8Array, start: number, end: number): number {
    if (end - start > MAX_TOKEN_BYTES) return NO_MERGE;
    const rank = this.ranks.find(bytes, start, end, hashBytes(bytes, start, end));
    return rank === ABSENT ? NO_MERGE : rank;
  }
}

function indexOfLowest(ranks: Int32Array, length: number): number {
  let index = 0;
  let lowest = NO_MERGE;
  for (let at = 0; at < length; at++) {
    if (ranks[at]! < lowest) {
      lowest = ranks[at]!;
      index = at;
    }
  }
  return index;
}
