export const SHORT_BYTES = 8;

const SLOT_BITS = 14;
/** By length, the bits of a piece's first and second four bytes that belong to it. */
const LOW_MASKS = Int32Array.of(0, 0xff, 0xffff, 0xffffff, -1, -1, -1, -1, -1);
const HIGH_MASKS = Int32Array.of(0, 0, 0, 0, 0, 0xff, 0xffff, 0xffffff, -1);

/**
 * Remembers the counts of pieces of up to eight bytes, which most pieces are. Such a piece is two
 * integers, so looking it up takes no loop. A new piece takes the slot of an old one.
 */
export class ShortPieces {
  /** Four integers a slot: the two halves, the length and the count. */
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
