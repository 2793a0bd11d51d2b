import type { Report } from '../../report/report.js';
import type { Context } from '../../support/context.js';
import { runCommand } from '../run-command.js';
import { mergeReports } from './merge.js';
import { readReports } from './read.js';

export interface ReportOptions {
  /** Files, folders and globs; at least one. */
  reports: readonly string[];
}

export function report({ reports }: ReportOptions, context: Context): Promise<Report> {
  return runCommand('report', {}, context, async () => mergeReports(await readReports(reports, context.cwd)));
}
