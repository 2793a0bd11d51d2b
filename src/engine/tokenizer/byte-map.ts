export const ABSENT = -1;

const ID_BITS = 18;
const ID_MASK = (1 << ID_BITS) - 1;

/** FNV-1a, folded so that the low bits, which choose the slot, depend on the high ones. */
export function hashBytes(bytes: Uint8Array, start: number, end: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ bytes[at]!, 0x01000193);
  // 30 bits stay a small integer in every build of V8, which keeps unoptimised code from allocating.
  return (hash ^ (hash >>> 15)) & 0x3fffffff;
}

/**
 * Numbers byte strings in the order in which they are added. Unlike a Map, it looks up a slice of a
 * buffer without making a string of it. It never grows, and holds fewer than 2^18 entries.
 */
export class ByteMap {
  /** Open addressing. A slot holds the hash's high bits over the id plus one, or 0 when empty. */
  private readonly slots: Int32Array;

  /**
   * Key `id` lies in `keys` from `offsets[id]` to `offsets[id + 1]`, and the first `size` are there
   * already. The two arrays' lengths are all the room that the map will have.
   */
  constructor(
    private readonly keys: Uint8Array,
    private readonly offsets: Int32Array,
    private size = 0,
  ) {
    this.slots = new Int32Array(1 << Math.ceil(Math.log2((offsets.length - 1) * 2)));
    for (let id = 0; id < size; id++) place(this.slots, id, hashBytes(keys, offsets[id]!, offsets[id + 1]!));
  }

  find(bytes: Uint8Array, start: number, end: number, hash: number): number {
    const { slots, offsets, keys } = this;
    const mask = slots.length - 1;
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const entry = slots[slot]!;
      if (entry === 0) return ABSENT;
      if ((entry ^ hash) > ID_MASK) continue;
      const id = (entry & ID_MASK) - 1;
      let key = offsets[id]!;
      if (offsets[id + 1]! - key !== end - start) continue;
      let at = start;
      while (at < end && bytes[at] === keys[key++]) at++;
      if (at === end) return id;
    }
  }

  hasRoomFor(length: number): boolean {
    return this.size + 1 < this.offsets.length && this.offsets[this.size]! + length <= this.keys.length;
  }

  /** Adds a key that is absent and that there is room for, and returns its id. */
  add(bytes: Uint8Array, start: number, end: number, hash: number): number {
    const { slots, offsets, keys } = this;
    const id = this.size++;
    let key = offsets[id]!;
    for (let at = start; at < end; at++) keys[key++] = bytes[at]!;
    offsets[id + 1] = key;
    place(slots, id, hash);
    return id;
  }

  clear(): void {
    this.slots.fill(0);
    this.size = 0;
  }
}

function place(slots: Int32Array, id: number, hash: number): void {
  const mask = slots.length - 1;
  let slot = hash & mask;
  while (slots[slot] !== 0) slot = (slot + 1) & mask;
  slots[slot] = (hash & ~ID_MASK) | (id + 1);
}
