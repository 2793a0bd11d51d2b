import { max, mean } from 'simple-statistics';
import type { Cell, Estimate, TrialFigures, TrialPlan, TrialRun } from '../../report/trial.js';
import { cellKey, totalTokens } from '../../report/trial-slots.js';
import { estimateReduction, meansOf, type Paired, type Strata } from './statistics/reduction.js';

export type Pair = Paired<TrialRun>;

/** A cell is one task on one model. `pairs` holds only the pairs in which both runs have ended. */
export interface PairedCell extends Cell {
  pairs: Pair[];
}

/**
 * Groups the runs by cell, and pairs each control run with the treatment run of the same repeat. The result
 * is in a fixed order, so that floating-point sums do not depend on which run ended first.
 */
export function pairUp(plan: TrialPlan, runs: readonly TrialRun[]): PairedCell[] {
  const partialPairs = new Map(plan.cells.map((cell) => [cellKey(cell), new Map<number, Partial<Pair>>()]));
  for (const run of runs.toSorted((a, b) => a.repeat - b.repeat)) {
    const byRepeat = partialPairs.get(cellKey(run))!;
    byRepeat.set(run.repeat, { ...byRepeat.get(run.repeat), [run.arm]: run });
  }
  return plan.cells.map(({ task, model }) => ({
    task,
    model,
    pairs: [...partialPairs.get(cellKey({ task, model }))!.values()].filter(
      (pair): pair is Pair => pair.control !== undefined && pair.treatment !== undefined,
    ),
  }));
}

export function isCompleted({ status }: TrialRun): boolean {
  return status === 'completed';
}

export function completedPairs({ pairs }: PairedCell): Pair[] {
  return pairs.filter(({ control, treatment }) => isCompleted(control) && isCompleted(treatment));
}

function tokensOf({ usage }: TrialRun): number | null {
  return usage && totalTokens(usage);
}

function valuesOf(pairs: readonly Pair[], value: (run: TrialRun) => number | null): Paired[] {
  return pairs
    .map((pair) => ({ control: value(pair.control), treatment: value(pair.treatment) }))
    .filter((values): values is Paired => values.control !== null && values.treatment !== null);
}

export function tokenStrata(cells: readonly PairedCell[]): Strata {
  return cells.map((cell) => valuesOf(completedPairs(cell), tokensOf));
}

/**
 * Returns the token counts of the completed pairs, plus the pairs in which the treatment failed. A failed
 * treatment run counts as the tokens it used or, if unknown, the most that any run of its cell used. That
 * count is raised to at least the control's, so that giving up early cannot look like a saving. If the
 * control failed too, the control's mean over the cell's completed pairs is used for it.
 */
export function strataWithFailures(cells: readonly PairedCell[]): Strata {
  return cells.map((cell) => {
    const completed = valuesOf(completedPairs(cell), tokensOf);
    if (completed.length === 0) return [];
    const meanControl = mean(completed.map(({ control }) => control));
    const highest = max(
      cell.pairs.flatMap((pair) => [tokensOf(pair.control) ?? 0, tokensOf(pair.treatment) ?? 0]),
    );
    const charged = cell.pairs
      .filter((pair) => !isCompleted(pair.treatment))
      .map((pair) => {
        const control = isCompleted(pair.control) ? tokensOf(pair.control)! : meanControl;
        return { control, treatment: Math.max(control, tokensOf(pair.treatment) ?? highest) };
      });
    return [...completed, ...charged];
  });
}

/** Gives no estimate if any run used only cached tokens, because the estimate needs positive values. */
function estimateWithoutCached(cells: readonly PairedCell[]): Estimate {
  const uncached = ({ usage }: TrialRun) => usage && usage.input + usage.output;
  const strata = cells.map((cell) => valuesOf(completedPairs(cell), uncached));
  const isPositive = strata.flat().every(({ control, treatment }) => control > 0 && treatment > 0);
  return estimateReduction(isPositive ? strata : []);
}

export function trialFigures(cells: readonly PairedCell[]): TrialFigures {
  const means = (value: (run: TrialRun) => number | null) =>
    meansOf(cells.map((cell) => valuesOf(completedPairs(cell), value)));
  const pairs = cells.flatMap((cell) => cell.pairs);
  return {
    ...estimateReduction(tokenStrata(cells)),
    withoutCached: estimateWithoutCached(cells),
    pairs: pairs.length,
    completedPairs: cells.flatMap(completedPairs).length,
    tokens: means(tokensOf),
    turns: means((run) => run.turns),
    seconds: means((run) => run.seconds),
    dollars: means((run) => run.dollars),
    successRate: meansOf([valuesOf(pairs, (run) => Number(isCompleted(run)))]),
  };
}
