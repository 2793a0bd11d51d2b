import { type RunInfo, runWarning } from '../../report/common.js';
import type { Report } from '../../report/report.js';
import type { TrialReport } from '../../report/trial.js';
import type { Context } from '../../support/context.js';
import { messageOf } from '../../support/errors.js';
import { lockProject } from '../../support/process/lock.js';
import { type CommonOptions, runCommand } from '../run-command.js';
import { trialReport } from './conclude.js';
import { conduct, savedResults } from './conduct.js';
import { type Experiment, prepareExperiment, requireTrialEnv } from './experiment.js';
import { SavedRuns } from './saved-runs.js';
import { planWarnings } from './warnings.js';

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
    const experiment = await prepareExperiment(invocation.project(), options);
    return (options.dryRun ? preview : perform)(experiment, await invocation.run(), options);
  });
}

async function perform(experiment: Experiment, run: RunInfo, options: TrialOptions): Promise<TrialReport> {
  const { project, plan, slots } = experiment;
  requireTrialEnv(experiment);
  // The report comes only once the money is spent.
  for (const { message } of planWarnings(plan)) project.context.progress.note(message);
  const unlock = await lockProject(project.folder, project.context.progress);
  try {
    const saved = new SavedRuns(experiment, options.onRunSaved);
    if (options.resume === false) saved.discard(slots);
    const results = await conduct(experiment, saved, options.jobs ?? 1);
    const report = trialReport(run, plan, results);
    if (results.pending.length === 0 && results.stops.length === 0) saved.finish(report);
    return report;
  } finally {
    unlock();
  }
}

function preview(experiment: Experiment, run: RunInfo, { resume }: TrialOptions): TrialReport {
  const results = savedResults(experiment, resume === false ? undefined : new SavedRuns(experiment));
  const report = trialReport(run, experiment.plan, results, { dryRun: true });
  try {
    requireTrialEnv(experiment);
  } catch (error) {
    // Listing the runs needs no key.
    report.warnings.push(runWarning('unset-variable', messageOf(error)));
  }
  return report;
}
