import { type RunInfo, runWarning } from '../../report/common.js';
import type { Report } from '../../report/report.js';
import type { TrialReport } from '../../report/trial.js';
import type { Context } from '../../support/context.js';
import { messageOf } from '../../support/errors.js';
import { lockProject } from '../../support/process/lock.js';
import { type CommonOptions, runCommand } from '../run-command.js';
import { planWarnings } from './judge.js';
import { type PreparedTrial, prepareTrial, requireTrialEnv } from './prepare.js';
import { trialReport } from './report.js';
import { runTrial, savedResults } from './run-trial.js';
import { SavedRuns } from './saved-runs.js';

export interface TrialOptions extends CommonOptions {
  jobs?: number;
  dryRun?: boolean;
  /** False discards the saved runs first. */
  resume?: boolean;
  /** Called whenever `.lumen-bench/trial` has changed. */
  onRunSaved?: () => void;
}

export function trial(options: TrialOptions, context: Context): Promise<Report> {
  return runCommand('trial', options, context, async (invocation) => {
    const trial = await prepareTrial(invocation.project(), options);
    return (options.dryRun ? dryRun : runAndReport)(trial, await invocation.run(), options);
  });
}

async function runAndReport(trial: PreparedTrial, run: RunInfo, options: TrialOptions): Promise<TrialReport> {
  const { project, plan, slots } = trial;
  requireTrialEnv(trial);
  // These warnings are printed now, because the report comes only after the money is spent.
  for (const { message } of planWarnings(plan)) project.context.progress.note(message);
  const unlock = await lockProject(project.folder, project.context.progress);
  try {
    const saved = new SavedRuns(trial, options.onRunSaved);
    if (options.resume === false) saved.discard(slots);
    const results = await runTrial(trial, saved, options.jobs ?? 1);
    const report = trialReport(run, plan, results);
    if (results.pending.length === 0 && results.stops.length === 0) saved.finish(report);
    return report;
  } finally {
    unlock();
  }
}

function dryRun(trial: PreparedTrial, run: RunInfo, { resume }: TrialOptions): TrialReport {
  const results = savedResults(trial, resume === false ? undefined : new SavedRuns(trial));
  const report = trialReport(run, trial.plan, results, true);
  try {
    requireTrialEnv(trial);
  } catch (error) {
    // A dry run starts no agent, so an unset variable is only a warning.
    report.warnings.push(runWarning('unset-variable', messageOf(error)));
  }
  return report;
}
