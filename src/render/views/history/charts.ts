import type { History, HistoryRow } from '../../../report/history.js';
import { clip } from '../../../support/text.js';
import type { Block, Figure } from '../../document.js';
import { rowLabel } from '../common.js';

type Series = Extract<Figure, { kind: 'lines' }>['series'];

/** More lines than this cannot be told apart. */
const MOST_LINES = 6;

export function charts({ commits, rows, summary }: History): Block[] {
  if (commits.length < 2 || rows.length === 0) return [];
  const labels = commits.map(({ commit, subject }) => `${commit.slice(0, 7)} ${clip(subject, 80)}`);
  const chart = (caption: string, series: Series): Block => ({
    type: 'figure',
    caption,
    figure: { kind: 'lines', unit: 'tokens', labels, series },
  });
  const shown = rows
    .toSorted((a, b) => movementOf(b) - movementOf(a) || (b.returned ?? 0) - (a.returned ?? 0))
    .slice(0, MOST_LINES);
  const which = shown.length < rows.length ? `the ${shown.length} rows that moved most` : 'each row';
  return [
    chart(
      `Tokens returned by ${which}. A line breaks where its figures stop being comparable.`,
      shown.map((row) => ({ name: rowLabel(row), values: row.values, breaks: row.breaks })),
    ),
    chart('The total change so far. Rows that came, went or got a new input do not move it.', [
      { name: 'total change', values: commits.map(({ net }) => net), breaks: summary.breaks },
    ]),
  ];
}

/** A rise and the fall that undid it both count. */
function movementOf({ values, breaks }: HistoryRow): number {
  let movement = 0;
  let last: number | undefined;
  values.forEach((value, index) => {
    if (value === null) return;
    if (last !== undefined && !breaks.includes(index)) movement += Math.abs(value - last);
    last = value;
  });
  return movement;
}
