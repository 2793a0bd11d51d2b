import { MOST_REPEATS } from '../../config/sections/trial.js';
import { listWarnings, type Problem, runProblem, type Warning } from '../../report/common.js';
import type { TrialPlan, TrialReport, TrialRun, TrialSummary } from '../../report/trial.js';
import { cellId, intervalText, slotName } from '../../report/trial-helpers.js';
import { grouped } from '../../support/numbers.js';
import { plural } from '../../support/text.js';
import { completedPairs, isCompleted, type PairedCell } from './pairs.js';
import { placeAgainst } from './statistics.js';
import { countedRuns, toolFault, toolWarnings } from './tool-use.js';

type Trial = Pick<TrialReport, 'summary' | 'plan' | 'runs' | 'stops'>;

export function findProblems(trial: Trial, cells: readonly PairedCell[]): Problem[] {
  const { summary, plan, runs } = trial;
  if (summary.scope === 'dry-run') return [];
  const unfinished = unfinishedProblems(trial);
  if (unfinished.length > 0 || summary.scope === 'shard') return unfinished;

  const bound = summary.scope === 'whole' ? plan.minReductionPercent : null;
  const shortfall = bound === null ? [] : completionShortfall(cells);
  if (summary.completedPairs === 0) return shortfall.length > 0 ? shortfall : [nothingMeasured(runs)];
  const fault = toolFault(plan, countedRuns(cells));
  // If the tools were not used, the interval says nothing about them, so it is not compared with the bound.
  if (fault) return [runProblem('inconclusive', fault.message), ...shortfall];
  return [
    ...shortfall,
    ...cells.flatMap((cell) => tooFewPairs(cell, bound === null ? 1 : 2)),
    ...(bound === null ? [] : boundProblems(summary, bound, shortfall.length > 0)),
  ];
}

/** Returns the warnings that follow from the plan alone, so that they can be printed before the first run. */
export function planWarnings({ cells, passesModel, repeat, minReductionPercent }: TrialPlan): Warning[] {
  const unverified = [...new Set(cells.filter(({ verified }) => !verified).map(({ task }) => task))];
  return listWarnings({
    'bound-not-applied':
      repeat === 1 &&
      minReductionPercent !== null &&
      'One repeat gives no interval, so minReductionPercent is not applied. Raise `repeat`.',
    'model-not-passed':
      !passesModel &&
      cells.some(({ model }) => model !== null) &&
      'The agent is not told which model to use, so the names under `models` are only labels. Put "${model}" in `agent.command` or `agent.env`.',
    unverified:
      unverified.length > 0 &&
      `Nothing checks the work on ${unverified.join(', ')}, so an agent that gives up looks cheap. Add \`verify\`.`,
  });
}

export function findWarnings({ plan, summary }: Trial, cells: readonly PairedCell[]): Warning[] {
  const { scope, interval, failedRuns, resumedRuns, plannedRuns } = summary;
  if (scope === 'dry-run') return planWarnings(plan);
  const isUngated = scope === 'single' || (scope === 'whole' && plan.minReductionPercent === null);
  const warnings = listWarnings({
    'failed-runs':
      failedRuns > 0 &&
      `${plural(failedRuns, 'run')} failed. A pair with a failed run is left out of the reduction.`,
    'fewer-completed': isUngated && completionShortfall(cells)[0]?.message,
    'no-variance':
      interval !== null &&
      interval[0] === interval[1] &&
      'The reduction was the same in every repeat, so the interval has no width. A model varies: see that its answers are not replayed.',
    'nothing-new':
      resumedRuns === plannedRuns &&
      'Every run was resumed from an earlier attempt, so nothing was measured now.',
  });
  return [...planWarnings(plan), ...toolWarnings(plan, cells), ...warnings];
}

/**
 * Returns a problem if the treatment completed fewer runs than the control. The problem is a regression if
 * McNemar's test finds the difference significant, and otherwise it is inconclusive.
 */
