import { kindOf } from '../../../model/row.js';
import type { Explanation } from '../../../report/explanation.js';
import type { GateReport, Mark, Obstacle, Row, Status } from '../../../report/gate.js';
import { percentText, sum, toPercent } from '../../../support/numbers.js';
import { plural } from '../../../support/text.js';
import {
  type Block,
  code,
  type ColumnOf,
  joined,
  type Line,
  type Medium,
  muted,
  paragraph,
  type Span,
  table,
  type Tone,
  toSpans,
} from '../../document.js';
import { changePercent, deltaText, numberCell, numberColumn, numberText, rowName } from '../common.js';
import { clientCauseWords } from '../explain/causes.js';
import { isFirstRun, isTolerated } from './headline.js';
import {
  bothFigures,
  deltaOf,
  explanationFinder,
  figureBefore,
  hiddenSteps,
  isChanged,
  otherClients,
  otherFigures,
} from './moves.js';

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
const OBSTACLE_WORDS: Partial<Record<Obstacle, string>> = {
  answers: 'new answers',
  counting: 'counted by an earlier release',
  'failed-before': 'failed before',
};
const MARK_WORDS: Partial<Record<Mark, string>> = {
  'new-input': 'new input',
  'raised-ceiling': 'ceiling raised',
  'dropped-client': 'client dropped',
  emptied: 'now empty',
  unblessed: 'lower but not blessed',
};

/** Each table's columns. Those of a PR comment omit the timings, so that equal results give equal comments. */
const LAYOUTS = {
  // The change comes first, so that a phone shows it beside a name of any length.
  changes: ['change', 'name', 'before', 'tokens', 'percent', 'note'],
  costs: ['name', 'tokens', 'full', 'saved', 'note'],
  page: ['name', 'before', 'tokens', 'change', 'percent', 'note', 'full', 'saved', 'micros'],
  terminal: ['name', 'full', 'tokens', 'saved', 'change', 'percent', 'micros', 'note'],
  terminalDiff: ['name', 'before', 'tokens', 'change', 'percent', 'note'],
} as const;

/** If a reply is more than this many times the size of its files, it is not treated as a read of them. */
const MOST_TIMES_THE_FILE = 5;

export function rowsTable(report: GateReport, rows: readonly Row[], layout: keyof typeof LAYOUTS): Block[] {
  return table(rows, chooseColumns(report, rows, layout));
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
  const columns = chooseColumns(report, rows, report.sides ? 'terminalDiff' : 'terminal');
  const total: Record<string, Line> = {
    [columns[0]!.title]: muted(plural(totalled.size, isFirst ? 'definition' : 'unchanged definition')),
    [columns.find(({ title }) => /^tokens(?! before)/.test(title))!.title]: numberCell(
      sum([...totalled].map(({ returned }) => returned ?? 0)),
      'terminal',
    ),
  };
  return table<Row | 'total'>(
    totalled.size > 0 ? [...rows, 'total'] : rows,
    columns.map((column) => ({
      ...column,
      cell: (row) => (row === 'total' ? (total[column.title] ?? '') : column.cell(row)),
    })),
  );
}

/** The layout's columns, without those that no row needs. */
function chooseColumns(report: GateReport, rows: readonly Row[], layout: keyof typeof LAYOUTS) {
  const medium = layout === 'page' ? 'page' : layout.startsWith('terminal') ? 'terminal' : 'comment';
  const findExplanation = explanationFinder(report);
  // If every measured row is new, the headline says so, and the notes need not repeat it.
  const isAllNew = report.rows.every(({ status }) => status === 'new' || status === 'error');
  const writeNote = (row: Row) =>
    noteOn(row, findExplanation(row), { isAllNew, isTolerated: isTolerated(report) }, medium);
  const has = (figure: 'delta' | 'micros') => rows.some((row) => row[figure] !== null);
  const hasBefore =
    LAYOUTS[layout].some((name) => name === 'before') && rows.some((row) => figureBefore(row) !== null);
  const hasFiles = rows.some(standsInForFile);
  const numeric = (title: string, cell: (row: Row) => Line) => ({ title, numeric: true, cell });
  const toned = (row: Row, value: number | null, write: (value: number) => string) =>
    value === null ? muted('-') : { text: write(value), tone: TONES[row.status], sortKey: value };
  const tokens = ({ media, returned }: Row) => [media ? '~' : '', numberCell(returned, medium)];
  const uncompared = (row: Row) => (row.delta === null ? bothFigures([row], medium) : '');
  const change = (row: Row) =>
    uncompared(row)
      ? { text: uncompared(row), tone: 'warn' as const }
      : toned(row, row.delta, (delta) => deltaText(delta, medium));
  const percent = (row: Row) => toned(row, row.percent, (value) => changePercent(value, row.delta!));
  const now = report.sides ? 'tokens after' : 'tokens now';
  const columns = {
    name: { title: report.definitionsOnly ? 'definition' : 'scenario', cell: rowName },
    before: hasBefore && numberColumn<Row>('tokens before', medium, figureBefore),
    tokens: numeric(hasBefore ? now : 'tokens', tokens),
    change: (has('delta') || rows.some(uncompared)) && numeric('change', change),
    percent: has('delta') && numeric('%', percent),
    note: rows.some((row) => writeNote(row).length > 0) && { title: 'note', cell: writeNote },
    full: hasFiles && numberColumn<Row>('full', medium, (row) => row.full),
    saved: hasFiles && numberColumn<Row>('saved', medium, (row) => row.saved),
    micros: has('micros') && numeric('µs', (row) => ({ ...numberCell(row.micros, medium), tone: 'muted' })),
  };
  return LAYOUTS[layout].flatMap<ColumnOf<Row>>((name) => columns[name] || []);
}

