import { pipeline } from 'node:stream/promises';
import { CsvError, parse } from 'csv-parse';
import { parse as parseSync } from 'csv-parse/sync';
import { errorAt } from '../../config/source.js';
import { lineCount } from '../../report/ratios.js';
import { InputError } from '../../support/errors.js';
import { sum } from '../../support/numbers.js';
import type { RowListener, RowValues } from './call.js';
import type { Column } from './format.js';
import { columnNamed, isBuiltinRead, LONGEST_ROW, REQUIRED_COLUMNS, TOKEN_SOURCES } from './format.js';

/** These options are as lenient as a spreadsheet, so that one malformed row does not stop the parser. */
const CSV_DIALECT = {
  record_delimiter: '\n',
  relax_quotes: true,
  relax_column_count: true,
  ltrim: true,
};

const DELIMITERS = [',', ';', '\t', '|'];
const MOST_TITLE_LINES = 100;
/** A line with this many known column names is taken as the header, even if it lacks required columns. */
const FEWEST_NAMES = 3;

/** Reads the rows in `pieces`. `head` is the start of the same text, and `name` is the file's name in messages. */
export async function readCsv(pieces: AsyncIterable<string>, head: string, name: string, rows: RowListener) {
  const { line: headerLine, delimiter, columns } = findHeader(head, name);
  let nextLine = headerLine;
  /** The number of the file's last line, if that line has no newline at its end. */
  let unendedLine: number | undefined;

  async function* skipTitleRows() {
    let lines = 0;
    for await (const piece of pieces) {
      const titles = headerLine - 1 - lines;
      lines += lineCount(piece);
      if (!piece.endsWith('\n')) unendedLine = lines;
      yield titles > 0 ? piece.split('\n').slice(titles).join('\n') : piece;
    }
  }

  function readRecord(record: string[]): void {
    const line = nextLine;
    nextLine += 1 + sum(record.map((cell) => (cell.includes('\n') ? cell.split('\n').length - 1 : 0)));
    if (record.every((cell) => cell.trim() === '')) return;

    const cells: RowValues = {};
    for (const [index, column] of columns.entries()) if (column) cells[column] = record[index];
    // This skips the header, and any repeated header in a file that was concatenated from several.
    if (columnNamed(String(cells.ts)) === 'ts' && isHeader(record.map(columnNamed))) return;
    if (line === unendedLine && isCutShort(cells)) return rows.torn(line);

    const fault = findMisalignment(record, columns);
    if (fault) rows.bad(line, fault);
    // In a comma-separated file, a comma inside a number is taken as a thousands separator.
    else rows.row(line, cells, delimiter === ',' ? ',' : undefined);
  }

  // Records are handled in a callback, because the stream would drop its buffered records on an error.
  const on_record = (record: string[]) => void readRecord(record);
  const parser = parse({ ...CSV_DIALECT, delimiter, max_record_size: LONGEST_ROW, on_record });
  try {
    await pipeline(skipTitleRows(), parser.resume());
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (nextLine === unendedLine) rows.torn(nextLine);
    else rows.bad(nextLine, 'a quote is never closed, so no row from here on could be read.');
  }
}

/** Finds the header's line, which title rows can precede, its delimiter and the column that each heading names. */
function findHeader(head: string, name: string) {
  for (const [index, text] of head.split('\n', MOST_TITLE_LINES).entries()) {
    for (const delimiter of DELIMITERS) {
      const columns = splitCells(text, delimiter).map(columnNamed);
      if (!isHeader(columns)) continue;
      const line = index + 1;
      const missing = REQUIRED_COLUMNS.filter((column) => !columns.includes(column));
      if (missing.length > 0)
        throw errorAt(name, line, `the header lacks ${missing.join(', ')}. Add or rename columns.`);
      const twice = columns.find((column, index) => column && columns.indexOf(column) < index);
      if (twice) throw errorAt(name, line, `two columns both stand for ${twice}. Remove one.`);
      return { line, delimiter, columns };
    }
  }
  const names = [...REQUIRED_COLUMNS, 'token_source'].join(', ');
  throw new InputError(
    `${name} is neither JSON Lines (one object a line), nor SQLite, nor CSV with a header row that names ${names}.`,
  );
}

function isHeader(columns: readonly (Column | undefined)[]): boolean {
  return columns.filter(Boolean).length >= FEWEST_NAMES;
}

function splitCells(text: string, delimiter: string): string[] {
  try {
    return parseSync(text, { ...CSV_DIALECT, delimiter })[0] ?? [];
  } catch {
    return [];
  }
}

function findMisalignment(record: string[], columns: (Column | undefined)[]): string | undefined {
  if (record.slice(columns.length).some((cell) => cell.trim() !== ''))
    return `the row has ${record.length} cells, and the header ${columns.length}. Quote a cell that holds the delimiter.`;
  const broken = columns.find((column, index) => column && record[index]?.trim().includes('\n'));
  return broken && `${broken} runs over several lines. Look for a quote that is not closed.`;
}

/** Whether the last row looks partly written: it lacks cells, or ends in the middle of its `token_source`. */
function isCutShort(cells: RowValues): boolean {
  if (REQUIRED_COLUMNS.some((column) => cells[column] === undefined)) return true;
  if (!('token_source' in cells)) return cells.returned_tokens === '' && !isBuiltinRead(String(cells.route));
  const written = cells.token_source;
  if (typeof written !== 'string') return true;
  return written !== '' && TOKEN_SOURCES.some((source) => source !== written && source.startsWith(written));
}
