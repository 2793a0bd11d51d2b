import { kindOf } from '../../../model/row.js';
import type { Explanation } from '../../../report/explanation.js';
import type { GateReport, Mark, Row, Status } from '../../../report/gate.js';
import { sum } from '../../../support/numbers.js';
import { plural } from '../../../support/text.js';
import {
  type Block,
  type ColumnOf,
  type Line,
  type Medium,
  muted,
  type Span,
  table,
  type Tone,
} from '../../document.js';
import { changePercent, deltaText, numberCell, numberColumn, numberText, rowName } from '../common.js';
import { clientCauseWords } from '../explain/client-words.js';
import { joined } from '../words.js';
import { standsInForFile } from './files.js';
import { isFirstRun } from './headline.js';
import { deltaOf, explanationFinder, hiddenSteps, isChanged, otherClients, otherFigures } from './moves.js';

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
const MARK_WORDS: Partial<Record<Mark, string>> = {
  'new-input': 'new input',
  'raised-ceiling': 'ceiling raised',
  'dropped-client': 'client dropped',
  emptied: 'now empty',
  unblessed: 'lower but not blessed',
};

/** A PR comment's table of changed rows. It omits timings, so that equal results give equal comments. */
export function changesTable(report: GateReport, rows: readonly Row[]): Block[] {
  const { name, before, tokens, change, note } = columnsFor(report, rows, 'comment');
  return table(rows, [name, ...before, tokens, ...change, ...note]);
}

/** A table of what each row costs now, for a PR comment's collapsed section. */
export function costsTable(report: GateReport, rows: readonly Row[]): Block[] {
  const { name, tokens, full, saved, note } = columnsFor(report, rows, 'comment');
  return table(rows, [name, { ...tokens, title: 'tokens' }, ...full, ...saved, ...note]);
}

export function pageTable(report: GateReport, rows: readonly Row[]): Block[] {
  const { name, before, tokens, change, note, full, saved, micros } = columnsFor(report, rows, 'page');
  return table(rows, [name, ...before, tokens, ...change, ...note, ...full, ...saved, ...micros]);
}

/**
 * Each row gets a line, except that unchanged definitions are totalled on one. A first run totals its new
 * definitions instead, unless the config has no scenarios.
 */
export function terminalTable(report: GateReport): Block[] {
  const isFirst = isFirstRun(report);
  const isOnlyTotalled = (row: Row) =>
    isFirst ? row.status === 'new' && !report.definitionsOnly : !isChanged(row);
  const totalled = new Set(
    report.rows.filter((row) => kindOf(row).form === 'definition' && isOnlyTotalled(row)),
  );
  const rows = report.rows.filter((row) => !totalled.has(row));
  const { name, full, tokens, saved, change, micros, note } = columnsFor(report, rows, 'terminal');
  const columns = [name, ...full, tokens, ...saved, ...change, ...micros, ...note];
  const total = new Map<ColumnOf<Row>, Line>([
    [name, muted(plural(totalled.size, isFirst ? 'definition' : 'unchanged definition'))],
    [tokens, numberCell(sum([...totalled].map(({ returned }) => returned ?? 0)), 'terminal')],
  ]);
  return table<Row | 'total'>(
    totalled.size > 0 ? [...rows, 'total'] : rows,
    columns.map((column) => ({
      ...column,
      cell: (row) => (row === 'total' ? (total.get(column) ?? '') : column.cell(row)),
    })),
  );
}

/**
 * Builds every column that a table can use. An optional column is an array, which is empty if no row needs
 * it.
 */
