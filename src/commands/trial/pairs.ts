import { max, mean } from 'simple-statistics';
import type { Cell, Estimate, TrialFigures, TrialPlan, TrialRun, TrialSummary } from '../../report/trial.js';
import { cellKey, slotKey, totalTokens } from '../../report/trial-helpers.js';
import { groupBy } from '../../support/collections.js';
import { averageStrata, estimateReduction, type Paired, type Strata } from './statistics.js';

type Pair = Paired<TrialRun>;

/** A cell is one task on one model. `pairs` holds only the pairs in which both runs have ended. */
export interface PairedCell extends Cell {
  pairs: Pair[];
}

/**
 * Groups the runs by cell, and pairs each control run with the treatment run of the same repeat. The result
 * is in a fixed order, so that floating-point sums do not depend on which run ended first.
 */
export function pairUp(plan: TrialPlan, runs: readonly TrialRun[]): PairedCell[] {
  const bySlot = new Map(runs.map((run) => [slotKey(run), run]));
  const controls = runs.filter(({ arm }) => arm === 'control').sort((a, b) => a.repeat - b.repeat);
  const pairs = controls.flatMap((control) => {
    const treatment = bySlot.get(slotKey({ ...control, arm: 'treatment' }));
    return treatment ? { control, treatment } : [];
  });
  const byCell = groupBy(pairs, ({ control }) => cellKey(control));
  return plan.cells.map(({ task, model }) => ({
    task,
    model,
    pairs: byCell.get(cellKey({ task, model })) ?? [],
  }));
}

export function isCompleted({ status }: TrialRun): boolean {
  return status === 'completed';
}

export function completedPairs({ pairs }: PairedCell): Pair[] {
  return pairs.filter(({ control, treatment }) => isCompleted(control) && isCompleted(treatment));
}

function tokensUsed({ usage }: TrialRun): number | null {
  return usage && totalTokens(usage);
}

function pickValues(pairs: readonly Pair[], value: (run: TrialRun) => number | null): Paired[] {
  return pairs
    .map((pair) => ({ control: value(pair.control), treatment: value(pair.treatment) }))
    .filter((values): values is Paired => values.control !== null && values.treatment !== null);
}

/** Returns a value of each run in the completed pairs, cell by cell. By default, that is its tokens. */
export function completedStrata(cells: readonly PairedCell[], value = tokensUsed): Strata {
  return cells.map((cell) => pickValues(completedPairs(cell), value));
}

/**
 * Returns the token counts of the completed pairs, plus the pairs in which the treatment failed. A failed
 * treatment run counts as the tokens it used or, if unknown, the most that any run of its cell used. That
 * count is raised to at least the control's, so that giving up early cannot look like a saving. If the
 * control failed too, the control's mean over the cell's completed pairs is used for it.
 */
export function strataWithFailures(cells: readonly PairedCell[]): Strata {
  return cells.map((cell) => {
    const completed = pickValues(completedPairs(cell), tokensUsed);
    if (completed.length === 0) return [];
    const meanControl = mean(completed.map(({ control }) => control));
    const highest = max(
      cell.pairs.flatMap((pair) => [tokensUsed(pair.control) ?? 0, tokensUsed(pair.treatment) ?? 0]),
    );
    const charged = cell.pairs
      .filter((pair) => !isCompleted(pair.treatment))
      .map((pair) => {
        const control = isCompleted(pair.control) ? tokensUsed(pair.control)! : meanControl;
        return { control, treatment: Math.max(control, tokensUsed(pair.treatment) ?? highest) };
      });
    return [...completed, ...charged];
  });
}

/** Only a `whole` trial gets intervals, so that nobody judges a trial by one shard or one repeat. */
export function trialFigures(cells: readonly PairedCell[], scope: TrialSummary['scope']): TrialFigures {
  const estimate = (strata: Strata): Estimate => {
    // There is no estimate if a run used only cached tokens, because it needs positive values.
    const isPositive = strata.flat().every(({ control, treatment }) => control > 0 && treatment > 0);
    const { pctReduction, interval } = estimateReduction(isPositive ? strata : []);
    return { pctReduction, interval: scope === 'whole' ? interval : null };
  };
  const means = (value: typeof tokensUsed) => averageStrata(completedStrata(cells, value));
  const pairs = cells.flatMap((cell) => cell.pairs);
  return {
    ...estimate(completedStrata(cells)),
    withoutCached: estimate(completedStrata(cells, ({ usage }) => usage && usage.input + usage.output)),
    pairs: pairs.length,
    completedPairs: cells.flatMap(completedPairs).length,
    tokens: means(tokensUsed),
    turns: means((run) => run.turns),
    seconds: means((run) => run.seconds),
    dollars: means((run) => run.dollars),
    successRate: averageStrata([pickValues(pairs, (run) => Number(isCompleted(run)))]),
  };
}
