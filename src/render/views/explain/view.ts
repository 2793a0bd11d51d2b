import type { ExplainReport } from '../../../report/explain.js';
import { plural } from '../../../support/text.js';
import { type Block, code, type Medium, paragraph } from '../../document.js';
import { measuredAt } from '../common.js';
import { noticeBlocks } from '../notices.js';
import { rankingBlocks } from './ranking.js';
import { rowBlocks } from './row.js';

export function explainView(report: ExplainReport, medium: Medium): Block[] {
  const { ids, rows, verdict, problems, summary } = report;
  const body = ids.length > 0 ? rows.flatMap((row) => rowBlocks(row, medium)) : rankingBlocks(report, medium);
  const notices = noticeBlocks(report, medium);
  const outcome =
    verdict === 'error' ? 'not everything could be measured' : 'a reply is not as its scenario expects';
  const failure: Block[] =
    verdict === 'pass'
      ? []
      : [{ type: 'verdict', verdict, text: `${plural(problems.length, 'problem')}: ${outcome}` }];
  const tokenizer = ['counted in ', code(summary.tokenizer)];
  return medium === 'terminal'
    ? [...body, paragraph(...tokenizer), ...notices, ...failure]
    : [...failure, ...measuredAt(report.run, tokenizer), ...notices, ...body];
}
