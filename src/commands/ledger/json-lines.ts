import { isObject, type JsonObject, parseJson } from '../../support/json.js';
import { quote } from '../../support/text.js';
import type { RowListener, RowValues } from './call.js';
import { columnNamed, LEDGER_FORMAT } from './format.js';

const METER_ROW_START = `{"format":${LEDGER_FORMAT},`;

export async function readJsonLines(pieces: AsyncIterable<string>, listener: RowListener): Promise<void> {
  let line = 0;
  for await (const piece of pieces) {
    const hasNewline = piece.endsWith('\n');
    for (const written of (hasNewline ? piece.slice(0, -1) : piece).split('\n')) {
      line++;
      const text = written.trim();
      if (text === '') continue;
      const value = parseJson(text);
      if (isObject(value)) readObject(line, value, listener);
      else if (isTorn(text, hasNewline)) listener.torn(line);
      else listener.bad(line, `this is not one JSON object on one line: ${quote(text, 60)}.`);
    }
  }
}

/**
 * Whether a line is a partly written row. Normally that must be the last line, with no newline. A line that
 * starts like a `meter` row qualifies anywhere, because if `meter` is killed in mid-row, the next `meter`
 * adds a newline and keeps appending.
 */
function isTorn(text: string, hasNewline: boolean): boolean {
  const isUnclosed = !text.endsWith('}') || text.split('{').length > text.split('}').length;
  // After a power cut, the unwritten end of a file can read as NUL bytes.
  return hasNewline ? isUnclosed && text.startsWith(METER_ROW_START) : isUnclosed && /^[{\0]/.test(text);
}

function readObject(line: number, object: JsonObject, listener: RowListener): void {
  const cells: RowValues = {};
  for (const key in object) {
    const [column, value] = [columnNamed(key), object[key]];
    if (column === undefined || value === null) continue;
    if (column in cells && cells[column] !== value)
      return listener.bad(line, `${column} is given twice, with different values.`);
    cells[column] = value;
  }
  listener.row(line, cells);
}
