import { setTimeout as sleep } from 'node:timers/promises';
import type { CountingRules } from '../../model/counting.js';
import { type AdvertisedItem, itemsOf, listedItemOf } from './advertised-rows.js';
import type { ScenarioRunner } from './runner.js';

/** The two listings are taken over a second apart, so that a timestamp in whole seconds differs. */
const LEAST_MILLISECONDS_APART = 1100;

/**
 * If a scrub rule matches one of `items`, this restarts the server and returns what it lists then, which shows
 * what varies. Otherwise it returns an empty list.
 */
export async function secondListingFor(
  runner: ScenarioRunner,
  items: readonly AdvertisedItem[],
  countings: readonly CountingRules[],
): Promise<AdvertisedItem[]> {
  const { scrub, cover } = runner.project.config;
  if (scrub.length === 0) return [];
  const listedAt = performance.now();
  // A tool that appeared during a scenario would not be listed by a new process.
  const atStart = items.filter(({ after }) => after === undefined);
  const listed = countings.flatMap((rules) => atStart.map((item) => listedItemOf(item, rules)));
  if (!(await runner.harness.worker.send('needSecondListing', listed)())) return [];
  await runner.stopServer();
  await sleep(Math.max(0, listedAt + LEAST_MILLISECONDS_APART - performance.now()));
  return itemsOf(await runner.list(), cover);
}