/** A row's note: its status, any changes that the `change` column does not show, and its marks. */
function noteOn(
  row: Row,
  explanation: Explanation | undefined,
  { isAllNew, isTolerated }: Record<'isAllNew' | 'isTolerated', boolean>,
  medium: Medium,
): Span[] {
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
    (status !== 'regressed' && row.saysLess) ||
    (status === 'regressed' && isTolerated) ||
    marks.some((mark) => mark === 'unblessed' || mark === 'inherited') ||
    (medium !== 'terminal' && (isClearFromSign || (status === 'regressed' && others.length > 0)));
  const ceiling = ceilingChange
    ? `ceiling ${deltaOf(ceilingChange) > 0 ? 'raised' : 'lowered'} from ${numberText(ceilingChange.from, medium)} to ${numberText(ceilingChange.to, medium)}`
    : '';
  const flags = new Set([
    row.saysLess ? `says less${isTolerated && row.delta === null ? ', not blessed' : ''}` : '',
    row.tolerated && isTolerated ? 'tolerated' : '',
    row.notComparable ? (OBSTACLE_WORDS[row.notComparable.cause] ?? '') : '',
    row.recorded?.loading === 'never' ? 'for the app alone' : '',
    ...marks
      .filter((mark) => mark !== 'new-input' || row.notComparable?.cause !== 'answers')
      .map((mark) => (mark === 'raised-ceiling' && ceiling) || (MARK_WORDS[mark] ?? mark)),
    ceiling || (row.gate === 'ceiling' && !marks.includes('raised-ceiling') ? 'ceiling' : ''),
    row.error ? 'error reply' : '',
  ]);
  const word = isStatusRedundant ? '' : (STATUS_WORDS[status] ?? status);
  flags.delete(word);
  const parts = [[word], ...others, ...[...flags].map((flag) => [flag])].filter(([first]) => first !== '');
  return toSpans(joined(parts, ', ')).map((span) => ({ ...span, tone: TONES[status] }));
}

/** Whether the reply is a substitute for reading the scenario's files, so that their sizes compare. */
function standsInForFile({ full, returned, baseline }: Row): boolean {
  // Use the smaller of the reply's old and new sizes, so that a large rise does not hide the `full` and
  // `saved` columns.
  return returned !== null && isReadOf(Math.min(returned, baseline ?? Infinity), full);
}

/** The note that explains a table's `full` and `saved` columns. It also totals the scenarios with a file. */
export function fileNote({ summary }: GateReport, rows: readonly Row[], medium: Medium): Block[] {
  if (!rows.some(standsInForFile)) return [];
  const { returned, full } = summary;
  const tokens = (value: number) => numberText(value, medium);
  const total = isReadOf(returned, full)
    ? `${medium === 'terminal' ? '\n' : ' '}Across scenarios with a file: ${tokens(returned)} returned vs ${tokens(full)} full = ${percentText(toPercent(returned, full)!)}.`
    : '';
  const fullMeans = muted(" is the tokens of reading the scenario's files whole, and ");
  const savedMeans = muted(' is how many fewer the reply takes.');
  return [paragraph(code('full'), fullMeans, code('saved'), savedMeans, total)];
}

function isReadOf(returned: number, full: number | null): boolean {
  return full !== null && full > 0 && returned <= full * MOST_TIMES_THE_FILE;
}
