import { reportBase, type RunInfo } from '../../report/common.js';
import type { Cell, TrialPlan, TrialReport, TrialRow, TrialSummary } from '../../report/trial.js';
import { cellId, plannedRuns } from '../../report/trial-helpers.js';
import { sum } from '../../support/numbers.js';
import { findProblems, findWarnings } from './judge.js';
import { completedStrata, isCompleted, pairUp, strataWithFailures, trialFigures } from './pairs.js';
import { estimateReduction, placeAgainst, repeatsToDecide } from './statistics.js';
import { countedRuns, toolFault } from './tool-use.js';

export type TrialResults = Pick<TrialReport, 'runs' | 'pending' | 'stops'>;

/** Computes the figures and the verdict from its arguments alone, so it also works on merged shards. */
export function trialReport(
  run: RunInfo,
  plan: TrialPlan,
  results: TrialResults,
  isDryRun = false,
): TrialReport {
  const { runs, pending } = results;
  const isShard = run.shard !== null && run.shard !== '1/1';
  const scope = isDryRun ? 'dry-run' : isShard ? 'shard' : plan.repeat === 1 ? 'single' : 'whole';
  const cells = pairUp(plan, isDryRun ? [] : runs);
  const planned = isShard ? runs.length + pending.length : plannedRuns(plan);
  const figures = trialFigures(cells, scope);
  const subtotals = (key: keyof Cell) =>
    [...new Set(cells.flatMap((cell) => cell[key] ?? []))].map((id) => {
      const group = cells.filter((cell) => cell[key] === id);
      return { id, ...trialFigures(group, scope) };
    });
  const [bound, { interval }] = [plan.minReductionPercent, figures];
  const isUndecided =
    bound !== null && interval && runs.length >= planned && placeAgainst(interval, bound) === 'across';
  const treatmentFailed = cells.some(({ pairs }) => pairs.some((pair) => !isCompleted(pair.treatment)));
  const costs = runs.flatMap((run) => run.dollars ?? []).sort((a, b) => a - b);
  const summary: TrialSummary = {
    ...figures,
    scope,
    withFailures: treatmentFailed && scope === 'whole' ? estimateReduction(strataWithFailures(cells)) : null,
    toolFault: scope === 'shard' ? undefined : toolFault(plan, countedRuns(cells))?.cause,
    repeatsNeeded: isUndecided ? repeatsToDecide(completedStrata(cells), bound, plan.repeat) : null,
    byTask: subtotals('task'),
    byModel: subtotals('model'),
    plannedRuns: planned,
    finishedRuns: runs.length,
    failedRuns: runs.filter((run) => !isCompleted(run)).length,
    resumedRuns: runs.filter((run) => run.resumed).length,
    spentDollars: costs.length > 0 ? sum(costs) : null,
  };
  const rows = cells.map((cell): TrialRow => {
    const { task, model } = cell;
    return { id: cellId(cell), kind: 'task', task, model, ...trialFigures([cell], scope) };
  });
  const trial = { summary, plan, ...results };
  return {
    ...reportBase('trial', run, findProblems(trial, cells), findWarnings(trial, cells)),
    rows,
    ...trial,
  };
}
