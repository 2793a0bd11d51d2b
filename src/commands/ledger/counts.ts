import { quote } from '../../support/text.js';

export type ThousandsMark = ',' | '.';

/** Why a row cannot be used. It is caught for that row, and the rest are read. */
export class BadRow extends Error {}

const PLAIN = /^\+?(\d+)(?:[.,]0+)?$/;
const GROUPED = /^\+?([1-9]\d{0,2}([,.'’\s])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,]0+)?$/;
/** This form is thousands in one country, and three decimals in another. */
const AMBIGUOUS = /^\+?[1-9]\d{0,2}([.,])\d{3}$/;
const SCIENTIFIC = /^(\d)(?:[.,](\d+))?e\+?(\d{1,2})$/i;
const NO_VALUE = /^(?:|null|none|nan|n\/?a|#n\/a|\\N|-)$/i;

/** Whether a cell holds what databases and spreadsheets write for no value. */
export function isNoValue(text: string): boolean {
  return NO_VALUE.test(text);
}

/** Reads a count in any form that a spreadsheet writes, or returns null if there is none. It never guesses. */
export function parseCount(
  column: string,
  value: unknown,
  thousands: ThousandsMark | undefined,
): number | null {
  if (value === undefined || value === null) return null;
  if (typeof value === 'string' && isNoValue(value.trim())) return null;
  const count = typeof value === 'string' ? fromText(column, value.trim(), thousands) : value;
  if (Number.isSafeInteger(count) && (count as number) >= 0) return count as number;
  throw new BadRow(`${column} is ${quote(value, 40)}, where a whole number of at least 0 belongs.`);
}

function fromText(column: string, text: string, thousands: ThousandsMark | undefined): number | undefined {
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

/** A narrow cell is saved as it is shown, so 1.2E+04 may have been any count near 12,000. */
function fromScientific(column: string, [text, unit, fraction = '', exponent]: RegExpExecArray): number {
  if (fraction.length >= Number(exponent)) return Number(`${unit}.${fraction}e${exponent}`);
  throw new BadRow(`${column} is "${text}", which may have been rounded. Save counts with all their digits.`);
}
