export const ABSENT = -1;

const ID_BITS = 18;
const ID_MASK = (1 << ID_BITS) - 1;

/** FNV-1a, with the high bits mixed into the low bits, because only the low bits choose the slot. */
export function hashBytes(bytes: Uint8Array, start: number, end: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ bytes[at]!, 0x01000193);
  // Keep 30 bits, so that every build of V8 stores the hash as a small integer and does not allocate.
  return (hash ^ (hash >>> 15)) & 0x3fffffff;
}

/**
 * Gives each byte string an id, in the order they are added. Unlike a Map, it can look up a slice of a buffer
 * without creating a string. Its capacity is fixed, and must be below 2^18 entries.
 */
export class ByteMap {
  /**
   * An open-addressing table. A slot's low 18 bits are the id plus one, and the rest come from the hash. An
   * empty slot is 0.
   */
  private readonly slots: Int32Array;

  /**
   * Key `id` is stored in `keys`, from `offsets[id]` to `offsets[id + 1]`. `size` is the number of keys that
   * the two arrays already hold. The arrays' lengths set the map's capacity.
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

  /** Adds a key and returns its id. The caller must check that the key is absent and that there is room. */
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
