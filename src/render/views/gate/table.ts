import type { Mark, Row, Status } from '../../../report/gate.js';
import {
  type Block,
  type ColumnOf,
  type Medium,
  muted,
  type Span,
  table,
  type Tone,
} from '../../document.js';
import { changePercent, deltaText, numberCell, numberColumn, rowName } from '../common.js';

const TONES: Record<Status, Tone | undefined> = {
  unchanged: 'muted',
  improved: 'good',
  regressed: 'bad',
  changed: 'warn',
  'not-comparable': 'warn',
  new: 'warn',
  removed: 'warn',
  error: 'bad',
};

const STATUS_WORDS: Partial<Record<Status, string>> = {
  unchanged: '',
  'not-comparable': 'not comparable',
  error: 'not measured',
};
const MARK_WORDS: Partial<Record<Mark, string>> = { 'new-input': 'new input' };

export function rowsTable(rows: readonly Row[], medium: Medium): Block[] {
  const figure = (title: 'full' | 'baseline' | 'saved'): ColumnOf<Row> =>
    numberColumn(title, medium, (row) => row[title]);
  const change = (row: Row, text: string | undefined, sortKey: number | null): Span =>
    text === undefined ? muted('-') : { text, tone: TONES[row.status], sortKey: sortKey ?? undefined };

  const name: ColumnOf<Row> = { title: 'scenario', cell: rowName };
  const returned: ColumnOf<Row> = {
    title: 'returned',
    numeric: true,
    cell: (row) => (row.media ? ['~', numberCell(row.returned, medium)] : numberCell(row.returned, medium)),
  };
  const delta: ColumnOf<Row> = {
    title: 'change',
    numeric: true,
    cell: (row) => change(row, row.delta === null ? undefined : deltaText(row.delta, medium), row.delta),
  };
  const percent: ColumnOf<Row> = {
    title: '%',
    numeric: true,
    cell: (row) =>
      change(row, row.percent === null ? undefined : changePercent(row.percent, row.delta!), row.percent),
  };
  const micros: ColumnOf<Row> = {
    title: 'µs',
    numeric: true,
    cell: (row) => ({ ...numberCell(row.micros, medium), tone: 'muted' }),
  };
  const note: ColumnOf<Row> = {
    title: 'note',
    cell: (row) => ({ text: noteOn(row, medium), tone: TONES[row.status] }),
  };
  const notes = rows.some((row) => noteOn(row, medium)) ? [note] : [];

  // A comment holds no times, so that an unchanged result is an unchanged comment.
  if (medium === 'comment') {
    // It has room for seven columns, and `full` follows from `returned` and `saved`.
    const hasFile = rows.some(({ full }) => full !== null);
    const file = hasFile ? [...(notes.length > 0 ? [] : [figure('full')]), figure('saved')] : [];
    return table(rows, [name, figure('baseline'), returned, delta, percent, ...notes, ...file]);
  }
  return table(rows, [name, figure('full'), returned, figure('saved'), delta, percent, micros, ...notes]);
}

/** The status, and whatever moved that the `change` column does not show. */
function noteOn(row: Row, medium: Medium): string {
  const hidden = row.changes.filter(
    ({ figure, from, to }) => figure !== 'returned' && row.delta !== null && to - from !== row.delta,
  );
  // A comment is narrow, and its marks matter more than a word for what the sign already says.
  const isSigned = row.delta && row.status === (row.delta > 0 ? 'regressed' : 'improved');
  const words = [
    medium === 'comment' && isSigned ? '' : (STATUS_WORDS[row.status] ?? row.status),
    ...hidden.map(({ figure, from, to }) => `${figure} ${deltaText(to - from, medium)}`),
    ...row.marks.map((mark) => MARK_WORDS[mark] ?? mark),
    row.gate === 'ceiling' ? 'ceiling' : '',
    row.error ? 'error reply' : '',
  ];
  return [...new Set(words)].filter(Boolean).join(', ');
}
