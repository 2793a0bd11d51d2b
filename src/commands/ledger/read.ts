import type { LedgerConfig } from '../../config/sections/ledger.js';
import { type Problem, runProblem, type Warning } from '../../report/common.js';
import { errnoOf, InputError } from '../../support/errors.js';
import { cannotRead } from '../../support/files.js';
import { idMatcher } from '../../support/id-matcher.js';
import { mebibytes } from '../../support/limits.js';
import { streamSavedLines } from '../../support/saved-text.js';
import { plural } from '../../support/text.js';
import { BadRow, parseCall, parseRoute, type RecordedCall, type RowListener } from './call.js';
import { readCsv } from './csv.js';
import { BUILTIN_READ, LONGEST_ROW } from './format.js';
import { readJsonLines } from './json-lines.js';
import { isSqlite } from './locate.js';
import { readSqlite } from './sqlite.js';
import { boundedName } from './totals.js';

interface LedgerFile extends Pick<LedgerConfig, 'thousands' | 'table' | 'ignoreRoutes'> {
  path: string;
  /** The file's name in messages. */
  name: string;
}

const MOST_ROWS_LISTED = 20;
const HEAD_CHARACTERS = 32_768;

/**
 * Streams every valid row to `visit`, and counts the bad, torn and ignored rows, which are in no total.
 * Throws if the file is absent, empty or not a ledger.
 */
export async function readLedger(file: LedgerFile, visit: (call: RecordedCall) => void) {
  const { name, ignoreRoutes } = file;
  const counts = { valid: 0, bad: 0, torn: 0 };
  const problems: Problem[] = [];
  const warnings: Warning[] = [];
  const ignored = new Map<string | null, number>();
  const matchesIgnored = ignoreRoutes.length > 0 && idMatcher(ignoreRoutes);
  let table: string | undefined;

  const at = (line: number, reason: string) =>
    table === undefined
      ? { kind: null, id: null, message: `${name}:${line}: ${reason}`, file: name, line }
      : { kind: null, id: null, message: `${name}, row ${line} of ${table}: ${reason}`, file: name };
  const rows: RowListener = {
    row(line, cells, thousands) {
      try {
        // Routes are ignored before validation, because their rows may lack a path and token counts. Built-in
        // reads are never ignored, since that would hide leaks.
        const route = matchesIgnored && parseRoute(cells);
        if (route && route !== BUILTIN_READ && matchesIgnored(route)) {
          const key = boundedName(ignored, route);
          ignored.set(key, (ignored.get(key) ?? 0) + 1);
        } else {
          visit(parseCall(line, cells, file.thousands ?? thousands));
          counts.valid++;
        }
      } catch (error) {
        if (!(error instanceof BadRow)) throw error;
        rows.bad(line, error.message);
      }
    },
    bad(line, reason) {
      if (++counts.bad <= MOST_ROWS_LISTED)
        problems.push({ code: 'bad-input', ...at(line, `${reason} Mend or remove the row.`) });
    },
    torn(line) {
      if (++counts.torn <= MOST_ROWS_LISTED)
        warnings.push({ code: 'torn-row', ...at(line, 'the row was cut short, and is left out.') });
    },
  };
  if (isSqlite(file.path)) await readSqlite(file, rows, (found) => (table = found));
  else await readText(file, rows);

  const { valid, bad, torn } = counts;
  if (valid === 0 && bad === 0) {
    if (ignored.size > 0)
      throw new InputError(`ledger.ignoreRoutes leaves out every row of ${name}. Narrow its globs.`);
    const state = torn > 0 ? 'holds no whole row' : 'is empty';
    throw new InputError(`The ledger ${name} ${state}. Record calls with \`lumen-bench meter\`.`);
  }
  if (bad > MOST_ROWS_LISTED)
    problems.push(runProblem('bad-input', `${name} has ${plural(bad - MOST_ROWS_LISTED, 'more bad row')}.`));
  return { badRows: bad + torn, ignored, table, problems, warnings };
}

async function readText(file: LedgerFile, rows: RowListener): Promise<void> {
  const pieces = streamLines(file);
  try {
    // The start of the file tells its format.
    const first: string[] = [];
    let head = '';
    while (head.length < HEAD_CHARACTERS) {
      const next = await pieces.next();
      if (next.done) break;
      first.push(next.value);
      head += next.value;
    }
    const whole = (async function* () {
      yield* first;
      yield* pieces;
    })();
    if (head.trim() === '' || /^\s*\{/.test(head) || /^\{\s*"/m.test(head)) await readJsonLines(whole, rows);
    else await readCsv(whole, head, file.name, rows);
  } finally {
    await pieces.return(undefined);
  }
}

async function* streamLines({ path, name }: LedgerFile): AsyncGenerator<string> {
  const error = () =>
    new InputError(`${name} has a line of over ${mebibytes(LONGEST_ROW)}. A ledger has one call a line.`);
  try {
    yield* streamSavedLines(path, { length: LONGEST_ROW, error });
  } catch (error) {
    if (error instanceof InputError) throw error;
    if (errnoOf(error) !== 'ENOENT') throw cannotRead(name, error);
    const remedy = 'Record one with `lumen-bench meter`, or name the right file in ledger.file';
    throw new InputError(`There is no ledger at ${name}. ${remedy}.`);
  }
}
