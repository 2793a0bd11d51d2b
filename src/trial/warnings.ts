import { runWarning, type Warning } from '../report/common.js';
import type { TrialSummary } from '../report/trial.js';
import { plural } from '../support/text.js';
import { completionShortfall } from './judge.js';
import type { Observed } from './summary.js';

export function warningsOf({ plan, scope, cells }: Observed, summary: TrialSummary): Warning[] {
  const warnings: Warning[] = [];
  const warn = (code: string, message: string) => warnings.push(runWarning(code, message));
  const { interval, failedRuns, resumedRuns, plannedRuns } = summary;
  const hasBound = plan.minReductionPercent !== null;

  if (plan.repeat === 1 && hasBound)
    warn(
      'bound-not-applied',
      'One repeat gives no interval, so minReductionPercent is not applied. Raise `repeat`.',
    );
  const unverified = new Set(plan.cells.filter(({ verified }) => !verified).map(({ task }) => task));
  if (unverified.size > 0) {
    const tasks = [...unverified].join(', ');
    warn(
      'unverified',
      `Nothing checks the work on ${tasks}, so an agent that gives up looks cheap. Add \`verify\`.`,
    );
  }
  if (scope === 'dry-run') return warnings;

  if (failedRuns > 0)
    warn(
      'failed-runs',
      `${plural(failedRuns, 'run')} failed. A pair with a failed run is left out of the reduction.`,
    );
  const isUngated = scope === 'single' || (scope === 'whole' && !hasBound);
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
