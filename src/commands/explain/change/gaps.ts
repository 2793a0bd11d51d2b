import type { KeyPath } from '../../../support/json.js';
import { pointerOf, type Segment } from '../cost/segments.js';
import { align, type Pair } from './align.js';

/** One place where two texts differ. */
export interface Gap {
  removed: Segment[];
  added: Segment[];
  place: string;
}

type Step = KeyPath[number];

/** The places that differ, in order. In JSON each lies within the field that its `place` names. */
export function gapsBetween(before: readonly Segment[], after: readonly Segment[]): Gap[] {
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

/** The parent's name keeps the `"type":"string"` of one property from matching that of the next. */
function identityOf({ key, path }: Segment): string {
  const parent = path.length > 2 ? path.at(-2) : undefined;
  return typeof parent === 'string' ? `${parent}\n${key}` : key;
}

/** All of the segments have the first `depth` steps of their paths in common. */
function splitByField(removed: Segment[], added: Segment[], depth: number): Gap[] {
  const segments = [...added, ...removed];
  const isOneSided = removed.length === 0 || added.length === 0;
  // At depth 0 a segment without a further step is prose. Deeper down it is the field itself.
  const endsHere = ({ path }: Segment) => path.length === depth;
  if (depth === 0 ? segments.every(endsHere) : segments.some(endsHere))
    return [{ removed, added, place: placeOf(segments, depth) }];

  const [oldChildren, newChildren] = [childrenOf(removed, depth), childrenOf(added, depth)];
  const [oldSteps, newSteps] = [[...oldChildren.keys()], [...newChildren.keys()]];
  const [oldGroups, newGroups] = [[...oldChildren.values()], [...newChildren.values()]];
  const isList = segments.every(({ path }) => typeof path[depth] === 'number');
  // Items that were added or removed together stay together, under the first one's name.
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
  const isReplaced = oldSteps.length === 1 && newSteps.length === 1 && oldSteps[0] !== newSteps[0];
  if (isReplaced) return [{ removed, added, place: commonPlaceOf(added) }];
  return [...new Set([...newSteps, ...oldSteps])].flatMap((step) =>
    splitByField(
      oldChildren.get(step) ?? [],
      newChildren.get(step) ?? [],
      step === undefined ? 0 : depth + 1,
    ),
  );
}

function childrenOf(segments: readonly Segment[], depth: number): Map<Step | undefined, Segment[]> {
  const children = new Map<Step | undefined, Segment[]>();
  for (const segment of segments) {
    const step = segment.path[depth];
    if (!children.has(step)) children.set(step, []);
    children.get(step)!.push(segment);
  }
  return children;
}

function commonPlaceOf(segments: readonly Segment[]): string {
  const first = segments[0]!.path;
  const depth = first.findIndex((step, at) => segments.some(({ path }) => path[at] !== step));
  return placeOf(segments, depth === -1 ? first.length : depth);
}

/** A line, a leaf and a whole document are named by their first segment, which may also give a line. */
function placeOf(segments: readonly Segment[], depth: number): string {
  const { place, call, path } = segments[0]!;
  return path.length === depth || depth <= 1 ? place : call + pointerOf(path.slice(0, depth));
}
