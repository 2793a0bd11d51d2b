import type { AbortedReport } from '../../report/aborted.js';
import type { Block, Medium } from '../document.js';
import { measuredAt } from './common.js';
import { noticeBlocks } from './notices.js';

export function abortedView(report: AbortedReport, medium: Medium): Block[] {
  const verdict: Block = {
    type: 'verdict',
    verdict: 'error',
    text: `lumen-bench ${report.command} could not run`,
  };
  return [verdict, ...(medium === 'terminal' ? [] : measuredAt(report.run)), ...noticeBlocks(report, medium)];
}
