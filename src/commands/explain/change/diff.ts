import type { Diff, Hunk } from '../../../report/explanation.js';
import { clip } from '../../../support/text.js';
import { LONGEST_EXCERPT } from '../cost/breakdown.js';
import { type Segment, tokensIn } from '../cost/segments.js';
import { sharedStart } from './align.js';
import type { Difference } from './differences.js';

const MOST_HUNKS = 5;
const MOST_LINES_A_SIDE = 8;
const LEAD_IN = 40;

/** Makes a hunk of each of the largest differences, the largest first. */
export function diffOf(differences: readonly Difference[]): Diff {
  const costliest = differences
    .map((difference) => ({
      ...difference,
      delta: tokensIn(difference.added) - tokensIn(difference.removed),
    }))
    .sort((a, b) => Math.abs(b.delta) - Math.abs(a.delta))
    .slice(0, MOST_HUNKS);
  return { hunks: costliest.map(hunkOf), omitted: differences.length - costliest.length };
}

function hunkOf({ removed, added, place, delta }: Difference & { delta: number }): Hunk {
  const shown = (side: Segment[], otherSide: Segment[]) =>
    side.slice(0, MOST_LINES_A_SIDE).map(({ text }, index) => excerpt(text, otherSide[index]?.text ?? ''));
  return {
    place,
    delta,
    removed: shown(removed, added),
    added: shown(added, removed),
    omittedRemoved: Math.max(0, removed.length - MOST_LINES_A_SIDE),
    omittedAdded: Math.max(0, added.length - MOST_LINES_A_SIDE),
  };
}

/** Shortens a long line, starting just before the first character that differs from its counterpart. */
function excerpt(line: string, counterpart: string): string {
  if (Math.max(line.length, counterpart.length) <= LONGEST_EXCERPT) return line;
  const from = sharedStart(line, counterpart) - LEAD_IN;
  return clip(from > 0 ? `…${line.slice(from).replace(/^[\udc00-\udfff]/, '')}` : line, LONGEST_EXCERPT);
}
