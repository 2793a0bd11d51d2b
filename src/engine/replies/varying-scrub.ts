import type { ScrubRule } from '../../config/sections/scrub.js';
import { eachString, type JsonObject, mapStrings } from '../../support/json.js';
import type { Normalised, Normaliser } from '../normalise/normaliser.js';
import { normaliserOf, type NormaliserSpec } from '../normalise/spec.js';
import { todaysDateIn } from '../normalise/todays-date.js';

/** An advertised item as it was sent, with the normaliser for the process that sent it. */
export interface ListedItem {
  raw: JsonObject;
  normaliser: NormaliserSpec;
}

/** An item after scrubbing. `rules` are the scrub rules that go into its row's input hash. */
interface ScrubbedItem extends Normalised<JsonObject> {
  rules: readonly ScrubRule[];
}

/**
 * Scrub rules are meant for replies, but can also match a constant example in a definition. So if `second` is
 * the same item from another process, only the strings that differ between the two are scrubbed.
 */
export async function scrubItem(item: ListedItem, second: ListedItem | undefined): Promise<ScrubbedItem> {
  const { counting, scrub } = item.normaliser;
  const normaliser = normaliserOf(item.normaliser);
  const whole = { ...(await normaliser.value(item.raw)), rules: scrub };
  if (!counting.scrubsVaryingDefinitionsOnly || scrub.length === 0) return whole;
  const first = await withoutScrubbing(item);
  if (JSON.stringify(first) === JSON.stringify(whole.result)) return { ...whole, rules: [] };
  if (!second) return whole;
  return { ...whole, ...(await scrubWhereVarying(first, await withoutScrubbing(second), scrub, normaliser)) };
}

/** Whether `scrubItem` would use a second listing of the item. */
export async function needsSecondListing(item: ListedItem): Promise<boolean> {
  if (!item.normaliser.counting.scrubsVaryingDefinitionsOnly) return false;
  return (await scrubItem(item, undefined)).rules.length > 0;
}

async function withoutScrubbing({ raw, normaliser }: ListedItem): Promise<JsonObject> {
  return (await normaliserOf(normaliser).value(raw, [])).result;
}

async function scrubWhereVarying(
  first: JsonObject,
  second: JsonObject,
  rules: readonly ScrubRule[],
  normaliser: Normaliser,
): Promise<Omit<ScrubbedItem, 'unscrubbed'>> {
  const scrubbed = async (text: string, using: readonly ScrubRule[]) =>
    (await normaliser.value(text, using)).result;
  const secondStrings = stringsOf(second);
  const used = new Set<ScrubRule>();
  const texts: string[] = [];
  for (const [index, text] of stringsOf(first).entries()) {
    // A set of rules suffices if it makes this string equal in both listings, and leaves no mention of
    // today's date, which would change tomorrow.
    const suffices = async (using: readonly ScrubRule[]) => {
      const result = await scrubbed(text, using);
      return result === (await scrubbed(secondStrings[index] ?? '', using)) && !todaysDateIn(result);
    };
    let needed = (await suffices([])) ? [] : rules;
    for (const rule of needed) {
      const others = needed.filter((other) => other !== rule);
      if (await suffices(others)) needed = others;
    }
    for (const rule of needed) used.add(rule);
    texts.push(await scrubbed(text, needed));
  }
  let next = 0;
  return { result: mapStrings(first, () => texts[next++]!), rules: rules.filter((rule) => used.has(rule)) };
}

function stringsOf(value: unknown): string[] {
  const strings: string[] = [];
  eachString(value, (text) => strings.push(text));
  return strings;
}
