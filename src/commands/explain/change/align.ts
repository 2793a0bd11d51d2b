import { diffArrays } from 'diff';
import { tally } from '../tally.js';

/** The indexes of two matching items, one in each list. */
export type Pair = [before: number, after: number];

/**
 * An exact diff costs about edits × items. Limiting the edits, and that product, keeps it fast without a
 * timeout.
 */
const MOST_EDITS = 400;
const MOST_COMPARISONS = 20_000_000;

/** Pairs up the items that two lists have in common, in order. */
export function align(before: readonly string[], after: readonly string[]): Pair[] {
  const maxEditLength = Math.min(
    MOST_EDITS,
    Math.floor(MOST_COMPARISONS / (before.length + after.length + 1)),
  );
  const changes = diffArrays([...before], [...after], { maxEditLength });
  if (!changes) return alignInOnePass(before, after);
  const pairs: Pair[] = [];
  let [left, right] = [0, 0];
  for (const { added, removed, count } of changes) {
    if (added) right += count;
    else if (removed) left += count;
    else for (let step = 0; step < count; step++) pairs.push([left++, right++]);
  }
  return pairs;
}

/**
 * A fast diff for lists with too many edits. It is valid, but not always the shortest. An item is in surplus if
 * its list has more copies of it left than the other list has. At a mismatch, the `after` item is skipped if it
 * is in surplus and the `before` item is not. Otherwise the `before` item is skipped.
 */
function alignInOnePass(before: readonly string[], after: readonly string[]): Pair[] {
  const surplus = tally(before);
  const adjust = (item: string, by: number) => surplus.set(item, (surplus.get(item) ?? 0) + by);
  for (const item of after) adjust(item, -1);
  const pairs: Pair[] = [];
  for (let left = 0, right = 0; left < before.length && right < after.length;) {
    const [was, is] = [before[left]!, after[right]!];
    if (was === is) pairs.push([left++, right++]);
    else if (surplus.get(was)! <= 0 && surplus.get(is)! < 0) adjust(after[right++]!, 1);
    else adjust(before[left++]!, -1);
  }
  return pairs;
}

/** The length of the common prefix of two texts. It never ends inside a surrogate pair. */
export function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return /[\ud800-\udbff]/.test(a.charAt(length - 1)) ? length - 1 : length;
}

/** The length of the common suffix of two texts. It never starts inside a surrogate pair. */
export function sharedEnd(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[a.length - 1 - length] === b[b.length - 1 - length]) length++;
  return /[\udc00-\udfff]/.test(a.charAt(a.length - length)) ? length - 1 : length;
}
