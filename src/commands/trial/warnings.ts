import { runWarning, type Warning } from '../../report/common.js';
import type { TrialPlan, TrialSummary } from '../../report/trial.js';
import { plural } from '../../support/text.js';
import { completionShortfall } from './judge.js';
import type { PairedTrial } from './summary.js';
import { toolWarnings } from './tool-use.js';

/** Returns the warnings that follow from the plan alone, so that they can be printed before the first run. */
export function planWarnings({ cells, passesModel, repeat, minReductionPercent }: TrialPlan): Warning[] {
  const warnings: Warning[] = [];
  const warn = (code: string, message: string) => warnings.push(runWarning(code, message));
  if (repeat === 1 && minReductionPercent !== null)
    warn(
      'bound-not-applied',
      'One repeat gives no interval, so minReductionPercent is not applied. Raise `repeat`.',
    );
  if (!passesModel && cells.some(({ model }) => model !== null))
    warn(
      'model-not-passed',
      'The agent is not told which model to use, so the names under `models` are only labels. Put "${model}" in `agent.command` or `agent.env`.',
    );
  const unverified = new Set(cells.filter(({ verified }) => !verified).map(({ task }) => task));
  if (unverified.size > 0) {
    const tasks = [...unverified].join(', ');
    warn(
      'unverified',
      `Nothing checks the work on ${tasks}, so an agent that gives up looks cheap. Add \`verify\`.`,
    );
  }
  return warnings;
}

export function warningsOf({ plan, scope, cells }: PairedTrial, summary: TrialSummary): Warning[] {
  const warnings = planWarnings(plan);
  if (scope === 'dry-run') return warnings;

  const warn = (code: string, message: string) => warnings.push(runWarning(code, message));
  warnings.push(...toolWarnings(plan, cells));
  const { interval, failedRuns, resumedRuns, plannedRuns } = summary;
  if (failedRuns > 0)
    warn(
      'failed-runs',
      `${plural(failedRuns, 'run')} failed. A pair with a failed run is left out of the reduction.`,
    );
  const isUngated = scope === 'single' || (scope === 'whole' && plan.minReductionPercent === null);
  const shortfall = isUngated ? completionShortfall(cells) : undefined;
  if (shortfall) warn('fewer-completed', shortfall.message);
  if (interval && interval[0] === interval[1]) {
    const message =
      'The reduction was the same in every repeat, so the interval has no width. A model varies: see that its answers are not replayed.';
    warn('no-variance', message);
  }
  if (resumedRuns === plannedRuns)
    warn('nothing-new', 'Every run was resumed from an earlier attempt, so nothing was measured now.');
  return warnings;
}
