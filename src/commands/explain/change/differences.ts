import type { KeyPath } from '../../../support/json.js';
import { pointerOf, type Segment } from '../cost/segments.js';
import { align, type Pair } from './align.js';

/** One place where two texts differ. */
export interface Difference {
  removed: Segment[];
  added: Segment[];
  place: string;
}

type PathKey = KeyPath[number];

/**
 * Finds the places that differ, in order. In JSON, each difference lies inside the field that `place` names.
 */
export function differencesBetween(before: readonly Segment[], after: readonly Segment[]): Difference[] {
  const ends: Pair[] = [
    ...align(before.map(identityOf), after.map(identityOf)),
    [before.length, after.length],
  ];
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
function identityOf({ key, path }: Segment): string {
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
    return [{ removed, added, place: placeOf(segments, depth) }];

  const [oldChildren, newChildren] = [childrenOf(removed, depth), childrenOf(added, depth)];
  const [oldKeys, newKeys] = [[...oldChildren.keys()], [...newChildren.keys()]];
  const [oldGroups, newGroups] = [[...oldChildren.values()], [...newChildren.values()]];
  const isList = segments.every(({ path }) => typeof path[depth] === 'number');
  // List items that were added or removed together make one difference, named after the first item.
  if (isList && isOneSided) return [{ removed, added, place: commonPlaceOf(newGroups[0] ?? oldGroups[0]!) }];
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
  if (isReplaced) return [{ removed, added, place: commonPlaceOf(added) }];
  return [...new Set([...newKeys, ...oldKeys])].flatMap((pathKey) =>
    splitByField(
      oldChildren.get(pathKey) ?? [],
      newChildren.get(pathKey) ?? [],
      pathKey === undefined ? 0 : depth + 1,
    ),
  );
}

function childrenOf(segments: readonly Segment[], depth: number): Map<PathKey | undefined, Segment[]> {
  const children = new Map<PathKey | undefined, Segment[]>();
  for (const segment of segments) {
    const pathKey = segment.path[depth];
    if (!children.has(pathKey)) children.set(pathKey, []);
    children.get(pathKey)!.push(segment);
  }
  return children;
}

function commonPlaceOf(segments: readonly Segment[]): string {
  const first = segments[0]!.path;
  const depth = first.findIndex((pathKey, at) => segments.some(({ path }) => path[at] !== pathKey));
  return placeOf(segments, depth === -1 ? first.length : depth);
}

/**
 * Names the field at `depth` by its pointer. Plain text, a single value and a whole document use the place of
 * their first segment instead, since that can include a line number.
 */
function placeOf(segments: readonly Segment[], depth: number): string {
  const { place, call, path } = segments[0]!;
  return path.length === depth || depth <= 1 ? place : call + pointerOf(path.slice(0, depth));
}
