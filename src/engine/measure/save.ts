import type { Save } from '../../config/sections/scenario.js';
import { channelsOf } from '../../model/reply.js';
import type { JsonObject } from '../../support/json.js';
import { allMatches, firstMatch, type PatternLimit } from '../../support/pattern.js';
import { resultValue } from '../replies/expect.js';

/** Either the value, or a sentence that says why there is none. */
export type Saved = { value: unknown } | { unmet: string };

/** Finds the value that a step's `save` names in a result. */
export function valueToSave(name: string, save: Save, result: JsonObject, limit: PatternLimit): Saved {
  const value = typeof save === 'string' ? resultValue(result, save) : matchedText(save, result, limit);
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

function matchedText({ pattern, pick }: Exclude<Save, string>, result: JsonObject, limit: PatternLimit) {
  const { text, structured } = channelsOf(result);
  if (pick !== 'median') return firstGroup(firstMatch(pattern, [text, structured], limit));
  const matches = allMatches(pattern, [text, structured], limit);
  // Pick the match of median size. The sort is stable, so without sizes this is the middle match.
  const match = matches.sort((a, b) => readSize(a) - readSize(b))[(matches.length - 1) >> 1];
  return match?.groups?.value ?? firstGroup(match);
}

function firstGroup(match: RegExpMatchArray | undefined): string | undefined {
  return match?.[1] ?? match?.[0];
}

/** A match's size: its named group `size`, or else `end` minus `start`, or else 0. */
function readSize({ groups }: RegExpMatchArray): number {
  const number = (name: string) => Number(groups?.[name]?.replaceAll(',', ''));
  return number('size') || number('end') - number('start') || 0;
}
