import { summarise } from '../../engine/compare/summary.js';
import { ROW_KIND_NAMES, rowKeyOf } from '../../model/row.js';
import { runWarning } from '../../report/common.js';
import type { Explanation } from '../../report/explanation.js';
import type { GateReport, Row } from '../../report/gate.js';
import { InputError } from '../../support/errors.js';
import { byCodeUnit, quote } from '../../support/text.js';
import { mergedBase } from './notices.js';
import type { SavedReport } from './read.js';
import { requireSame } from './set.js';

const MIXED_BASES = runWarning(
  'unreadable-base',
  'Some shards could read the base and others could not, so the table mixes the two comparisons.',
);

/** The first shard has judged coverage and stale entries for the whole config, so the parts only add up. */
export function mergeGateShards(saved: readonly SavedReport<GateReport>[]): GateReport {
  requireSame(saved, 'tokenizers', ({ summary }) => summary.tokenizer);
  requireSame(saved, 'bases', ({ base }) => base?.ref ?? null);
  requireSame(saved, 'base commits', ({ base }) => (base?.state === 'unreadable' ? undefined : base?.commit));

  const shards = saved.map(({ report }) => report);
  const first = shards[0]!;
  const rows = shards.flatMap((shard) => shard.rows);
  refuseRepeats(rows);
  if (shards.length > 1) rows.sort(byKindAndId);
  const unreadable = shards.filter(({ base }) => base?.state === 'unreadable');
  const opening = mergedBase(first.command, shards);
  if (unreadable.length > 0 && unreadable.length < shards.length) opening.warnings.push(MIXED_BASES);
  const joined = <Item>(lists: (Item[] | undefined)[]) =>
    lists.some(Boolean) ? lists.flatMap((list) => list ?? []) : undefined;
  return {
    ...first,
    ...opening,
    rows,
    summary: summarise(rows, first.summary.tokenizer),
    base: (unreadable[0] ?? first).base,
    fixtures: Object.fromEntries(shards.flatMap(({ fixtures }) => Object.entries(fixtures))),
    approvedBy: shards.find(({ approvedBy }) => approvedBy)?.approvedBy,
    explanations: joined(shards.map(({ explanations }) => explanations))?.sort(
      (a, b) => sizeOf(b) - sizeOf(a),
    ),
    replies: joined(shards.map(({ replies }) => replies)),
  };
}

function refuseRepeats(rows: readonly Row[]): void {
  const seen = new Set<string>();
  const repeated = rows.find((row) => seen.size === seen.add(rowKeyOf(row)).size);
  if (repeated)
    throw new InputError(`The reports hold ${quote(repeated.id)} twice. Merge only the parts of one run.`);
}

function sizeOf({ causes }: Explanation): number {
  return Math.max(0, ...causes.map(({ delta }) => Math.abs(delta)));
}

function byKindAndId(a: Row, b: Row): number {
  return ROW_KIND_NAMES.indexOf(a.kind) - ROW_KIND_NAMES.indexOf(b.kind) || byCodeUnit(a.id, b.id);
}
