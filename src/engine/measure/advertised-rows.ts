import type { ScrubRule } from '../../config/sections/scrub.js';
import type { CountingRules } from '../../model/counting.js';
import type { Definition } from '../../model/definition.js';
import { INSTRUCTIONS_ID, kindOf, RESOURCES_ID, rowIdOf, type RowKind } from '../../model/row.js';
import { hashJson } from '../../support/hash.js';
import type { JsonObject } from '../../support/json.js';
import { byCodeUnit } from '../../support/text.js';
import type { ProcessedItem } from '../replies/item.js';
import type { ListedItem } from '../replies/varying-scrub.js';
import type { Pending } from '../replies/worker.js';
import type { Listing } from './advertised.js';
import { hashesOf, type Observation } from './measurement.js';
import type { ScenarioRunner } from './runner.js';

/** One thing that a server advertises, as it was sent. It becomes one row. */
export interface AdvertisedItem extends Listing<JsonObject> {
  kind: RowKind;
  /** The row's id without its variant. */
  name: string;
  after?: string;
}

/** Returns the advertised items that the config's `cover` asks for, in the order a report lists them. */
export function itemsOf(listing: Listing, cover: readonly string[]): AdvertisedItem[] {
  const { tools, prompts, resources, resourceTemplates, instructions: text } = listing.raw;
  const item = (kind: RowKind, name: string, raw: JsonObject) => ({ ...listing, kind, name, raw });
  const named = (kind: RowKind, definitions: Definition[]) =>
    definitions.toSorted((a, b) => byCodeUnit(a.name, b.name)).map((raw) => item(kind, raw.name, raw));
  const hasResources = resources.length + resourceTemplates.length > 0;
  return [
    ...named('definition', cover.includes('tools') ? tools : []),
    ...(text === undefined ? [] : [item('instructions', INSTRUCTIONS_ID, { text })]),
    ...named('prompt', cover.includes('prompts') ? prompts : []),
    ...(hasResources ? [item('resources', RESOURCES_ID, { resources, resourceTemplates })] : []),
  ];
}

export function listedItemOf({ raw, normaliser }: AdvertisedItem, rules: CountingRules): ListedItem {
  return { raw, normaliser: normaliser(rules) };
}

/** Sends the items to the worker, for one row each. `secondListing` shows which parts of them vary. */
export function advertisedRows(
  runner: ScenarioRunner,
  items: readonly AdvertisedItem[],
  secondListing: readonly AdvertisedItem[],
  rules: CountingRules,
): Pending<Observation[]> {
  const jobs = items.map((item) => {
    const second = secondListing.find(({ kind, name }) => kind === item.kind && name === item.name);
    return { ...listedItemOf(item, rules), kind: item.kind, second: second && listedItemOf(second, rules) };
  });
  const processed = runner.harness.worker.send('items', jobs);
  return async () => (await processed()).map((each, index) => advertisedRow(runner, items[index]!, each));
}

function advertisedRow(
  runner: ScenarioRunner,
  { kind, name, after }: AdvertisedItem,
  { result, rules, counts, digest }: ProcessedItem,
): Observation {
  const { harness, variant } = runner;
  const replies = [{ tool: kindOf({ kind }).form === 'definition' ? name : '', result }];
  const row = { kind, id: rowIdOf(name, variant), variant, after, gate: 'exact' as const };
  const measurement = {
    ...row,
    ...hashesOf(harness, row, replies, [digest]),
    input: inputHash(rules, runner),
    figures: counts.figures,
    steps: [{ step: 1, ...counts }],
    ...{ clients: {}, tools: [], fixtures: [], limits: {}, full: null, error: false, pins: {} },
    ...{ scrubbed: 0, micros: null, problems: [] },
  };
  return { measurement, replies };
}

/**
 * The hash covers the server's fixtures, upstream answers and services, because definitions can be built from
 * them. Unused parts are `undefined`, which JSON omits, so the hashes in older baselines still match.
 */
function inputHash(scrub: readonly ScrubRule[], { harness, serverFixtures }: ScenarioRunner): string {
  const fixtures = serverFixtures.map((name) => [name, harness.fixtures.hashes.get(name)]);
  return hashJson({
    scrub,
    fixtures: fixtures.length > 0 ? fixtures : undefined,
    answers: harness.upstream?.hashOf(),
    services: harness.services.hash,
  });
}
