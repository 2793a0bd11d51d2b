import type { ExplainReport } from '../../report/explain.js';
import type { Block, Medium } from '../document.js';
import { noticeBlocks } from './common.js';

export function explainView(report: ExplainReport, medium: Medium): Block[] {
  return noticeBlocks(report, medium);
}
