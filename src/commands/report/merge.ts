import type { AbortedReport } from '../../report/aborted.js';
import type { GateReport } from '../../report/gate.js';
import { isAborted, isGateReport, type Report } from '../../report/report.js';
import type { TrialReport } from '../../report/trial.js';
import { InputError } from '../../support/errors.js';
import { mergeGateShards } from './gate.js';
import { mergedBase } from './notices.js';
import type { SavedReport } from './read.js';
import { completeSet } from './set.js';
import { mergeTrialShards } from './trial.js';

/** Merges the parts of one run into one report, which has the same `command` as the parts. */
export function mergeReports(saved: readonly SavedReport[]): Report {
  const parts = completeSet(saved);
  const reports = parts.map(({ report }) => report);
  if (reports.some(isAborted)) return abortedWhole(reports);

  // `completeSet` has checked that all parts have the same command, so the casts are safe.
  const first = reports[0]!;
  if (isGateReport(first)) return mergeGateShards(parts as SavedReport<GateReport>[]);
  if (first.run.shard === null) return first;
  if (first.command === 'trial') return mergeTrialShards(reports as TrialReport[]);
  throw new InputError(`Reports of ${first.command} have no shards to merge. Run it whole.`);
}

/** If any part was aborted, the merged report has no rows or totals. It still lists every part's problems. */
function abortedWhole(reports: readonly Report[]): AbortedReport {
  return {
    ...mergedBase(reports[0]!.command, reports),
    verdict: 'error',
    aborted: true,
    rows: [],
    summary: {},
  };
}
