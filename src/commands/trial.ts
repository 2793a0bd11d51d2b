import type { Report } from '../report/report.js';
import type { Context } from '../support/context.js';
import { type CommonOptions, runCommand } from './command.js';

export interface TrialOptions extends CommonOptions {
  jobs?: number;
  dryRun?: boolean;
  /** False discards the saved runs first. */
  resume?: boolean;
  /** Called whenever `.lumen-bench/trial` has changed. */
  onRunSaved?: () => void;
}

export function trial(options: TrialOptions, context: Context): Promise<Report> {
  return runCommand('trial', options, context, () => Promise.reject(new Error('not built yet')));
}
