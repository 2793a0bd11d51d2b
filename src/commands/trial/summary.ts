import type { Cell, TrialPlan, TrialRow, TrialRun, TrialSummary } from '../../report/trial.js';
import { cellId } from '../../report/trial-slots.js';
import { sum } from '../../support/numbers.js';
import { isCompleted, type PairedCell, strataWithFailures, tokenStrata, trialFigures } from './pairs.js';
import { estimateReduction, placeAgainst, repeatsToDecide } from './statistics/reduction.js';
import { countedRuns, toolFault } from './tool-use.js';

export interface PairedTrial {
  plan: TrialPlan;
  scope: TrialSummary['scope'];
  cells: PairedCell[];
  runs: readonly TrialRun[];
  plannedRuns: number;
}

export function rowsOf(trial: PairedTrial): TrialRow[] {
  return trial.cells.map((cell) => ({
    id: cellId(cell),
    kind: 'task',
    task: cell.task,
    model: cell.model,
    ...figuresIn(trial, [cell]),
  }));
}

export function summaryOf(trial: PairedTrial): TrialSummary {
  const { plan, scope, cells, runs, plannedRuns } = trial;
  const figures = figuresIn(trial, cells);
  const treatmentFailed = cells.some(({ pairs }) => pairs.some((pair) => !isCompleted(pair.treatment)));
  const costs = runs.flatMap((run) => run.dollars ?? []).sort((a, b) => a - b);
  return {
    ...figures,
    scope,
    withFailures: treatmentFailed && scope === 'whole' ? estimateReduction(strataWithFailures(cells)) : null,
    toolFault: scope === 'shard' ? undefined : toolFault(plan, countedRuns(cells))?.cause,
    repeatsNeeded: repeatsNeeded(trial, figures.interval),
    byTask: groupedBy(trial, 'task'),
    byModel: groupedBy(trial, 'model'),
    plannedRuns,
    finishedRuns: runs.length,
    failedRuns: runs.filter((run) => !isCompleted(run)).length,
    resumedRuns: runs.filter((run) => run.resumed).length,
    spentDollars: costs.length > 0 ? sum(costs) : null,
  };
}

/**
 * Returns the figures for `cells`. Intervals are kept only for the scope `whole` (all shards, and more than
 * one repeat), so that nobody judges a trial by one shard.
 */
function figuresIn({ scope }: PairedTrial, cells: readonly PairedCell[]) {
  const figures = trialFigures(cells);
  if (scope === 'whole') return figures;
  const withoutCached = { pctReduction: figures.withoutCached!.pctReduction, interval: null };
  return { ...figures, interval: null, withoutCached };
}

function groupedBy(trial: PairedTrial, key: keyof Cell): TrialSummary['byTask'] {
  const ids = new Set(trial.cells.flatMap((cell) => cell[key] ?? []));
  return [...ids].map((id) => {
    const cells = trial.cells.filter((cell) => cell[key] === id);
    return { id, ...figuresIn(trial, cells) };
  });
}

function repeatsNeeded({ plan, cells, runs, plannedRuns }: PairedTrial, interval: TrialSummary['interval']) {
  const bound = plan.minReductionPercent;
  if (bound === null || !interval || runs.length < plannedRuns) return null;
  return placeAgainst(interval, bound) === 'across'
    ? repeatsToDecide(tokenStrata(cells), bound, plan.repeat)
    : null;
}
