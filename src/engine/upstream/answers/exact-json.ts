import { visit } from 'jsonc-parser/lib/esm/main.js';
import { isDeeperThan, parseJson } from '../../../support/json.js';
import { LIMITS } from '../../../support/limits.js';

/** A number that JavaScript would round is held as a string of its digits, after a NUL. */
const HELD_NUMBER = /"\\u0000(-?\d[\d.eE+-]*)"/g;
const MANY_DIGITS = /\d[\d.]{15}/;

/** Parses a JSON object or list. Returns undefined for any other text. */
export function parseStructure(text: string): object | undefined {
  const value = parseJson(text);
  return typeof value === 'object' && value && !isDeeperThan(value, LIMITS.replyDepth) ? value : undefined;
}

/** The same, but it loses no digit of a number. */
export function parseExactly(text: string): object | undefined {
  const value = parseStructure(text);
  if (!value || !MANY_DIGITS.test(text)) return value;
  let [held, end] = ['', 0];
  visit(text, {
    onLiteralValue(literal: unknown, offset, length) {
      const written = text.slice(offset, offset + length);
      if (typeof literal !== 'number' || !MANY_DIGITS.test(written) || String(literal) === written) return;
      held += `${text.slice(end, offset)}"\\u0000${written}"`;
      end = offset + length;
    },
  });
  return parseStructure(held + text.slice(end));
}

export function stringifyExactly(value: unknown): string {
  return JSON.stringify(value).replace(HELD_NUMBER, '$1');
}

export function stringifyRounded(value: unknown): string {
  return JSON.stringify(value).replace(HELD_NUMBER, (_all, digits: string) => String(Number(digits)));
}
