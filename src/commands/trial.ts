import type { Report } from '../report/report.js';
import type { Context } from '../support/context.js';
import { type CommonOptions, runCommand } from './command.js';

export function trial(options: CommonOptions, context: Context): Promise<Report> {
  return runCommand('trial', options, context, () => Promise.reject(new Error('not built yet')));
}
