import type { History, HistoryRow } from '../../../report/history.js';
import { clip } from '../../../support/text.js';
import {
  type Block,
  code,
  type ColumnOf,
  type Medium,
  muted,
  paragraph,
  type Span,
  strong,
  table,
} from '../../document.js';
import { changePercent, numberColumn, rowName } from '../common.js';
import { deltaCell } from './delta.js';
import { BREAK, GAP, sparkline } from './sparkline.js';

const SPARKLINE_WIDTH = 24;

type Trend = Pick<HistoryRow, 'returned' | 'delta' | 'percent'> & { name: Span; line: string; note: string };

/** A table with a sparkline for each row, and one for the total. */
export function trendsTable({ rows, commits, summary }: History, medium: Medium): Block[] {
  if (rows.length === 0) return [];
  const nets = commits.map(({ net }) => net);
  const trends: Trend[] = [
    ...rows.map((row) => ({
      ...row,
      name: rowName(row),
      line: sparkline(row.values, row.breaks, SPARKLINE_WIDTH),
      note: noteOn(row),
    })),
    {
      name: strong('total'),
      line: sparkline(nets, summary.breaks, SPARKLINE_WIDTH),
      returned: summary.total,
      delta: summary.delta,
      percent: null,
      note: '',
    },
  ];
  const note: ColumnOf<Trend> = { title: 'note', cell: (trend) => code(trend.note) };
  return [
    ...table(trends, [
      { title: 'scenario', cell: ({ name }) => name },
      { title: 'trend', cell: ({ line }) => code(line) },
      numberColumn('returned', medium, ({ returned }) => returned),
      { title: 'change', numeric: true, cell: ({ delta }) => deltaCell(delta, medium) },
      { title: '%', numeric: true, cell: (trend) => percentCell(trend, medium) },
      ...(trends.some((trend) => trend.note) ? [note] : []),
    ]),
    ...legend(trends.map(({ line }) => line).join('')),
  ];
}

function percentCell({ percent, delta }: Trend, medium: Medium): Span {
  if (percent === null) return muted('-');
  return { ...deltaCell(delta, medium), text: changePercent(percent, delta!), sortKey: percent };
}

function noteOn({ removed, formerIds }: HistoryRow): string {
  const renamed = formerIds.length > 0 ? [clip(`was ${formerIds.join(', ')}`, 200)] : [];
  return [...(removed ? ['removed'] : []), ...renamed].join(', ');
}

function legend(lines: string): Block[] {
  const keys = [
    ...(lines.includes(BREAK)
      ? [`${BREAK} the two sides are not comparable, and each has its own scale.`]
      : []),
    ...(lines.includes(GAP) ? [`${GAP} no figure at that commit.`] : []),
  ];
  return keys.length > 0 ? [paragraph(muted(keys.join(' ')))] : [];
}
