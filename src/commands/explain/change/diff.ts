import { diffArrays } from 'diff';
import type { Diff } from '../../../report/explanation.js';
import { groupBy, tally } from '../../../support/collections.js';
import { hashJson } from '../../../support/hash.js';
import { toPointer } from '../../../support/json.js';
import { clip } from '../../../support/text.js';
import { LONGEST_EXCERPT } from '../cost/breakdown.js';
import { LONGEST_PLACE, type Segment, tokensIn } from '../cost/segments.js';

const MOST_HUNKS = 5;
const MOST_LINES_A_SIDE = 8;
const LEAD_IN = 40;
/** An exact diff costs about edits × items. Limiting both keeps it fast without a timeout. */
const MOST_EDITS = 400;
const MOST_COMPARISONS = 20_000_000;

/** Makes a hunk of each of the largest differences, the largest first. */
export function buildDiff(differences: readonly Difference[]): Diff {
  const cost = ({ removed, added }: Difference) => tokensIn(added) - tokensIn(removed);
  const show = (side: Segment[], otherSide: Segment[]) =>
    side.slice(0, MOST_LINES_A_SIDE).map(({ text }, index) => excerpt(text, otherSide[index]?.text ?? ''));
  const hunks = differences
    .map((difference) => ({ ...difference, delta: cost(difference) }))
    .sort((a, b) => Math.abs(b.delta) - Math.abs(a.delta))
    .slice(0, MOST_HUNKS)
    .map(({ place, delta, removed, added }) => ({
      place,
      delta,
      removed: show(removed, added),
      added: show(added, removed),
      omittedRemoved: Math.max(0, removed.length - MOST_LINES_A_SIDE),
      omittedAdded: Math.max(0, added.length - MOST_LINES_A_SIDE),
    }));
  return { hunks, omitted: differences.length - hunks.length };
}

/** Shortens a long line, starting just before the first character that differs from its counterpart. */
function excerpt(line: string, counterpart: string): string {
  if (Math.max(line.length, counterpart.length) <= LONGEST_EXCERPT) return line;
  const from = sharedStart(line, counterpart) - LEAD_IN;
  return clip(from > 0 ? `…${line.slice(from).replace(/^[\udc00-\udfff]/, '')}` : line, LONGEST_EXCERPT);
}

/** One place where two texts differ. */
export interface Difference {
  removed: Segment[];
  added: Segment[];
  place: string;
}

/** Finds the places that differ, in order. In JSON, each lies inside the field that its `place` names. */
export function findDifferences(before: readonly Segment[], after: readonly Segment[]): Difference[] {
  const matches = align(before.map(identify), after.map(identify));
  const ends: Pair[] = [...matches, [before.length, after.length]];
  let [left, right] = [0, 0];
  return ends.flatMap(([leftEnd, rightEnd]) => {
    const [removed, added] = [before.slice(left, leftEnd), after.slice(right, rightEnd)];
    [left, right] = [leftEnd + 1, rightEnd + 1];
    return removed.length + added.length > 0 ? splitByField(removed, added, 0) : [];
  });
}

/**
 * The text by which segments are matched. It includes the parent field's name, so that the `"type":"string"`
 * of one property does not match that of another.
 */
function identify({ key, path }: Segment): string {
  const parent = path.length > 2 ? path.at(-2) : undefined;
  return typeof parent === 'string' ? `${parent}\n${key}` : key;
}

/**
 * Splits one stretch of removed and added segments into a difference for each JSON field. The paths of all
 * the segments start with the same `depth` keys.
 */
function splitByField(removed: Segment[], added: Segment[], depth: number): Difference[] {
  const segments = [...added, ...removed];
  const isOneSided = removed.length === 0 || added.length === 0;
  // At depth 0, stop if every path is empty, which means plain text. Deeper, stop if any path ends here,
  // because that segment belongs to the field being split and not to one of its children.
  const endsHere = ({ path }: Segment) => path.length === depth;
  if (depth === 0 ? segments.every(endsHere) : segments.some(endsHere))
    return [{ removed, added, place: namePlace(segments, depth) }];

  const byChild = (side: Segment[]) => groupBy(side, ({ path }) => path[depth]);
  const [oldChildren, newChildren] = [byChild(removed), byChild(added)];
  const [oldKeys, newKeys] = [[...oldChildren.keys()], [...newChildren.keys()]];
  const [oldGroups, newGroups] = [[...oldChildren.values()], [...newChildren.values()]];
  const isList = segments.every(({ path }) => typeof path[depth] === 'number');
  // List items that were added or removed together make one difference, named after the first item.
  if (isList && isOneSided)
    return [{ removed, added, place: nameCommonPlace(newGroups[0] ?? oldGroups[0]!) }];
  if (isList) {
    // Indexes shift when items come and go, so items are paired by their order.
    const paired = Math.min(oldGroups.length, newGroups.length);
    const [oldRest, newRest] = [oldGroups.slice(paired).flat(), newGroups.slice(paired).flat()];
    return [
      ...oldGroups.slice(0, paired).flatMap((group, at) => splitByField(group, newGroups[at]!, depth + 1)),
      ...(oldRest.length + newRest.length > 0 ? splitByField(oldRest, newRest, depth) : []),
    ];
  }
  const isReplaced = oldKeys.length === 1 && newKeys.length === 1 && oldKeys[0] !== newKeys[0];
  if (isReplaced) return [{ removed, added, place: nameCommonPlace(added) }];
  return [...new Set([...newKeys, ...oldKeys])].flatMap((key) =>
    splitByField(oldChildren.get(key) ?? [], newChildren.get(key) ?? [], key === undefined ? 0 : depth + 1),
  );
}

function nameCommonPlace(segments: readonly Segment[]): string {
  const first = segments[0]!.path;
  const depth = first.findIndex((pathKey, at) => segments.some(({ path }) => path[at] !== pathKey));
  return namePlace(segments, depth === -1 ? first.length : depth);
}

/**
 * Names the field at `depth` by its pointer. Plain text, a single value and a whole document use the place of
 * their first segment instead, since that can include a line number.
 */
function namePlace(segments: readonly Segment[], depth: number): string {
  const { place, call, path } = segments[0]!;
  return path.length === depth || depth <= 1
    ? place
    : call + clip(toPointer(path.slice(1, depth)), LONGEST_PLACE);
}

/** The indexes of two matching items, one in each list. */
export type Pair = [before: number, after: number];

/** Pairs up the items that two lists have in common, in order. */
export function align(before: readonly string[], after: readonly string[]): Pair[] {
  const affordable = Math.floor(MOST_COMPARISONS / (before.length + after.length + 1));
  const changes = diffArrays([...before], [...after], { maxEditLength: Math.min(MOST_EDITS, affordable) });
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

/** Hashes the sets of added and removed words, so that the text around them does not matter. */
export function hashWords(differences: readonly Difference[]): string {
  const countWords = (segments: Segment[]) =>
    tally(segments.flatMap(({ key }) => key.match(/[\p{L}\p{N}]+|\s+|./gu) ?? []));
  const edits = differences.map(({ removed, added }) => {
    const [before, after] = [countWords(removed), countWords(added)];
    const surplus = (words: Map<string, number>, others: Map<string, number>) =>
      [...words].flatMap(([word, uses]) => (uses > (others.get(word) ?? 0) ? [word] : [])).sort();
    const edit = [surplus(before, after), surplus(after, before)];
    // If words were only reordered, both sets are empty, so the new text itself is hashed.
    return JSON.stringify(edit.flat().length > 0 ? edit : added.map(({ key }) => key));
  });
  return hashJson([...new Set(edits)].sort());
}
