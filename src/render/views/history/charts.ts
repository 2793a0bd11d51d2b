import type { History, HistoryRow } from '../../../report/history.js';
import { clip } from '../../../support/text.js';
import type { Block, Drawing } from '../../document.js';
import { rowLabel } from '../common.js';

type Series = Extract<Drawing, { kind: 'lines' }>['series'];

/** More lines than this cannot be told apart. */
const MOST_LINES = 6;

/** Charts the rows that moved most, and the total change. If no row ever moved, there are no charts. */
export function charts({ commits, rows, summary }: History): Block[] {
  const labels = commits.map(({ commit, subject }) => `${commit.slice(0, 7)} ${clip(subject, 80)}`);
  const chart = (caption: string, series: Series): Block => ({
    type: 'figure',
    caption,
    figure: { kind: 'lines', unit: 'tokens', labels, series },
  });
  const moved = rows.filter((row) => movementOf(row) > 0).sort((a, b) => movementOf(b) - movementOf(a));
  if (moved.length === 0) return [];
  const which = moved.length > MOST_LINES ? `the ${MOST_LINES} rows that moved most` : 'each row that moved';
  return [
    chart(
      `Tokens returned by ${which}. A line breaks where its figures stop being comparable.`,
      moved
        .slice(0, MOST_LINES)
        .map((row) => ({ name: rowLabel(row), values: row.values, breaks: row.breaks })),
    ),
    chart('The total change so far. Rows that came, went or got a new input do not move it.', [
      { name: 'total change', values: commits.map(({ net }) => net), breaks: summary.breaks },
    ]),
  ];
}

/** Sums the sizes of a row's changes, except across breaks. A rise of 5 and then a fall of 5 give 10. */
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
