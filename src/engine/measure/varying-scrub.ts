import { setTimeout as sleep } from 'node:timers/promises';
import type { ScrubRule } from '../../config/sections/scrub.js';
import type { CountingRules } from '../../model/counting.js';
import { eachString, type JsonObject, mapStrings } from '../../support/json.js';
import type { Normaliser } from '../normalise/normaliser.js';
import { type AdvertisedItem, itemsOf, type ScrubbedItem, type ScrubItem } from './advertised-rows.js';
import type { ScenarioRunner } from './runner.js';
import { todaysDateIn } from './todays-date.js';

/** The two listings are taken over a second apart, so that a timestamp in whole seconds differs. */
const LEAST_MILLISECONDS_APART = 1100;

/**
 * Returns a function that scrubs advertised items. Scrub rules are meant for replies, but can also match a
 * constant example in a definition. So if a rule matches, the server is restarted and listed again, and only
 * the strings that vary are scrubbed.
 */
export function itemScrubber(runner: ScenarioRunner): (rules: CountingRules) => ScrubItem {
  const { scrub, cover } = runner.project.config;
  const listedAt = performance.now();
  let secondListing: Promise<AdvertisedItem[]> | undefined;
  const listAgain = async () => {
    await runner.stopServer();
    await sleep(Math.max(0, listedAt + LEAST_MILLISECONDS_APART - performance.now()));
    return itemsOf(await runner.list(), cover);
  };

  return (rules) => async (item, normaliser) => {
    const whole = { result: (await normaliser.value(item.raw)).result, rules: scrub };
    if (!rules.scrubsVaryingDefinitionsOnly || scrub.length === 0) return whole;
    const { result: first } = await normaliser.value(item.raw, []);
    if (JSON.stringify(first) === JSON.stringify(whole.result)) return { result: first, rules: [] };
    // This tool appeared during a scenario, so a new process would not list it. Apply all the rules.
    if (item.after !== undefined) return whole;
    const secondItems = await (secondListing ??= listAgain());
    const secondItem = secondItems.find(({ kind, name }) => kind === item.kind && name === item.name);
    const second = secondItem && (await secondItem.normaliser(rules).value(secondItem.raw, [])).result;
    return second ? scrubWhereVarying(first, second, scrub, normaliser) : whole;
  };
}

async function scrubWhereVarying(
  first: JsonObject,
  second: JsonObject,
  rules: readonly ScrubRule[],
  normaliser: Normaliser,
): Promise<ScrubbedItem> {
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
