import { isDeepStrictEqual } from 'node:util';
import type { TrialPlan, TrialReport } from '../../report/trial.js';
import { cellKey, slotKey, slotName } from '../../report/trial-slots.js';
import { InputError } from '../../support/errors.js';
import { parseShard } from '../../support/shard.js';
import { trialReport } from '../trial/report.js';
import { shardOfPair } from '../trial/schedule.js';

/**
 * Merges the reports of a trial's shards. The caller has checked that all shards are present, and share a
 * commit and a config. The figures and the verdict are computed again from the shards' runs.
 */
export function mergeTrialShards(shards: TrialReport[]): TrialReport {
  const { run, plan } = shards[0]!;
  const seen = new Set<string>();
  for (const shard of shards) requireSameTrial(shard, plan, seen);
  return trialReport({ ...run, shard: null }, plan, {
    runs: shards.flatMap((shard) => shard.runs),
    pending: shards.flatMap((shard) => shard.pending),
    stops: shards.flatMap((shard) => shard.stops),
  });
}

function requireSameTrial(report: TrialReport, plan: TrialPlan, seen: Set<string>): void {
  const name = report.run.shard ?? '1/1';
  const refuse = (fault: string) => {
    throw new InputError(`The report of shard ${name} ${fault}. Run that shard again.`);
  };
  if (report.summary.scope === 'dry-run') refuse('is of a dry run');
  if (!isDeepStrictEqual(report.plan, plan))
    refuse("is of another trial: its tasks, inputs or variables differ from the first shard's");
  const cellIndexes = new Map(plan.cells.map((cell, index) => [cellKey(cell), index]));
  if (cellIndexes.size < plan.cells.length) refuse('lists a task twice');

  const { index, of } = parseShard(name);
  for (const run of report.runs) {
    const cell = cellIndexes.get(cellKey(run));
    if (cell === undefined || run.repeat > plan.repeat || shardOfPair(plan, cell, run.repeat, of) !== index)
      refuse(`holds ${slotName(run)}, which is not one of its runs`);
    if (seen.has(slotKey(run))) refuse(`holds ${slotName(run)} twice`);
    seen.add(slotKey(run));
  }
}
