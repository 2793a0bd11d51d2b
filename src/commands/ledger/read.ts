import type { LedgerConfig } from '../../config/sections/ledger.js';
import { type Problem, runProblem, type Warning } from '../../report/common.js';
import { InputError } from '../../support/errors.js';
import { idMatcher } from '../../support/id-matcher.js';
import { plural } from '../../support/text.js';
import { callFrom, type RecordedCall, routeOf, type RowListener, type RowValues } from './call.js';
import { BadRow, type ThousandsMark } from './counts.js';
import { readCsv } from './csv.js';
import { findHeader } from './csv-header.js';
import { BUILTIN_READ } from './format.js';
import { readJsonLines } from './json-lines.js';
import { readSqlite } from './sqlite.js';
import { isSqlite } from './sqlite-header.js';
import { ledgerLines } from './text.js';
import { boundedName } from './totals.js';

export interface LedgerFile extends Pick<LedgerConfig, 'thousands' | 'table' | 'ignoreRoutes'> {
  path: string;
  /** The file's name in messages. */
  name: string;
}

export interface ReadResult {
  /** The number of invalid or partly written rows. They are left out of all totals. */
  badRows: number;
  /** The rows that `ignoreRoutes` left out, by route. */
  ignored: Map<string | null, number>;
  /** The table that was read, if the file is a SQLite database. */
  table: string | undefined;
  problems: Problem[];
  warnings: Warning[];
}

const MOST_ROWS_LISTED = 20;
const HEAD_CHARACTERS = 32_768;

/** Streams every valid row to `visit`. Throws if the file is absent, empty or not a ledger. */
export async function readLedger(file: LedgerFile, visit: (call: RecordedCall) => void): Promise<ReadResult> {
  const rows = new RowChecker(file, visit);
  if (isSqlite(file.path)) await readSqlite(file, (table) => rows.forTable(table));
  else await readText(file, rows);
  return rows.result();
}

async function readText(file: LedgerFile, rows: RowListener): Promise<void> {
  const pieces = ledgerLines(file.path, file.name);
  try {
    const head = await readHead(pieces);
    const text = head.join('');
    const whole = (async function* () {
      yield* head;
      yield* pieces;
    })();
    if (text.trim() === '' || /^\s*\{/.test(text) || /^\{\s*"/m.test(text)) await readJsonLines(whole, rows);
    else await readCsv(whole, findHeader(text, file.name), rows);
  } finally {
    await pieces.return(undefined);
  }
}

/** Reads enough of the file's start to detect its format. */
async function readHead(pieces: AsyncIterator<string>): Promise<string[]> {
  const head: string[] = [];
  for (let size = 0; size < HEAD_CHARACTERS;) {
    const next = await pieces.next();
    if (next.done) break;
    head.push(next.value);
    size += next.value.length;
  }
  return head;
}

/** Passes each valid row to `visit`, and counts the bad, torn and ignored rows. */
class RowChecker implements RowListener {
  private readonly counts = { valid: 0, bad: 0, torn: 0 };
  private readonly problems: Problem[] = [];
  private readonly warnings: Warning[] = [];
  private readonly ignored = new Map<string | null, number>();
  private readonly matchesIgnored: ((route: string) => boolean) | undefined;
  private table: string | undefined;

  constructor(
    private readonly file: LedgerFile,
    private readonly visit: (call: RecordedCall) => void,
  ) {
    this.matchesIgnored = file.ignoreRoutes.length > 0 ? idMatcher(file.ignoreRoutes) : undefined;
  }

  forTable(table: string): this {
    this.table = table;
    return this;
  }

  row(line: number, cells: RowValues, thousands?: ThousandsMark): void {
    try {
      if (this.ignore(cells)) return;
      this.visit(callFrom(line, cells, this.file.thousands ?? thousands));
      this.counts.valid++;
    } catch (error) {
      if (!(error instanceof BadRow)) throw error;
      this.bad(line, error.message);
    }
  }

  bad(line: number, reason: string): void {
    if (++this.counts.bad > MOST_ROWS_LISTED) return;
    this.problems.push({ code: 'bad-input', ...this.at(line, `${reason} Mend or remove the row.`) });
  }

  torn(line: number): void {
    if (++this.counts.torn > MOST_ROWS_LISTED) return;
    this.warnings.push({ code: 'torn-row', ...this.at(line, 'the row was cut short, and is left out.') });
  }

  result(): ReadResult {
    const { problems, warnings, file, ignored, table } = this;
    const { valid, bad, torn } = this.counts;
    if (valid === 0 && bad === 0 && ignored.size > 0)
      throw new InputError(`ledger.ignoreRoutes leaves out every row of ${file.name}. Narrow its globs.`);
    if (valid === 0 && bad === 0) {
      const state = torn > 0 ? 'holds no whole row' : 'is empty';
      throw new InputError(`The ledger ${file.name} ${state}. Record calls with \`lumen-bench meter\`.`);
    }
    if (bad > MOST_ROWS_LISTED) {
      const message = `${file.name} has ${plural(bad - MOST_ROWS_LISTED, 'more bad row')}.`;
      problems.push(runProblem('bad-input', message));
    }
    return { badRows: bad + torn, ignored, table, problems, warnings };
  }

  /**
   * If `ignoreRoutes` matches the row's route, counts the row as ignored and returns true. This runs before
   * validation, because ignored rows may lack a path and token counts. Built-in reads are never ignored,
   * since that would hide leaks.
   */
  private ignore(cells: RowValues): boolean {
    if (!this.matchesIgnored) return false;
    const route = routeOf(cells);
    if (route === BUILTIN_READ || !this.matchesIgnored(route)) return false;
    const name = boundedName(this.ignored, route);
    this.ignored.set(name, (this.ignored.get(name) ?? 0) + 1);
    return true;
  }

  private at(line: number, reason: string) {
    const file = this.file.name;
    if (this.table !== undefined)
      return { kind: null, id: null, message: `${file}, row ${line} of ${this.table}: ${reason}`, file };
    return { kind: null, id: null, message: `${file}:${line}: ${reason}`, file, line };
  }
}
