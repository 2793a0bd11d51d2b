import type { AbortedReport } from './aborted.js';
import type { GateReport } from './gate.js';

export type FinishedReport = GateReport;

/** What every command yields, and every renderer takes. */
export type Report = FinishedReport | AbortedReport;

export function isAborted(report: Report): report is AbortedReport {
  return 'aborted' in report;
}
