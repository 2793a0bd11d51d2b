import { ABSENT, type ByteMap, hashBytes } from './byte-map.js';
import { MAX_TOKEN_BYTES } from './ranks.js';

/** Above every rank. */
const NO_MERGE = 1 << 20;
const INITIAL_LEAVES = 2048;

/** Byte-pair merging: joins the two neighbours that make the lowest rank, leftmost first, until none can. */
export class Merger {
  /** After a merge, the size of the token that starts at each offset from the merge's start. */
  sizes = new Uint8Array(INITIAL_LEAVES + 1);
  private sizesBefore = new Uint8Array(INITIAL_LEAVES + 1);
  /** A binary tree of minima. Leaf `i` is the rank that the token at `i` makes with the next one. */
  private tree = new Int32Array(2 * INITIAL_LEAVES);

  constructor(private readonly ranks: ByteMap) {}

  /** Returns the number of tokens, in O(n log n). */
  merge(bytes: Uint8Array, start: number, end: number): number {
    const length = end - start;
    const leaves = 1 << (32 - Math.clz32(length - 1));
    this.reset(bytes, start, length, leaves);
    const { sizes, sizesBefore, tree } = this;
    let tokens = length;
    for (; tree[1] !== NO_MERGE; tokens--) {
      const left = lowestLeaf(tree, leaves) - leaves;
      const right = left + sizes[left]!;
      const next = right + sizes[right]!;
      const previous = left - sizesBefore[left]!;
      sizes[left] = sizesBefore[next] = next - left;
      const withNext = next < length ? this.rank(bytes, start + left, start + next + sizes[next]!) : NO_MERGE;
      setLeaf(tree, leaves + right, NO_MERGE);
      setLeaf(tree, leaves + left, withNext);
      if (left > 0) setLeaf(tree, leaves + previous, this.rank(bytes, start + previous, start + next));
    }
    return tokens;
  }

  /** Makes every byte a token of its own. */
  private reset(bytes: Uint8Array, start: number, length: number, leaves: number): void {
    if (this.sizes.length <= leaves) this.grow(leaves);
    const { sizes, sizesBefore, tree } = this;
    for (let at = 0; at < leaves; at++) {
      sizes[at] = sizesBefore[at] = 1;
      tree[leaves + at] = at + 1 < length ? this.rank(bytes, start + at, start + at + 2) : NO_MERGE;
    }
    for (let node = leaves - 1; node > 0; node--) tree[node] = Math.min(tree[2 * node]!, tree[2 * node + 1]!);
  }

  private grow(leaves: number): void {
    this.sizes = new Uint8Array(leaves + 1);
    this.sizesBefore = new Uint8Array(leaves + 1);
    this.tree = new Int32Array(2 * leaves);
  }

  private rank(bytes: Uint8Array, start: number, end: number): number {
    if (end - start > MAX_TOKEN_BYTES) return NO_MERGE;
    const rank = this.ranks.find(bytes, start, end, hashBytes(bytes, start, end));
    return rank === ABSENT ? NO_MERGE : rank;
  }
}

function lowestLeaf(tree: Int32Array, leaves: number): number {
  const lowest = tree[1];
  let node = 1;
  while (node < leaves) node = tree[2 * node] === lowest ? 2 * node : 2 * node + 1;
  return node;
}

function setLeaf(tree: Int32Array, leaf: number, rank: number): void {
  let lowest = rank;
  for (let node = leaf; node > 0 && tree[node] !== lowest; node >>= 1) {
    tree[node] = lowest;
    lowest = Math.min(lowest, tree[node ^ 1]!);
  }
}
