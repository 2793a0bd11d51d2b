import { type Problem, runProblem, type Warning } from '../../report/common.js';
import { InputError } from '../../support/errors.js';
import { plural } from '../../support/text.js';
import { type Call, callFrom, type Cells, type RowListener } from './call.js';
import { BadRow, type ThousandsMark } from './counts.js';
import { readCsv } from './csv.js';
import { findHeader } from './csv-header.js';
import { readJsonLines } from './json-lines.js';
import { ledgerLines } from './text.js';

export interface LedgerFile {
  path: string;
  /** How messages refer to it. */
  name: string;
  thousands: ThousandsMark | undefined;
}

export interface Reading {
  /** Bad and torn rows, none of which is counted. */
  badRows: number;
  problems: Problem[];
  warnings: Warning[];
}

const MOST_ROWS_LISTED = 20;
const OPENING_CHARACTERS = 32_768;

/** Streams every valid row to `visit`. Throws where the file is absent, empty or no ledger. */
export async function readLedger(file: LedgerFile, visit: (call: Call) => void): Promise<Reading> {
  const pieces = ledgerLines(file.path, file.name);
  const rows = new Rows(file, visit);
  try {
    const opening = await openingOf(pieces);
    const text = opening.join('');
    const whole = (async function* () {
      yield* opening;
      yield* pieces;
    })();
    if (text.trim() === '' || /^\s*\{/.test(text) || /^\{\s*"/m.test(text)) await readJsonLines(whole, rows);
    else await readCsv(whole, findHeader(text, file.name), rows);
  } finally {
    await pieces.return(undefined);
  }
  return rows.reading();
}

/** Enough of the file to tell its format. */
async function openingOf(pieces: AsyncIterator<string>): Promise<string[]> {
  const opening: string[] = [];
  for (let size = 0; size < OPENING_CHARACTERS;) {
    const next = await pieces.next();
    if (next.done) break;
    opening.push(next.value);
    size += next.value.length;
  }
  return opening;
}

/** Passes valid rows on, and keeps account of the others. */
class Rows implements RowListener {
  private readonly counts = { valid: 0, bad: 0, torn: 0 };
  private readonly problems: Problem[] = [];
  private readonly warnings: Warning[] = [];

  constructor(
    private readonly file: LedgerFile,
    private readonly visit: (call: Call) => void,
  ) {}

  row(line: number, cells: Cells, thousands?: ThousandsMark): void {
    try {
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

  reading(): Reading {
    const { problems, warnings, file } = this;
    const { valid, bad, torn } = this.counts;
    if (valid === 0 && bad === 0) {
      const state = torn > 0 ? 'holds no whole row' : 'is empty';
      throw new InputError(`The ledger ${file.name} ${state}. Record calls with \`lumen-bench meter\`.`);
    }
    if (bad > MOST_ROWS_LISTED) {
      const message = `${file.name} has ${plural(bad - MOST_ROWS_LISTED, 'more bad row')}.`;
      problems.push(runProblem('bad-input', message));
    }
    return { badRows: bad + torn, problems, warnings };
  }

  private at(line: number, reason: string) {
    const file = this.file.name;
    return { kind: null, id: null, message: `${file}:${line}: ${reason}`, file, line };
  }
}
