export const SHORT_BYTES = 8;

const SLOT_BITS = 14;
/** A piece is read as two 32-bit words. These masks, indexed by its length, clear the bytes past its end. */
const LOW_MASKS = Int32Array.of(0, 0xff, 0xffff, 0xffffff, -1, -1, -1, -1, -1);
const HIGH_MASKS = Int32Array.of(0, 0, 0, 0, 0, 0xff, 0xffff, 0xffffff, -1);

/**
 * Caches the counts of pieces of up to eight bytes, which covers most pieces. Such a piece fits in two
 * integers, so a lookup needs no loop. On a collision, the new piece replaces the old one.
 */
export class ShortPieces {
  /** Each slot is four integers: the piece's low and high words, its length and its token count. */
  private readonly slots = new Int32Array(4 << SLOT_BITS);

  constructor(private readonly countAnew: (bytes: Uint8Array, start: number, end: number) => number) {}

  /** Eight bytes must be readable from `start`. */
  count(bytes: Uint8Array, view: DataView, start: number, end: number): number {
    const { slots } = this;
    const length = end - start;
    const low = view.getInt32(start, true) & LOW_MASKS[length]!;
    const high = view.getInt32(start + 4, true) & HIGH_MASKS[length]!;
    const slot = (Math.imul(low ^ Math.imul(high, 0x85ebca6b), 0x9e3779b1) >>> (32 - SLOT_BITS)) * 4;
    if (slots[slot] !== low || slots[slot + 1] !== high || slots[slot + 2] !== length) {
      slots[slot] = low;
      slots[slot + 1] = high;
      slots[slot + 2] = length;
      slots[slot + 3] = this.countAnew(bytes, start, end);
    }
    return slots[slot + 3]!;
  }
}
