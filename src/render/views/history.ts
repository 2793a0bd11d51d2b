import type { RunInfo } from '../../report/common.js';
import type { GateReport } from '../../report/gate.js';
import type { History, HistoryCommit, HistoryReport } from '../../report/history.js';
import { plural } from '../../support/text.js';
import { type Block, code, heading, type Medium, paragraph, strong } from '../document.js';
import { noticeBlocks, numberText } from './common.js';
import { charts } from './history/charts.js';
import { commitsTable } from './history/commits.js';
import { deltaCell } from './history/delta.js';
import { trendsTable } from './history/trends.js';

export function historyView(report: HistoryReport, medium: Medium): Block[] {
  const title = heading(['History of ', code(report.baselineFile)]);
  const commits = relevantCommits(report, report.run);
  const [log, trends] = [commitsTable(commits, report, medium), trendsTable(report, medium)];
  const closing = [...overview(report, medium), ...noticeBlocks(report, medium)];
  if (medium === 'terminal') return [title, ...log, ...trends, ...closing];
  return [title, ...closing, ...charts(report), ...trends, ...log];
}

/** The section of the gate's HTML page that shows the baseline's history. */
export function historySection({ history, run }: GateReport): Block[] {
  if (!history) return [];
  const log: Block = {
    type: 'fold',
    summary: 'Each commit',
    blocks: commitsTable(relevantCommits(history, run), history, 'page'),
  };
  return [heading('History'), ...overview(history, 'page'), ...charts(history), log];
}

/** With `--only`, drops the commits that changed none of the selected rows. */
function relevantCommits({ commits }: History, { only }: RunInfo): HistoryCommit[] {
  return commits.filter(({ effects }) => only.length === 0 || effects.length > 0);
}

function overview({ summary, commits }: History, medium: Medium): Block[] {
  const { delta, total, shallow, truncated, breaks } = summary;
  const span = `${truncated ? 'the last ' : ''}${plural(commits.length, 'commit')}`;
  const change =
    delta === null
      ? [`Nothing to compare in ${span}.`]
      : [
          { ...deltaCell(delta, medium), strong: true },
          ` tokens over ${span}, in the rows that can be compared.`,
        ];
  const now = total === null ? '' : ` The rows now total ${numberText(total, medium)}.`;
  const blocks = [paragraph(...change, now)];
  if (breaks.length > 0)
    blocks.push(paragraph('The tokenizer changed on the way, so the sums add tokens of two encodings.'));
  if (truncated)
    blocks.push(paragraph('For older commits, give ', code('history'), ' a higher ', code('--limit'), '.'));
  if (shallow) {
    blocks.push(
      paragraph(
        strong('This clone is shallow', 'warn'),
        ', so older commits may be missing. Run ',
        code('git fetch --unshallow'),
        ', or check out with ',
        code('fetch-depth: 0'),
        '.',
      ),
    );
  }
  return blocks;
}
