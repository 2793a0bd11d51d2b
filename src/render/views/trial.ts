import type { TrialReport } from '../../report/trial.js';
import type { Block, Medium } from '../document.js';
import { noticeBlocks } from './common.js';

export function trialView(report: TrialReport, medium: Medium): Block[] {
  return noticeBlocks(report, medium);
}
