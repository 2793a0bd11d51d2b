import type { ScrubRule } from '../../config/sections/scrub.js';
import type { CountingRules } from '../../model/counting.js';
import type { Definition } from '../../model/definition.js';
import { channelsOf } from '../../model/reply.js';
import { INSTRUCTIONS_ID, kindOf, RESOURCES_ID, rowIdOf, type RowKind } from '../../model/row.js';
import { hashJson } from '../../support/hash.js';
import type { JsonObject } from '../../support/json.js';
import { byCodeUnit } from '../../support/text.js';
import { definitionTexts } from '../count/definition.js';
import { countDefinition } from '../count/figures.js';
import type { Normaliser } from '../normalise/normaliser.js';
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

/** An item after scrubbing. `rules` are the scrub rules that go into its row's input hash. */
export interface ScrubbedItem {
  result: JsonObject;
  rules: readonly ScrubRule[];
}

export type ScrubItem = (item: AdvertisedItem, normaliser: Normaliser) => Promise<ScrubbedItem>;

export async function advertisedRow(
  runner: ScenarioRunner,
  item: AdvertisedItem,
  rules: CountingRules,
  scrub: ScrubItem,
): Promise<Observation> {
  const { harness, variant } = runner;
  const { kind, name, after, raw } = item;
  const normaliser = item.normaliser(rules);
  const scrubbed = await scrub(item, normaliser);
  const { unscrubbed: before } = await normaliser.value(raw, []);
  const isDefinition = kindOf(item).form === 'definition';
  // Keep the original name, because calls refer to the tool by it.
  const resultOf = (value: JsonObject) =>
    isDefinition ? { ...value, ...('name' in raw && { name: raw.name }) } : textResult(value);
  const textsOf = (result: JsonObject) =>
    isDefinition ? definitionTexts(kind, result) : { text: channelsOf(result).text, outputSchema: '' };
  const result = resultOf(scrubbed.result);
  const [texts, textsBefore] = [textsOf(result), textsOf(resultOf(before))];
  const [figures, unscrubbed] = await Promise.all([
    countDefinition(texts, harness.counter.count),
    countDefinition(textsBefore, harness.counter.count),
  ]);
  const removedCharacters = Object.values(textsBefore).join('').length - Object.values(texts).join('').length;
  const replies = [{ tool: isDefinition ? name : '', result }];
  const row = { kind, id: rowIdOf(name, variant), variant, after, gate: 'exact' as const };
  const measurement = {
    ...row,
    ...hashesOf(harness, row, replies, [texts.text, texts.outputSchema]),
    input: inputHash(scrubbed.rules, runner),
    figures,
    steps: [{ step: 1, figures, clients: {}, unscrubbed, removedCharacters, traits: { filled: [] } }],
    ...{ clients: {}, tools: [], fixtures: [], limits: {}, full: null, error: false, pins: {} },
    ...{ scrubbed: 0, micros: null, problems: [] },
  };
  return { measurement, replies };
}

function textResult(instructions: JsonObject): JsonObject {
  return { content: [{ type: 'text', text: Object.values(instructions)[0] }] };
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
