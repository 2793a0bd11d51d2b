import { parse } from 'csv-parse/sync';
import { errorAt } from '../../config/source.js';
import { InputError } from '../../support/errors.js';
import { type Column, columnNamed, REQUIRED_COLUMNS } from './format.js';

export interface Header {
  /** The first line is 1. */
  line: number;
  delimiter: string;
  /** An item is undefined for a column that the ledger does not use. */
  columns: (Column | undefined)[];
}

/** The parser accepts what spreadsheets accept, and each row is then checked by itself. */
export const CSV_DIALECT = {
  record_delimiter: '\n',
  relax_quotes: true,
  relax_column_count: true,
  ltrim: true,
};

const DELIMITERS = [',', ';', '\t', '|'];
const MOST_TITLE_LINES = 100;
/** A line with this many known names is the header, even if others are missing. */
const FEWEST_NAMES = 3;

/** Finds the header below any title rows, and with it the delimiter. */
export function findHeader(opening: string, name: string): Header {
  for (const [index, text] of opening.split('\n', MOST_TITLE_LINES).entries()) {
    for (const delimiter of DELIMITERS) {
      const columns = cellsOf(text, delimiter).map(columnNamed);
      if (isHeader(columns)) return checked({ line: index + 1, delimiter, columns }, name);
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

function checked(header: Header, name: string): Header {
  const { line, columns } = header;
  const missing = REQUIRED_COLUMNS.filter((column) => !columns.includes(column));
  if (missing.length > 0)
    throw errorAt(name, line, `the header lacks ${missing.join(', ')}. Add or rename columns.`);
  const twice = columns.find((column, index) => column && columns.indexOf(column) < index);
  if (twice) throw errorAt(name, line, `two columns both stand for ${twice}. Remove one.`);
  return header;
}
