import type { AbortedReport } from './aborted.js';
import type { AddReport } from './add.js';
import type { Verdict } from './common.js';
import type { CorpusReport } from './corpus.js';
import type { ExplainReport } from './explain.js';
import type { GateReport } from './gate.js';
import type { HistoryReport } from './history.js';
import type { InitReport } from './init.js';
import type { LedgerReport } from './ledger.js';
import type { RecordReport } from './record.js';
import type { TrialReport } from './trial.js';

export type FinishedReport =
  | AddReport
  | GateReport
  | CorpusReport
  | ExplainReport
  | HistoryReport
  | InitReport
  | LedgerReport
  | RecordReport
  | TrialReport;

/** What a command returns, and what every renderer takes. */
export type Report = FinishedReport | AbortedReport;

export function isAborted(report: Report): report is AbortedReport {
  return 'aborted' in report;
}

export function isGateReport(report: Report): report is GateReport {
  return !isAborted(report) && ['check', 'bless', 'diff'].includes(report.command);
}

export const EXIT_STATUS: Record<Verdict, number> = { pass: 0, fail: 1, error: 2 };
