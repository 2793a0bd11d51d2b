import type { CorpusReport } from '../../report/corpus.js';
import type { Block, Medium } from '../document.js';
import { noticeBlocks } from './common.js';

export function corpusView(report: CorpusReport, medium: Medium): Block[] {
  return noticeBlocks(report, medium);
}
