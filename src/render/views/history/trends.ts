import type { History, HistoryRow } from '../../../report/history.js';
import { clip } from '../../../support/text.js';
import { type Block, code, type Medium, muted, note, type Series, strong, table } from '../../document.js';
import { changePercent, deltaCell, numberColumn, rowLabel, rowName } from '../common.js';

const SPARKLINE_WIDTH = 24;
const BARS = '▁▂▃▄▅▆▇█';
const BREAK = '┊';
const GAP = '·';
/** More lines than this cannot be told apart. */
const MOST_LINES = 6;

/** A table with a sparkline for each row, and one for the total. */
export function trendsTable({ rows, commits, summary }: History, medium: Medium): Block[] {
  if (rows.length === 0) return [];
  const { total: returned, delta, breaks } = summary;
  const total = { returned, delta, percent: null, values: commits.map(({ net }) => net), breaks };
  const trends = [
    ...rows.map((row) => ({ ...row, name: rowName(row), note: noteOn(row) })),
    { ...total, name: strong('total'), note: '' },
  ].map((trend) => ({ ...trend, line: sparkline(trend.values, trend.breaks) }));
  const percentCell = ({ percent, delta }: Pick<HistoryRow, 'percent' | 'delta'>) =>
    percent === null
      ? muted('-')
      : { ...deltaCell(delta, medium), text: changePercent(percent, delta!), sortKey: percent };
  const legend = [
    `${BREAK} the two sides are not comparable, and each has its own scale.`,
    `${GAP} no figure at that commit.`,
  ].filter(([mark]) => trends.some(({ line }) => line.includes(mark!)));
  return [
    ...table(trends, [
      { title: 'scenario', cell: ({ name }) => name },
      { title: 'trend', cell: ({ line }) => code(line) },
      numberColumn('returned', medium, ({ returned }) => returned),
      { title: 'change', numeric: true, cell: ({ delta }) => deltaCell(delta, medium) },
      { title: '%', numeric: true, cell: percentCell },
      trends.some((trend) => trend.note) && { title: 'note', cell: (trend) => code(trend.note) },
    ]),
    ...note(legend.join(' ')),
  ];
}

function noteOn({ removed, formerIds }: HistoryRow): string {
  const renamed = formerIds.length > 0 ? [clip(`was ${formerIds.join(', ')}`, 200)] : [];
  return [...(removed ? ['removed'] : []), ...renamed].join(', ');
}

/**
 * Draws one bar for each value. If there are too many values, neighbours share a bar. `breaks` lists
 * the indexes at which values stop being comparable with earlier ones, so each starts a new scale.
 */
function sparkline(values: readonly (number | null)[], breaks: readonly number[]): string {
  const step = Math.ceil(values.length / SPARKLINE_WIDTH);
  const stretches = [0, ...breaks].map((start, at) => bars(squeeze(values.slice(start, breaks[at]), step)));
  const line = stretches.join(BREAK);
  return line.length > SPARKLINE_WIDTH * 2 ? `…${line.slice(1 - SPARKLINE_WIDTH * 2)}` : line;
}

/** Replaces every `step` values by their highest, so that no peak is lost. The first and last are kept. */
function squeeze(values: readonly (number | null)[], step: number): (number | null)[] {
  if (step === 1 || values.length <= 2) return [...values];
  const inner = values.slice(1, -1);
  const peaks = Array.from({ length: Math.ceil(inner.length / step) }, (_, run) => {
    const known = inner.slice(run * step, (run + 1) * step).filter((value) => value !== null);
    return known.length > 0 ? Math.max(...known) : null;
  });
  return [values[0]!, ...peaks, values.at(-1)!];
}

function bars(values: readonly (number | null)[]): string {
  const known = values.filter((value) => value !== null);
  const [low, high] = [Math.min(...known), Math.max(...known)];
  // Round up, so that only the minimum gets the lowest bar and any higher value looks higher.
  const bar = (value: number) => BARS[Math.ceil(((value - low) / (high - low || 1)) * (BARS.length - 1))];
  return values.map((value) => (value === null ? GAP : bar(value))).join('');
}

/** Charts the rows that moved most, and the total change. If no row ever moved, there are no charts. */
export function charts({ commits, rows, summary }: History): Block[] {
  const labels = commits.map(({ commit, subject }) => `${commit.slice(0, 7)} ${clip(subject, 80)}`);
  const chart = (caption: string, series: Series[]): Block => ({
    type: 'figure',
    caption,
    figure: { kind: 'lines', unit: 'tokens', labels, series },
  });
  const moved = rows.filter((row) => sumMovement(row) > 0).sort((a, b) => sumMovement(b) - sumMovement(a));
  if (moved.length === 0) return [];
  const which = moved.length > MOST_LINES ? `the ${MOST_LINES} rows that moved most` : 'each row that moved';
  const lines = moved.slice(0, MOST_LINES).map((row) => ({ ...row, name: rowLabel(row) }));
  return [
    chart(`Tokens returned by ${which}. A line breaks where its figures stop being comparable.`, lines),
    chart('The total change so far. Rows that came, went or got a new input do not move it.', [
      { name: 'total change', values: commits.map(({ net }) => net), breaks: summary.breaks },
    ]),
  ];
}

/** Sums the sizes of a row's changes, except across breaks. A rise of 5 and then a fall of 5 give 10. */
function sumMovement({ values, breaks }: HistoryRow): number {
  let movement = 0;
  let last: number | undefined;
  values.forEach((value, index) => {
    if (value === null) return;
    if (last !== undefined && !breaks.includes(index)) movement += Math.abs(value - last);
    last = value;
  });
  return movement;
}
