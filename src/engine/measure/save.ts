import type { Save } from '../../config/sections/scenario.js';
import { channelsOf } from '../../model/reply.js';
import type { JsonObject } from '../../support/json.js';
import { userPattern } from '../../support/pattern.js';
import { resultValue } from './expect.js';

/** Either the value, or a sentence that says why there is none. */
export type Saved = { value: unknown } | { unmet: string };

/** Finds the value that a step's `save` names in a result. */
export function findSaved(name: string, save: Save, result: JsonObject): Saved {
  const value = typeof save === 'string' ? resultValue(result, save) : matchedText(save, result);
  if (value === undefined) {
    const place = typeof save === 'string' ? save : `/${save.pattern}/`;
    return { unmet: `there is nothing to save as "${name}" at ${place}.` };
  }
  if (Number.isInteger(value) && !Number.isSafeInteger(value)) {
    const remedy = 'Save it from the text, with { pattern: ... }';
    return { unmet: `"${name}" is a number too large to carry exactly. ${remedy}.` };
  }
  return { value };
}

function matchedText({ pattern, pick }: Exclude<Save, string>, result: JsonObject): string | undefined {
  const { text, structured } = channelsOf(result);
  const find = pick === 'median' ? medianMatch : firstMatch;
  return find(pattern, text) ?? find(pattern, structured);
}

function firstMatch(pattern: string, text: string): string | undefined {
  const match = userPattern(pattern).exec(text);
  return match?.[1] ?? match?.[0];
}

/** Matches of equal size keep their order, so a pattern that gives no sizes picks the middle match. */
function medianMatch(pattern: string, text: string): string | undefined {
  const matches = [...text.matchAll(userPattern(pattern, 'g'))].sort((a, b) => sizeOf(a) - sizeOf(b));
  const match = matches[(matches.length - 1) >> 1];
  return match?.groups?.value ?? match?.[1] ?? match?.[0];
}

/** An outline gives an item's size as a number, or as a range of lines. */
function sizeOf({ groups }: RegExpMatchArray): number {
  const number = (name: string) => Number(groups?.[name]?.replaceAll(',', ''));
  return number('size') || number('end') - number('start') || 0;
}
