import type { Call } from './call.js';

const FIRST_CAPACITY = 1 << 12;

/**
 * Remembers calls by a 63-bit fingerprint, in 8 bytes a slot: a `Set` of their keys would be most of the memory
 * used. Among a million calls, two share a fingerprint about once in twenty million ledgers.
 */
export class SeenCalls {
  /** Open addressing, two words a slot. The second word is odd in a slot that is taken. */
  private slots = new Int32Array(2 * FIRST_CAPACITY);
  private size = 0;

  /** Whether this is the first row of its call. */
  add(call: Call): boolean {
    const [first, second] = fingerprint(identityOf(call));
    if (!this.insert(first, second | 1)) return false;
    if (++this.size * 4 > this.slots.length) this.grow();
    return true;
  }

  private insert(first: number, second: number): boolean {
    const { slots } = this;
    const mask = slots.length - 1;
    let at = (first << 1) & mask;
    for (; slots[at + 1] !== 0; at = (at + 2) & mask)
      if (slots[at] === first && slots[at + 1] === second) return false;
    slots[at] = first;
    slots[at + 1] = second;
    return true;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(2 * old.length);
    for (let at = 0; at < old.length; at += 2) if (old[at + 1] !== 0) this.insert(old[at]!, old[at + 1]!);
  }
}

/** The path and route go with an id too, since some recorders number their calls afresh in each session. */
function identityOf({ id, ts, path, route, tool, lines, full, returned, failed, partial }: Call): string {
  return (id ? [id, path, route] : [ts, path, route, tool, lines, full, returned, failed, partial]).join(
    '\0',
  );
}

/** Two independent multiply-and-shift hashes. */
function fingerprint(text: string): [number, number] {
  let [first, second] = [0x243f6a88, 0x13198a2e];
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    first = Math.imul(first ^ unit, 0x9e3779b1);
    first ^= first >>> 15;
    second = Math.imul(second ^ unit, 0x85ebca77);
    second ^= second >>> 13;
  }
  return [first, second];
}
