import { setTimeout as sleep } from 'node:timers/promises';
import type { ScrubRule } from '../../config/sections/scrub.js';
import type { CountingRules } from '../../model/counting.js';
import { eachString, type JsonObject, mapStrings } from '../../support/json.js';
import type { Normaliser } from '../normalise/normaliser.js';
import { type AdvertisedItem, itemsOf, type ScrubbedItem, type ScrubItem } from './advertised-rows.js';
import type { ScenarioRunner } from './runner.js';
import { todaysDateIn } from './todays-date.js';

/** A clock that shows whole seconds could read the same in two quick starts. */
const LEAST_MILLISECONDS_APART = 1100;

/**
 * Returns the way to scrub what a server advertised. A rule that is meant for replies must not rewrite a constant
 * example in a definition, so if any rule matches one, the server is started again to see what really varies.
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
    if (!rules.scrubsVaryingDefinitionsOnly) return whole;
    const { result: first } = await normaliser.value(item.raw, []);
    if (JSON.stringify(first) === JSON.stringify(whole.result)) return { result: first, rules: [] };
    // A new process would not list a tool that a scenario unlocked.
    if (item.after !== undefined) return whole;
    const twins = await (secondListing ??= listAgain());
    const twin = twins.find(({ kind, name }) => kind === item.kind && name === item.name);
    const second = twin && (await twin.normaliser(rules).value(twin.raw, [])).result;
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
  const twins = stringsOf(second);
  const used = new Set<ScrubRule>();
  const texts: string[] = [];
  for (const [index, text] of stringsOf(first).entries()) {
    // Today's date is the same in both runs, and varies all the same.
    const suffices = async (using: readonly ScrubRule[]) => {
      const result = await scrubbed(text, using);
      return result === (await scrubbed(twins[index] ?? '', using)) && !todaysDateIn(result);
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
