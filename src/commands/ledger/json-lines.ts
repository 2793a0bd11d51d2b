import { isObject, type JsonObject, parseJson } from '../../support/json.js';
import { quote } from '../../support/text.js';
import type { RowListener, RowValues } from './call.js';
import { columnNamed, LEDGER_FORMAT } from './format.js';

const METER_OPENING = `{"format":${LEDGER_FORMAT},`;

export async function readJsonLines(pieces: AsyncIterable<string>, listener: RowListener): Promise<void> {
  let line = 0;
  for await (const piece of pieces) {
    const isEnded = piece.endsWith('\n');
    for (const text of (isEnded ? piece.slice(0, -1) : piece).split('\n'))
      readLine(++line, text.trim(), isEnded, listener);
  }
}

function readLine(line: number, text: string, isEnded: boolean, listener: RowListener): void {
  if (text === '') return;
  const value = parseJson(text);
  if (isObject(value)) readObject(line, value, listener);
  else if (isTorn(text, isEnded)) listener.torn(line);
  else listener.bad(line, `this is not one JSON object on one line: ${quote(text, 60)}.`);
}

/** `meter` starts a new line after a torn one, so its torn rows can be anywhere in the file. */
function isTorn(text: string, isEnded: boolean): boolean {
  const isOpen = !text.endsWith('}') || text.split('{').length > text.split('}').length;
  // After a power cut, what was never written reads as zeros.
  return isEnded ? isOpen && text.startsWith(METER_OPENING) : isOpen && /^[{\0]/.test(text);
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
