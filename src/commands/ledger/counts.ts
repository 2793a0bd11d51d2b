import { quote } from '../../support/text.js';

export type ThousandsMark = ',' | '.';

/** Thrown for a row that cannot be used. The reader reports it, and goes on to the next row. */
export class BadRow extends Error {}

const PLAIN = /^\+?(\d+)(?:[.,]0+)?$/;
const GROUPED = /^\+?([1-9]\d{0,2}([,.'’\s])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,]0+)?$/;
/** Matches a number such as 12.500, which means 12500 in some countries and 12.5 in others. */
const AMBIGUOUS = /^\+?[1-9]\d{0,2}([.,])\d{3}$/;
const SCIENTIFIC = /^(\d)(?:[.,](\d+))?e\+?(\d{1,2})$/i;
/** Matches what databases and spreadsheets write for no value. */
export const NO_VALUE = /^(?:|null|none|nan|n\/?a|#n\/a|\\N|-)$/i;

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