function columnsFor(report: GateReport, rows: readonly Row[], medium: Medium) {
  const ifAny = (has: (row: Row) => unknown, ...columns: ColumnOf<Row>[]) => (rows.some(has) ? columns : []);
  const toned = (row: Row, text: string, sortKey: number): Span => ({
    text,
    tone: TONES[row.status],
    sortKey,
  });
  const ofFile = (title: 'full' | 'saved') =>
    ifAny(
      standsInForFile,
      numberColumn(title, medium, (row) => row[title]),
    );
  const explanationOf = explanationFinder(report);
  // If every measured row is new, the headline says so, and the notes need not repeat it.
  const isAllNew = report.rows.every(({ status }) => status === 'new' || status === 'error');
  const noteOf = (row: Row) => noteOn(row, explanationOf(row), isAllNew, medium);
  const hasBefore = medium !== 'terminal' && rows.some(({ baseline }) => baseline !== null);

  const name: ColumnOf<Row> = { title: report.definitionsOnly ? 'definition' : 'scenario', cell: rowName };
  const tokens: ColumnOf<Row> = {
    title: hasBefore ? 'tokens now' : 'tokens',
    numeric: true,
    cell: ({ media, returned }) => [media ? '~' : '', numberCell(returned, medium)],
  };
  return {
    name,
    tokens,
    before: hasBefore ? [numberColumn<Row>('tokens before', medium, ({ baseline }) => baseline)] : [],
    change: ifAny(
      ({ delta }) => delta !== null,
      {
        title: 'change',
        numeric: true,
        cell: (row) =>
          row.delta === null ? muted('-') : toned(row, deltaText(row.delta, medium), row.delta),
      },
      {
        title: '%',
        numeric: true,
        cell: (row) =>
          row.percent === null ? muted('-') : toned(row, changePercent(row.percent, row.delta!), row.percent),
      },
    ),
    note: ifAny((row) => noteOf(row).length > 0, { title: 'note', cell: noteOf }),
    full: ofFile('full'),
    saved: ofFile('saved'),
    micros: ifAny(({ micros }) => micros !== null, {
      title: 'µs',
      numeric: true,
      cell: ({ micros }) => ({ ...numberCell(micros, medium), tone: 'muted' }),
    }),
  };
}

/** A row's note: its status, any changes that the `change` column does not show, and its marks. */
function noteOn(row: Row, explanation: Explanation | undefined, isAllNew: boolean, medium: Medium): Span[] {
  const { status, marks, scrubbedChange, ceilingChange } = row;
  const moved = (name: string, change: { from: number; to: number }) =>
    `${name} ${deltaText(deltaOf(change), medium)}`;
  const isClearFromSign = row.delta && status === (row.delta > 0 ? 'regressed' : 'improved');
  const others = [
    ...otherFigures(row).map((change) => [moved(change.figure, change)]),
    ...otherClients(row, explanation).map((change) => {
      const cause = explanation?.clients?.find(({ client }) => client === change.client);
      return [moved(change.client, change), ...(cause ? [' (', ...clientCauseWords(cause), ')'] : [])];
    }),
    ...hiddenSteps(row).map((change) => [
      moved(`step ${change.step} ${change.figure}`, change),
      change.figure === 'scrubbed' ? ' characters' : '',
    ]),
    ...(scrubbedChange ? [[`${moved('scrubbed', scrubbedChange)} characters`]] : []),
  ];
  const isStatusRedundant =
    (isAllNew && status === 'new') ||
    marks.some((mark) => mark === 'unblessed' || mark === 'inherited') ||
    (medium !== 'terminal' && (isClearFromSign || (status === 'regressed' && others.length > 0)));
  const ceiling = ceilingChange
    ? `ceiling ${deltaOf(ceilingChange) > 0 ? 'raised' : 'lowered'} from ${numberText(ceilingChange.from, medium)} to ${numberText(ceilingChange.to, medium)}`
    : '';
  const flags = new Set([
    ...marks.map((mark) => (mark === 'raised-ceiling' && ceiling) || (MARK_WORDS[mark] ?? mark)),
    ceiling || (row.gate === 'ceiling' && !marks.includes('raised-ceiling') ? 'ceiling' : ''),
    row.error ? 'error reply' : '',
  ]);
  const word = isStatusRedundant ? '' : (STATUS_WORDS[status] ?? status);
  flags.delete(word);
  const parts = [[word], ...others, ...[...flags].map((flag) => [flag])].filter(([first]) => first !== '');
  return joined(parts, ', ').map((part) => ({
    ...(typeof part === 'string' ? { text: part } : part),
    tone: TONES[status],
  }));
}
