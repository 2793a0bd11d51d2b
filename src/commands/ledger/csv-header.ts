import { parse } from 'csv-parse/sync';
import { errorAt } from '../../config/source.js';
import { InputError } from '../../support/errors.js';
import { type Column, columnNamed, REQUIRED_COLUMNS } from './format.js';

export interface Header {
  /** The header's line number, counting from 1. */
  line: number;
  delimiter: string;
  /** The ledger column that each heading names, or undefined for an unknown heading. */
  columns: (Column | undefined)[];
}

/** These options are as lenient as a spreadsheet, so that one malformed row does not stop the parser. */
export const CSV_DIALECT = {
  record_delimiter: '\n',
  relax_quotes: true,
  relax_column_count: true,
  ltrim: true,
};

const DELIMITERS = [',', ';', '\t', '|'];
const MOST_TITLE_LINES = 100;
/** A line with this many known column names is taken as the header, even if it lacks required columns. */
const FEWEST_NAMES = 3;

/** Finds the header and the delimiter in the start of a file. Title rows can come before the header. */
export function findHeader(head: string, name: string): Header {
  for (const [index, text] of head.split('\n', MOST_TITLE_LINES).entries()) {
    for (const delimiter of DELIMITERS) {
      const columns = cellsOf(text, delimiter).map(columnNamed);
      if (isHeader(columns)) return validateHeader({ line: index + 1, delimiter, columns }, name);
    }
  }
  const names = [...REQUIRED_COLUMNS, 'token_source'].join(', ');
  throw new InputError(
    `${name} is neither JSON Lines (one object a line), nor SQLite, nor CSV with a header row that names ${names}.`,
  );
}

export function isHeader(columns: readonly (Column | undefined)[]): boolean {
  return columns.filter(Boolean).length >= FEWEST_NAMES;
}

function cellsOf(text: string, delimiter: string): string[] {
  try {
    return parse(text, { ...CSV_DIALECT, delimiter })[0] ?? [];
  } catch {
    return [];
  }
}

function validateHeader(header: Header, name: string): Header {
  const { line, columns } = header;
  const missing = REQUIRED_COLUMNS.filter((column) => !columns.includes(column));
  if (missing.length > 0)
    throw errorAt(name, line, `the header lacks ${missing.join(', ')}. Add or rename columns.`);
  const twice = columns.find((column, index) => column && columns.indexOf(column) < index);
  if (twice) throw errorAt(name, line, `two columns both stand for ${twice}. Remove one.`);
  return header;
}
