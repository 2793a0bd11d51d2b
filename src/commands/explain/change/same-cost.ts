import type { Reply } from '../../../model/reply.js';
import { kindOf } from '../../../model/row.js';
import { CHANNELS, type Explanation } from '../../../report/explanation.js';
import { parseJson } from '../../../support/json.js';
import { splitIntoSegments } from '../cost/segments.js';
import type { Counters } from '../counters.js';
import { type Payload, textsOf } from '../payload.js';
import type { ChangedPayloads } from './causes.js';
import { buildDiff, findDifferences } from './diff.js';

interface Side {
  replies: readonly Reply[];
  payloads: readonly Payload[];
}

/**
 * Diffs the first channel whose text changed while its figure stayed the same. If there is none, it diffs the
 * fields of a definition that no figure counts.
 */
export function sameCostDiff(
  { kind, moved }: Pick<ChangedPayloads, 'kind' | 'moved'>,
  before: Side,
  after: Side,
  { tokenizer, encoding }: Counters,
): Explanation['sameCost'] {
  const unmoved = CHANNELS.filter((channel) => !moved.some(({ figure }) => figure === channel));
  const pairs = unmoved.map((channel) => [before, after].map(({ payloads }) => textsOf(payloads, channel)));
  if (kindOf({ kind }).form === 'definition')
    pairs.push([before, after].map((side) => [uncountedJson(side, moved.length > 0)]));

  const [was, is] = pairs.find(([a, b]) => JSON.stringify(a) !== JSON.stringify(b)) ?? [];
  if (!was || !is) return undefined;
  const differences = findDifferences(splitIntoSegments(was, tokenizer), splitIntoSegments(is, tokenizer));
  const { hunks, omitted } = buildDiff(differences);
  // The figure did not move, so the hunks show no cost. With several steps they keep their deltas, since
  // tokens can move from one step to another.
  const shown = was.length > 1 ? hunks : hunks.map((hunk) => ({ ...hunk, delta: 0 }));
  return hunks.length > 0 ? { hunks: shown, omitted, encoding } : undefined;
}

/** The definition as JSON. If a figure moved, its `Cause` shows the counted fields, so they are left out. */
function uncountedJson({ replies: [reply], payloads: [payload] }: Side, hasCause: boolean): string {
  const counted = hasCause ? ['outputSchema', ...Object.keys(parseJson(payload!.text) as object)] : [];
  const uncounted = Object.entries(reply!.result).filter(([key]) => !counted.includes(key));
  return JSON.stringify(Object.fromEntries(uncounted));
}
