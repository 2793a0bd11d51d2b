import type { Report } from '../report/report.js';
import type { Context } from '../support/context.js';
import { type CommonOptions, runCommand } from './command.js';

export function init(options: CommonOptions, context: Context): Promise<Report> {
  return runCommand('init', options, context, () => Promise.reject(new Error('not built yet')));
}
