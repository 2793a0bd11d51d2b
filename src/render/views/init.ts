import type { InitReport } from '../../report/init.js';
import type { Block, Medium } from '../document.js';
import { noticeBlocks } from './common.js';

export function initView(report: InitReport, medium: Medium): Block[] {
  return noticeBlocks(report, medium);
}
