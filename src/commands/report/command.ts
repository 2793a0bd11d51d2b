import type { GateReport } from '../../report/gate.js';
import { isAborted, isGateReport, type Report } from '../../report/report.js';
import type { TrialReport } from '../../report/trial.js';
import type { Context } from '../../support/context.js';
import { InputError } from '../../support/errors.js';
import { runCommand } from '../run-command.js';
import { mergeGateShards } from './gate.js';
import { completeSet, mergedBase } from './parts.js';
import { readReports, type SavedReport } from './read.js';
import { mergeTrialShards } from './trial.js';

/** `reports` holds at least one file, folder or glob. */
export function report({ reports }: { reports: readonly string[] }, context: Context): Promise<Report> {
  return runCommand('report', {}, context, async () => mergeReports(await readReports(reports, context.cwd)));
}

/** Merges the parts of one run into one report, which has the same `command` as the parts. */
function mergeReports(saved: readonly SavedReport[]): Report {
  const parts = completeSet(saved);
  const reports = parts.map(({ report }) => report);
  const first = reports[0]!;
  // If any part was aborted, the whole has no rows or totals. It still lists every part's problems.
  if (reports.some(isAborted))
    return { ...mergedBase(first.command, reports), verdict: 'error', aborted: true, rows: [], summary: {} };

  // `completeSet` has checked that all parts have the same command, so the casts are safe.
  if (isGateReport(first)) return mergeGateShards(parts as SavedReport<GateReport>[]);
  if (first.run.shard === null) return first;
  if (first.command === 'trial') return mergeTrialShards(reports as TrialReport[]);
  throw new InputError(`Reports of ${first.command} have no shards to merge. Run it whole.`);
}
