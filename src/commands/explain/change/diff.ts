import type { Cause, Hunk } from '../../../report/explanation.js';
import { sum } from '../../../support/numbers.js';
import { clip } from '../../../support/text.js';
import { LONGEST_EXCERPT } from '../cost/breakdown.js';
import type { Segment } from '../cost/segments.js';
import { align, type Pair, sharedStart } from './align.js';

const MOST_HUNKS = 5;
const MOST_LINES_A_SIDE = 8;
const LEAD_IN = 40;

interface Gap {
  removed: Segment[];
  added: Segment[];
  delta: number;
}

/** The places that differ, the costliest first. */
export function diffOf(before: readonly Segment[], after: readonly Segment[]): NonNullable<Cause['diff']> {
  const keys = (segments: readonly Segment[]) => segments.map(({ key }) => key);
  const ends: Pair[] = [...align(keys(before), keys(after)), [before.length, after.length]];
  const gaps: Gap[] = [];
  let [left, right] = [0, 0];
  for (const [leftEnd, rightEnd] of ends) {
    if (leftEnd > left || rightEnd > right) {
      const [removed, added] = [before.slice(left, leftEnd), after.slice(right, rightEnd)];
      gaps.push({ removed, added, delta: tokensIn(added) - tokensIn(removed) });
    }
    [left, right] = [leftEnd + 1, rightEnd + 1];
  }
  gaps.sort((a, b) => Math.abs(b.delta) - Math.abs(a.delta));
  return { hunks: gaps.slice(0, MOST_HUNKS).map(hunkOf), omitted: Math.max(0, gaps.length - MOST_HUNKS) };
}

function tokensIn(segments: readonly Segment[]): number {
  return sum(segments.map(({ tokens }) => tokens));
}

function hunkOf({ removed, added, delta }: Gap): Hunk {
  const shown = (side: Segment[], otherSide: Segment[]) =>
    side.slice(0, MOST_LINES_A_SIDE).map(({ text }, index) => excerpt(text, otherSide[index]?.text ?? ''));
  return {
    place: (added[0] ?? removed[0])!.place,
    delta,
    removed: shown(removed, added),
    added: shown(added, removed),
    omittedRemoved: Math.max(0, removed.length - MOST_LINES_A_SIDE),
    omittedAdded: Math.max(0, added.length - MOST_LINES_A_SIDE),
  };
}

/** Of a long line, the part where it leaves its counterpart. */
function excerpt(line: string, counterpart: string): string {
  if (Math.max(line.length, counterpart.length) <= LONGEST_EXCERPT) return line;
  const from = sharedStart(line, counterpart) - LEAD_IN;
  return clip(from > 0 ? `…${line.slice(from).replace(/^[\udc00-\udfff]/, '')}` : line, LONGEST_EXCERPT);
}
