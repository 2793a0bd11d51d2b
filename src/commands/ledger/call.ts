import { backslashesToSlashes } from '../../support/files.js';
import { quote } from '../../support/text.js';
import type { Column, TokenSource } from './format.js';
import { BUILTIN_READ, isBuiltinRead, LEDGER_FORMAT, TOKEN_SOURCES } from './format.js';

/** A row's raw values from the ledger file, before validation. */
export type RowValues = Partial<Record<Column, unknown>>;

/** Receives the rows from a JSON Lines, CSV or SQLite reader. For SQLite, `line` is the row's number. */
export interface RowListener {
  /** `thousands` is the thousands separator, if the file's format implies one. */
  row(line: number, cells: RowValues, thousands?: ThousandsMark): void;
  bad(line: number, reason: string): void;
  /** Reports a torn row, which is a row that was only partly written. */
  torn(line: number): void;
}

/** A valid row. A missing text is an empty string. A failed or unsupported call has 0 for its counts. */
export type RecordedCall = ReturnType<typeof parseCall>;

/** Parses a row. Throws a `BadRow` if a value is missing or invalid. */
export function parseCall(line: number, cells: RowValues, thousands?: ThousandsMark) {
  const format = Number(cells.format);
  if (format > LEDGER_FORMAT)
    throw new BadRow(`the row has format ${format}, from a later release. Upgrade lumen-bench.`);
  const route = parseRoute(cells);
  const isBuiltin = route === BUILTIN_READ;
  const [source, failed] = [parseSource(cells), parseFlag(cells, 'error')];
  const isCounted = source !== 'unsupported' && !failed;
  const count = (column: Column, fallback?: number) =>
    isCounted ? (parseCount(column, cells[column], thousands) ?? fallback ?? missing(column)) : 0;
  const full = count('full_tokens');
  return {
    line,
    ts: parseTime(cells),
    id: optionalText(cells, 'id'),
    tool: optionalText(cells, 'tool'),
    route,
    path: backslashesToSlashes(isCounted ? requiredText(cells, 'path') : parseText(cells, 'path')),
    lines: count('lines', isBuiltin ? undefined : 0),
    full,
    returned: count('returned_tokens', isBuiltin ? full : undefined),
    /** The token count written in the row. Unlike `full`, it is also set for a failed or unsupported call. */
    statedTokens: isCounted ? full : statedTokens(cells, thousands),
    source,
    tokenizer: optionalText(cells, 'tokenizer'),
    failed,
    partial: parseFlag(cells, 'partial'),
  };
}

export function parseRoute(cells: RowValues): string {
  const route = requiredText(cells, 'route');
  return isBuiltinRead(route) ? BUILTIN_READ : route;
}

/** A failed or unsupported row needs no count, so an invalid one is read as 0. */
function statedTokens(cells: RowValues, thousands: ThousandsMark | undefined): number {
  const count = (column: Column) => parseCount(column, cells[column], thousands);
  try {
    return count('full_tokens') ?? count('returned_tokens') ?? 0;
  } catch {
    return 0;
  }
}

function missing(column: Column): never {
  throw new BadRow(`${column} is missing.`);
}

function parseText(cells: RowValues, column: Column): string {
  const value = cells[column] ?? '';
  if (typeof value === 'string') return value.trim();
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  throw new BadRow(`${column} is ${quote(value, 40)}, where text belongs.`);
}

function requiredText(cells: RowValues, column: Column): string {
  return parseText(cells, column) || missing(column);
}

function optionalText(cells: RowValues, column: Column): string {
  const text = parseText(cells, column);
  return NO_VALUE.test(text) ? '' : text;
}

/** The time is kept as text, because parsing it would mean guessing the order of day and month. */
function parseTime(cells: RowValues): string {
  const ts = requiredText(cells, 'ts');
  if (/\d/.test(ts)) return ts;
  throw new BadRow(`ts is ${quote(ts, 40)}, where a time belongs.`);
}

function parseSource(cells: RowValues): TokenSource | 'unknown' {
  const written = optionalText(cells, 'token_source').toLowerCase();
  if (written === '' || written === 'unknown') return 'unknown';
  const source = TOKEN_SOURCES.find((known) => known === written);
  if (source) return source;
  throw new BadRow(`token_source is ${quote(cells.token_source, 40)}. Valid: ${TOKEN_SOURCES.join(', ')}.`);
}

function parseFlag(cells: RowValues, column: Column): boolean {
  const written = optionalText(cells, column);
  if (/^(?:|false|no|0)$/i.test(written)) return false;
  if (/^(?:true|yes|1)$/i.test(written)) return true;
  throw new BadRow(`${column} is ${quote(written, 40)}, where true or false belongs.`);
}

export type ThousandsMark = ',' | '.';

/** Thrown for a row that cannot be used. The reader reports it, and goes on to the next row. */
export class BadRow extends Error {}

const PLAIN = /^\+?(\d+)(?:[.,]0+)?$/;
const GROUPED = /^\+?([1-9]\d{0,2}([,.'’\s])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,]0+)?$/;
/** Matches a number such as 12.500, which means 12500 in some countries and 12.5 in others. */
const AMBIGUOUS = /^\+?[1-9]\d{0,2}([.,])\d{3}$/;
const SCIENTIFIC = /^(\d)(?:[.,](\d+))?e\+?(\d{1,2})$/i;
/** Matches what databases and spreadsheets write for no value. */
const NO_VALUE = /^(?:|null|none|nan|n\/?a|#n\/a|\\N|-)$/i;

/**
 * Parses a count as spreadsheets write it. Returns null for an empty cell, and throws if it is invalid or
 * ambiguous.
 */
export function parseCount(column: string, value: unknown, thousands?: ThousandsMark): number | null {
  if (value === undefined || value === null) return null;
  if (typeof value === 'string' && NO_VALUE.test(value.trim())) return null;
  const count = typeof value === 'string' ? fromText(column, value.trim(), thousands) : value;
  if (Number.isSafeInteger(count) && (count as number) >= 0) return count as number;
  throw new BadRow(`${column} is ${quote(value, 40)}, where a whole number of at least 0 belongs.`);
}

function fromText(column: string, text: string, thousands?: ThousandsMark): number | undefined {
  const scientific = SCIENTIFIC.exec(text);
  if (scientific) return fromScientific(column, scientific);
  const mark = AMBIGUOUS.exec(text)?.[1];
  if (mark !== undefined && thousands === undefined) {
    const remedy = `Save counts without separators, or set ledger.thousands to "${mark}"`;
    throw new BadRow(`${column} is "${text}", where "${mark}" could mark thousands or decimals. ${remedy}.`);
  }
  const forms = mark === undefined ? [PLAIN, GROUPED] : [mark === thousands ? GROUPED : PLAIN];
  for (const form of forms) {
    const digits = form.exec(text)?.[1];
    if (digits !== undefined) return Number(digits.replace(/\D/g, ''));
  }
  return undefined;
}

/**
 * Accepts scientific notation only if it shows every digit. A spreadsheet can round 12345 to 1.2E+04 on
 * export.
 */
function fromScientific(column: string, [text, unit, fraction = '', exponent]: RegExpExecArray): number {
  if (fraction.length >= Number(exponent)) return Number(`${unit}.${fraction}e${exponent}`);
  throw new BadRow(`${column} is "${text}", which may have been rounded. Save counts with all their digits.`);
}
