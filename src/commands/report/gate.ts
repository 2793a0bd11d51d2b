import { summarise } from '../../engine/compare/rows.js';
import { judgeShardsTogether } from '../../engine/compare/tolerance.js';
import { rowKeyOf } from '../../model/row.js';
import { runWarning } from '../../report/common.js';
import { byImportance } from '../../report/explanation.js';
import type { GateReport, Row } from '../../report/gate.js';
import { InputError } from '../../support/errors.js';
import { sum } from '../../support/numbers.js';
import { quote } from '../../support/text.js';
import { byKindAndId } from '../history/totals.js';
import { mergedBase, requireSame } from './parts.js';
import type { SavedReport } from './read.js';

const MIXED_BASES = runWarning(
  'unreadable-base',
  'Some shards could read the base and others could not, so the table mixes the two comparisons.',
);

/**
 * Merges the shards of a gate report. Only the tolerance is judged again: the first shard has already checked
 * coverage and stale entries for the whole config.
 */
export function mergeGateShards(saved: readonly SavedReport<GateReport>[]): GateReport {
  requireSame(saved, 'tokenizers', ({ summary }) => summary.tokenizer);
  requireSame(saved, 'counting rules', ({ counting }) => counting ?? 1);
  requireSame(saved, 'bases', ({ base }) => base?.ref ?? null);
  requireSame(saved, 'base commits', ({ base }) => (base?.state === 'unreadable' ? undefined : base?.commit));

  const shards = saved.map(({ report }) => report);
  const first = shards[0]!;
  const rows = withoutRepeats(shards.flatMap((shard) => shard.rows));
  if (shards.length > 1) rows.sort(byKindAndId);
  const unreadable = shards.filter(({ base }) => base?.state === 'unreadable');
  const tolerance = addUpTolerance(shards);
  // A shard that was over the tolerance by itself has already said so.
  const isReported = shards.some(({ tolerance: own }) => own && own.used > own.limit);
  const excess = tolerance && !isReported ? judgeShardsTogether(tolerance) : [];
  const baseFields = mergedBase(first.command, shards, excess);
  if (unreadable.length > 0 && unreadable.length < shards.length) baseFields.warnings.push(MIXED_BASES);
  const joined = <Item>(lists: (Item[] | undefined)[]) =>
    lists.some(Boolean) ? lists.flatMap((list) => list ?? []) : undefined;
  return {
    ...first,
    ...baseFields,
    tolerance,
    rows,
    summary: summarise(rows, first.summary.tokenizer),
    base: (unreadable[0] ?? first).base,
    fixtures: Object.fromEntries(shards.flatMap(({ fixtures }) => Object.entries(fixtures))),
    snapshots: mergedSnapshots(shards),
    approvedBy: shards.find(({ approvedBy }) => approvedBy)?.approvedBy,
    explanations: joined(shards.map(({ explanations }) => explanations))?.sort(byImportance),
    replies: joined(shards.map(({ replies }) => replies)),
  };
}

function addUpTolerance(shards: readonly GateReport[]): GateReport['tolerance'] {
  const parts = shards.flatMap(({ tolerance }) => tolerance ?? []);
  const earlier = parts.flatMap((part) => part.earlier ?? []);
  if (!parts[0]) return undefined;
  const used = sum(parts.map((part) => part.used));
  return { limit: parts[0].limit, used, earlier: earlier.length === parts.length ? sum(earlier) : undefined };
}

/**
 * Removes duplicate rows. A duplicate is allowed only for a tool that appears during a scenario, because
 * several shards can see that tool. Any other duplicate is an error.
 */
function withoutRepeats(rows: readonly Row[]): Row[] {
  const byKey = new Map<string, Row>();
  for (const row of rows) {
    const other = byKey.get(rowKeyOf(row));
    if (other && (other.recorded?.after ?? row.recorded?.after) === undefined)
      throw new InputError(`The reports hold ${quote(row.id)} twice. Merge only the parts of one run.`);
    if (!other || other.status === 'removed') byKey.set(rowKeyOf(row), row);
  }
  return [...byKey.values()];
}

/** Two shards can list the same file. If one writes it and the other removes it, the write wins. */
function mergedSnapshots(shards: readonly GateReport[]): GateReport['snapshots'] {
  const changed = shards.flatMap(({ snapshots }) => snapshots?.changed ?? []);
  const removalsFirst = changed.toSorted((a, b) => Number(b.text === null) - Number(a.text === null));
  const byName = new Map(removalsFirst.map((file) => [file.name, file]));
  const { snapshots } = shards[0]!;
  return snapshots && { ...snapshots, changed: [...byName.values()] };
}
