import { errnoOf, InputError, messageOf } from '../../support/errors.js';
import { shellWord, suggestion } from '../../support/text.js';
import type { RowListener, RowValues } from './call.js';
import { type Column, columnNamed, REQUIRED_COLUMNS } from './format.js';

/** The part of `node:sqlite` that this file uses. Node 20's types lack the module. */
interface Database {
  exec(sql: string): void;
  prepare<Row>(sql: string): {
    all(...values: string[]): Row[];
    iterate(): Iterable<Row>;
    setReadBigInts(enabled: boolean): void;
  };
  close(): void;
}
type Sqlite = { DatabaseSync: new (path: string, options: { readOnly: true }) => Database };

interface SqliteFile {
  path: string;
  name: string;
  table?: string;
}

interface Table {
  name: string;
  hasRowid: boolean;
  columns: { name: string; column: Column }[];
  missing: Column[];
}

/** How long to wait for a lock, because another program might be writing to the database. */
const BUSY_MILLISECONDS = 10_000;

/** Reads the ledger's table without changing the database. `onFound` is told its name before any row. */
export async function readSqlite(file: SqliteFile, rows: RowListener, onFound: (table: string) => void) {
  const { DatabaseSync } = await loadSqlite(file);
  let database: Database | undefined;
  try {
    database = new DatabaseSync(file.path, { readOnly: true });
    database.exec(`PRAGMA busy_timeout = ${BUSY_MILLISECONDS}`);
    const table = findTable(database, file);
    onFound(table.name);
    readRows(database, table, rows);
  } catch (error) {
    if (errnoOf(error) !== 'ERR_SQLITE_ERROR') throw error;
    throw new InputError(`Cannot read the SQLite database ${file.name}: ${messageOf(error)}.`);
  } finally {
    database?.close();
  }
}

async function loadSqlite({ name, table }: SqliteFile): Promise<Sqlite> {
  const specifier = 'node:sqlite';
  try {
    return (await import(/* webpackIgnore: true */ specifier)) as Sqlite;
  } catch {
    const query = shellWord(`SELECT * FROM ${table === undefined ? 'read_events' : quoted(table)}`);
    const exported = `sqlite3 -readonly -header -csv ${shellWord(name)} ${query} > ledger.csv`;
    throw new InputError(
      `${name} is a SQLite database, and Node ${process.versions.node} has no node:sqlite. Use Node 22.13 or later, or export the ledger's table with \`${exported}\` and run \`lumen-bench ledger ledger.csv\`.`,
    );
  }
}

/**
 * Finds the one table that has the ledger's columns. A view usually has the same rows as some table and would
 * be a second match, so views are considered only if `ledger.table` names one.
 */
function findTable(database: Database, file: SqliteFile): Table {
  const listed = database
    .prepare<{ name: string; type: string; wr: number }>(
      "SELECT name, type, wr FROM pragma_table_list WHERE schema = 'main' AND name NOT GLOB 'sqlite_*' ORDER BY name",
    )
    .all();
  const isWanted = ({ name, type }: (typeof listed)[number]) =>
    file.table === undefined ? type === 'table' : name.toLowerCase() === file.table.toLowerCase();
  const tables = listed
    .filter(isWanted)
    .map(({ name, type, wr }) => describeTable(database, name, type === 'table' && !wr))
    .sort((a, b) => a.missing.length - b.missing.length);
  const refuse = (fault: string) => new InputError(`The SQLite database ${file.name} ${fault}`);

  const [best] = tables;
  if (!best) {
    const names = listed.map(({ name }) => name);
    throw refuse(
      file.table ? `has no table "${file.table}". ${suggestion(file.table, names)}` : 'has no table.',
    );
  }
  if (best.missing.length > 0)
    throw refuse(
      `has no table of calls: the nearest, ${best.name}, lacks ${best.missing.join(', ')}. Make a view with these columns, and name it in ledger.table.`,
    );
  const ledgers = tables.filter(({ missing }) => missing.length === 0).map(({ name }) => name);
  if (ledgers.length > 1)
    throw refuse(`has several tables of calls: ${ledgers.join(', ')}. Name one in ledger.table.`);
  const columns = best.columns.map(({ column }) => column);
  const twice = columns.find((column, index) => columns.indexOf(column) < index);
  if (twice)
    throw refuse(
      `has two columns for ${twice} in ${best.name}. Make a view with one of them, and name it in ledger.table.`,
    );
  return best;
}

function describeTable(database: Database, name: string, hasRowid: boolean): Table {
  const listed = database.prepare<{ name: string }>('SELECT name FROM pragma_table_xinfo(?)').all(name);
  const columns = listed.flatMap(({ name }) => {
    const column = columnNamed(name);
    return column ? { name, column } : [];
  });
  const missing = REQUIRED_COLUMNS.filter((required) => !columns.some(({ column }) => column === required));
  return { name, hasRowid, columns, missing };
}

/** A row is numbered by its rowid, so that the user can look it up, or else by its position. */
function readRows(database: Database, { name, hasRowid, columns }: Table, listener: RowListener): void {
  const selected = columns.map((source) => `${quoted(source.name)} AS ${quoted(source.column)}`).join(', ');
  const query = hasRowid
    ? `SELECT _rowid_ AS number, ${selected} FROM ${quoted(name)} ORDER BY _rowid_`
    : `SELECT ${selected} FROM ${quoted(name)}`;
  const statement = database.prepare<RowValues & { number?: bigint }>(query);
  // Integers are read as BigInts, because a time in nanoseconds does not fit in a number.
  statement.setReadBigInts(true);
  let position = 0;
  for (const row of statement.iterate()) {
    for (const { column } of columns) row[column] = asCell(row[column]);
    listener.row(Number(row.number ?? ++position), row);
  }
  // In Node 22.13 an iterator does not keep its statement alive. Without this later use of `statement`, the
  // garbage collector finalizes it in the middle of a large table.
  statement.setReadBigInts(false);
}

function asCell(value: unknown): unknown {
  if (typeof value !== 'bigint') return value;
  return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
}

function quoted(identifier: string): string {
  return `"${identifier.replaceAll('"', '""')}"`;
}
