import { isDeepStrictEqual } from 'node:util';
import type { TrialReport } from '../../report/trial.js';
import { cellKey, slotKey, slotName } from '../../report/trial-helpers.js';
import { InputError } from '../../support/errors.js';
import { parseShard } from '../../support/shard.js';
import { trialReport } from '../trial/report.js';
import { assignShard } from '../trial/schedule.js';

/**
 * Merges the reports of a trial's shards. The caller has checked that all shards are present, and share a
 * commit and a config. The figures and the verdict are computed again from the shards' runs.
 */
export function mergeTrialShards(shards: TrialReport[]): TrialReport {
  const { run, plan } = shards[0]!;
  const cellIndexes = new Map(plan.cells.map((cell, index) => [cellKey(cell), index]));
  const seen = new Set<string>();
  for (const report of shards) {
    const name = report.run.shard ?? '1/1';
    const refuse = (fault: string) =>
      new InputError(`The report of shard ${name} ${fault}. Run that shard again.`);
    if (report.summary.scope === 'dry-run') throw refuse('is of a dry run');
    if (!isDeepStrictEqual(report.plan, plan))
      throw refuse("is of another trial: its tasks, inputs or variables differ from the first shard's");
    if (cellIndexes.size < plan.cells.length) throw refuse('lists a task twice');

    const { index, of } = parseShard(name);
    for (const slot of report.runs) {
      const cell = cellIndexes.get(cellKey(slot));
      if (
        cell === undefined ||
        slot.repeat > plan.repeat ||
        assignShard(plan, cell, slot.repeat, of) !== index
      )
        throw refuse(`holds ${slotName(slot)}, which is not one of its runs`);
      if (seen.has(slotKey(slot))) throw refuse(`holds ${slotName(slot)} twice`);
      seen.add(slotKey(slot));
    }
  }
  return trialReport({ ...run, shard: null }, plan, {
    runs: shards.flatMap((shard) => shard.runs),
    pending: shards.flatMap((shard) => shard.pending),
    stops: shards.flatMap((shard) => shard.stops),
  });
}
