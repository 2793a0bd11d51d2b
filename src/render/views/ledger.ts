import type { LedgerReport } from '../../report/ledger.js';
import type { Block, Medium } from '../document.js';
import { noticeBlocks } from './common.js';

export function ledgerView(report: LedgerReport, medium: Medium): Block[] {
  return noticeBlocks(report, medium);
}