function completionShortfall(cells: readonly PairedCell[]): Problem[] {
  const pairs = cells.flatMap((cell) => cell.pairs);
  const control = pairs.filter((pair) => isCompleted(pair.control)).length;
  const treatment = pairs.filter((pair) => isCompleted(pair.treatment)).length;
  if (treatment >= control) return [];
  const discordant = pairs.filter((pair) => isCompleted(pair.control) !== isCompleted(pair.treatment)).length;
  const isSignificant = control - treatment > 1.96 * Math.sqrt(discordant);
  const counts = `The treatment completed ${treatment} of ${plural(pairs.length, 'run')} and the control ${control}.`;
  const advice = isSignificant ? 'Find out why its runs fail.' : 'It may be chance: see why its runs failed.';
  const message = `${counts} Fewer tokens for fewer completed tasks are no saving. ${advice}`;
  return [runProblem(isSignificant ? 'regression' : 'inconclusive', message)];
}

function unfinishedProblems({ summary: { finishedRuns, plannedRuns }, stops }: Trial): Problem[] {
  const faults = stops.filter(({ reason }) => reason === 'fault');
  if (faults.length > 0)
    return faults.map(({ message, detail }) => runProblem('server-fault', message, detail));
  const toolStop = stops.find(({ reason }) => reason === 'tools');
  if (toolStop) return [runProblem('inconclusive', toolStop.message)];
  if (finishedRuns === plannedRuns) return [];
  const cut = `The trial was cut short after ${grouped(finishedRuns)} of ${plural(plannedRuns, 'run')}, so it cannot pass.`;
  return [runProblem('inconclusive', `${cut} ${stops[0]?.message ?? 'Run it again to resume it.'}`)];
}

function nothingMeasured(runs: readonly TrialRun[]): Problem {
  const failed = runs.find((run) => !isCompleted(run))!;
  const example = `In ${slotName(failed)} ${failed.message ?? failed.status}`;
  const message = `No pair was completed by both arms, so there is nothing to compare. ${example}. Fix that, or the task.`;
  return runProblem('server-fault', message, failed.detail);
}

function tooFewPairs(cell: PairedCell, needed: number): Problem[] {
  const count = completedPairs(cell).length;
  if (count >= needed) return [];
  const lacking = count === 0 ? 'it has no figure and the overall one leaves it out' : 'there is no interval';
  const message = `both arms completed it in ${count} of ${plural(cell.pairs.length, 'pair')}, so ${lacking}. See why its runs failed.`;
  return [{ code: 'inconclusive', kind: 'task', id: cellId(cell), message }];
}

function boundProblems(summary: TrialSummary, bound: number, hasShortfall: boolean): Problem[] {
  const { interval, withFailures, repeatsNeeded } = summary;
  if (!interval) return [];
  const found = `The reduction's 95% interval, ${intervalText(interval)},`;
  const limit = `the bound of ${bound}%`;
  const place = placeAgainst(interval, bound);
  if (place === 'below') {
    const remedy = 'Make the tools cheaper, or edit minReductionPercent.';
    return [runProblem('regression', `${found} lies below ${limit}. ${remedy}`)];
  }
  if (place === 'across') {
    const advice =
      repeatsNeeded === null
        ? `The estimate is too near it for ${grouped(MOST_REPEATS)} repeats to decide.`
        : `A new trial with about ${plural(repeatsNeeded, 'repeat')} should decide, if the effect and the noise stay as they are.`;
    return [runProblem('inconclusive', `${found} spans ${limit}. ${advice}`)];
  }
  if (hasShortfall || !withFailures?.interval || placeAgainst(withFailures.interval, bound) === 'above')
    return [];
  const message = `The completed pairs clear ${limit}, but with the treatment's failed runs charged to it the interval is ${intervalText(withFailures.interval)}. See why those runs failed.`;
  return [runProblem('inconclusive', message)];
}
