import type { ScrubRule } from '../../config/sections/scrub.js';
import { eachString, type JsonObject, mapStrings } from '../../support/json.js';
import type { Normalised, Normaliser } from './normaliser.js';
import { todaysDateIn } from './todays-date.js';

/** Something that a server listed, as it was sent, with the normaliser for the process that sent it. */
export interface Listed<Value = JsonObject> {
  raw: Value;
  normaliser: Normaliser;
}

/** `rules` are the scrub rules that were needed. They go into the row's input hash. */
interface ScrubbedItem extends Normalised<JsonObject> {
  rules: readonly ScrubRule[];
}

/**
 * Scrub rules are meant for replies, but can also match a constant example in a definition. So if `second` is
 * the same item from another process, only the strings that differ between the two are scrubbed.
 */
export function scrubItem({ raw, normaliser }: Listed, second?: Listed): ScrubbedItem {
  const { scrub } = normaliser.options;
  const whole = { ...normaliser.value(raw), rules: scrub };
  if (scrub.length === 0) return whole;
  const first = normaliser.value(raw, []).result;
  if (JSON.stringify(first) === JSON.stringify(whole.result)) return { ...whole, rules: [] };
  if (!second) return whole;

  const secondStrings: string[] = [];
  eachString(second.normaliser.value(second.raw, []).result, (text) => secondStrings.push(text));
  const apply = (rules: readonly ScrubRule[], text: string) => normaliser.value(text, rules).result;
  const used = new Set<ScrubRule>();
  const result = mapStrings(first, (text) => {
    const other = secondStrings.shift() ?? '';
    // Rules suffice if they make the string equal in both listings, and leave nothing that changes tomorrow.
    const suffice = (rules: readonly ScrubRule[]) =>
      apply(rules, text) === apply(rules, other) && !todaysDateIn(apply(rules, text));
    let needed = suffice([]) ? [] : scrub;
    for (const rule of needed) {
      const others = needed.filter((kept) => kept !== rule);
      if (suffice(others)) needed = others;
    }
    for (const rule of needed) used.add(rule);
    return apply(needed, text);
  });
  return { ...whole, result, rules: scrub.filter((rule) => used.has(rule)) };
}
