import { reportBase, type RunInfo } from '../../report/common.js';
import type { TrialPlan, TrialReport } from '../../report/trial.js';
import { plannedRuns } from '../../report/trial-slots.js';
import { findProblems } from './judge.js';
import { pairUp } from './pairs.js';
import type { TrialResults } from './run-trial.js';
import { type PairedTrial, rowsOf, summaryOf } from './summary.js';
import { warningsOf } from './warnings.js';

/**
 * Computes the figures and the verdict from its arguments alone, so it also works on runs merged from several
 * shards' reports.
 */
export function trialReport(
  run: RunInfo,
  plan: TrialPlan,
  results: TrialResults,
  { dryRun = false } = {},
): TrialReport {
  const { runs, pending, stops } = results;
  const isShard = run.shard !== null && run.shard !== '1/1';
  const trial: PairedTrial = {
    plan,
    scope: dryRun ? 'dry-run' : isShard ? 'shard' : plan.repeat === 1 ? 'single' : 'whole',
    cells: pairUp(plan, dryRun ? [] : runs),
    runs,
    plannedRuns: isShard ? runs.length + pending.length : plannedRuns(plan),
  };
  const summary = summaryOf(trial);
  return {
    ...reportBase('trial', run, findProblems(trial, summary, stops), warningsOf(trial, summary)),
    rows: rowsOf(trial),
    summary,
    plan,
    runs,
    pending,
    stops,
  };
}
