import { MOST_REPEATS } from '../../config/sections/trial.js';
import { type Problem, runProblem } from '../../report/common.js';
import { intervalText } from '../../report/interval-text.js';
import type { Stop, TrialSummary } from '../../report/trial.js';
import { cellId, slotName } from '../../report/trial-slots.js';
import { grouped } from '../../support/numbers.js';
import { plural } from '../../support/text.js';
import { completedPairs, isCompleted, type PairedCell } from './pairs.js';
import { placeAgainst } from './statistics/reduction.js';
import type { PairedTrial } from './summary.js';
import { countedRuns, toolFault } from './tool-use.js';

export function findProblems(trial: PairedTrial, summary: TrialSummary, stops: readonly Stop[]): Problem[] {
  const { scope, cells, plan } = trial;
  if (scope === 'dry-run') return [];
  const unfinished = unfinishedProblems(summary, stops);
  if (unfinished.length > 0 || scope === 'shard') return unfinished;

  const bound = scope === 'whole' ? plan.minReductionPercent : null;
  const shortfall = bound === null ? undefined : completionShortfall(cells);
  if (summary.completedPairs === 0) return [shortfall ?? nothingMeasured(trial)];
  const fault = toolFault(plan, countedRuns(cells));
  // If the tools were not used, the interval says nothing about them, so it is not compared with the bound.
  if (fault) return [runProblem('inconclusive', fault.message), ...(shortfall ? [shortfall] : [])];
  return [
    ...(shortfall ? [shortfall] : []),
    ...cells.flatMap((cell) => tooFewPairs(cell, bound === null ? 1 : 2)),
    ...(bound === null ? [] : boundProblems(summary, bound, shortfall !== undefined)),
  ];
}

/**
 * Returns a problem if the treatment completed fewer runs than the control. The problem is a regression if
 * McNemar's test finds the difference significant, and otherwise it is inconclusive.
 */
export function completionShortfall(cells: readonly PairedCell[]): Problem | undefined {
  const pairs = cells.flatMap((cell) => cell.pairs);
  const control = pairs.filter((pair) => isCompleted(pair.control)).length;
  const treatment = pairs.filter((pair) => isCompleted(pair.treatment)).length;
  if (treatment >= control) return undefined;
  const discordant = pairs.filter((pair) => isCompleted(pair.control) !== isCompleted(pair.treatment)).length;
  const isSignificant = control - treatment > 1.96 * Math.sqrt(discordant);
  const counts = `The treatment completed ${treatment} of ${plural(pairs.length, 'run')} and the control ${control}.`;
  const advice = isSignificant ? 'Find out why its runs fail.' : 'It may be chance: see why its runs failed.';
  return runProblem(
    isSignificant ? 'regression' : 'inconclusive',
    `${counts} Fewer tokens for fewer completed tasks are no saving. ${advice}`,
  );
}

function unfinishedProblems({ finishedRuns, plannedRuns }: TrialSummary, stops: readonly Stop[]): Problem[] {
  const faults = stops.filter(({ reason }) => reason === 'fault');
  if (faults.length > 0)
    return faults.map(({ message, detail }) => runProblem('server-fault', message, detail));
  const toolStop = stops.find(({ reason }) => reason === 'tools');
  if (toolStop) return [runProblem('inconclusive', toolStop.message)];
  if (finishedRuns === plannedRuns) return [];
  const cut = `The trial was cut short after ${grouped(finishedRuns)} of ${plural(plannedRuns, 'run')}, so it cannot pass.`;
  return [runProblem('inconclusive', `${cut} ${stops[0]?.message ?? 'Run it again to resume it.'}`)];
}

function nothingMeasured({ runs }: PairedTrial): Problem {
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
  const [intervalPhrase, limit] = [
    `The reduction's 95% interval, ${intervalText(interval)},`,
    `the bound of ${bound}%`,
  ];
  const place = placeAgainst(interval, bound);
  if (place === 'below')
    return [
      runProblem(
        'regression',
        `${intervalPhrase} lies below ${limit}. Make the tools cheaper, or edit minReductionPercent.`,
      ),
    ];
  if (place === 'across') {
    const advice =
      repeatsNeeded === null
        ? `The estimate is too near it for ${grouped(MOST_REPEATS)} repeats to decide.`
        : `A new trial with about ${plural(repeatsNeeded, 'repeat')} should decide, if the effect and the noise stay as they are.`;
    return [runProblem('inconclusive', `${intervalPhrase} spans ${limit}. ${advice}`)];
  }
  if (hasShortfall || !withFailures?.interval || placeAgainst(withFailures.interval, bound) === 'above')
    return [];
  const message = `The completed pairs clear ${limit}, but with the treatment's failed runs charged to it the interval is ${intervalText(withFailures.interval)}. See why those runs failed.`;
  return [runProblem('inconclusive', message)];
}
