import type { History, HistoryReport } from '../../report/history.js';
import type { Block, Medium } from '../document.js';
import { noticeBlocks } from './common.js';

export function historyView(report: HistoryReport, medium: Medium): Block[] {
  return noticeBlocks(report, medium);
}

export const historySection: (history: History | undefined) => Block[] = () => [];
