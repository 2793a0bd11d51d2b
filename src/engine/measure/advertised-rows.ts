import { setTimeout as sleep } from 'node:timers/promises';
import { NO_FIGURES } from '../../model/figures.js';
import { channelsOf, type Reply } from '../../model/reply.js';
import { kindOf, rowIdOf } from '../../model/row.js';
import type { JsonObject } from '../../support/json.js';
import { findLoading } from '../clients/definitions.js';
import { definitionTexts } from '../count/definition.js';
import { countDefinition, estimateRemoved } from '../count/figures.js';
import { scrubItem } from '../normalise/varying-scrub.js';
import { type AdvertisedItem, splitListing } from './listing.js';
import { blankFields, hashRow, type Measurement } from './run.js';
import type { ScenarioRunner } from './runner.js';

/** The two listings are taken over a second apart, so that a timestamp in whole seconds differs. */
const LEAST_MILLISECONDS_APART = 1100;

/** If a scrub rule matches one of `items`, this restarts the server and lists again, to show what varies. */
export async function listAgainIfScrubbed(
  runner: ScenarioRunner,
  items: readonly AdvertisedItem[],
): Promise<AdvertisedItem[]> {
  const { scrub, cover } = runner.project.config;
  if (scrub.length === 0 || !items.some((item) => scrubItem(item).rules.length > 0)) return [];
  await Promise.all([runner.stopServer(), sleep(LEAST_MILLISECONDS_APART)]);
  return splitListing(await runner.list(), cover);
}

/** `second` is the same item as another process listed it. */
export async function measureItem(
  { harness, project, variant, serverFixtures }: ScenarioRunner,
  item: AdvertisedItem,
  second?: AdvertisedItem,
): Promise<{ row: Measurement; replies: Reply[] }> {
  const { kind, name, raw, after } = item;
  const isDefinition = kindOf(item).form === 'definition';
  const loading = kind === 'definition' ? findLoading(raw) : undefined;
  const count = async (value: JsonObject) => {
    // A definition keeps its name, because calls refer to it by that.
    const result = isDefinition
      ? { ...value, ...('name' in raw && { name: raw.name }) }
      : { content: [{ type: 'text', text: Object.values(value)[0] }] };
    const texts = isDefinition
      ? definitionTexts(kind, result)
      : { text: channelsOf(result).text, outputSchema: '' };
    const figures = loading === 'never' ? NO_FIGURES : await countDefinition(texts, harness.count);
    return { result, figures, texts: [texts.text, texts.outputSchema] };
  };
  const scrubbed = scrubItem(item, second);
  const { result, figures, texts } = await count(scrubbed.result);
  const before =
    scrubbed.unscrubbed === scrubbed.result ? { figures, texts } : await count(scrubbed.unscrubbed);

  const replies = [{ tool: isDefinition ? name : '', result }];
  const key = { kind, id: rowIdOf(name, variant), variant, after, gate: 'exact' as const };
  const leak = item.normaliser.findLeak(result, kind === 'instructions' ? 'the text' : 'the definition');
  if (leak)
    return {
      row: { ...blankFields(), ...key, input: '', problems: [{ ...leak, kind, id: key.id }] },
      replies: [],
    };
  const fixtures = serverFixtures.map((fixture) => [fixture, harness.fixtures.hashes.get(fixture)]);
  const row = {
    ...blankFields(),
    ...key,
    ...hashRow(project, key, replies, texts),
    // Definitions can be built from the server's data.
    ...(await harness.hashInputs(
      { scrub: scrubbed.rules, fixtures: fixtures.length > 0 ? fixtures : undefined },
      serverFixtures,
    )),
    figures,
    loading,
    // Until a deferred tool is loaded, the model gets only its name.
    upFront:
      loading === 'on-demand'
        ? await harness.count(name)
        : kindOf(item).isSentUpFront
          ? figures.returned
          : undefined,
    unscrubbed: before.figures.returned,
    removedCharacters: estimateRemoved(
      before.figures,
      figures,
      before.texts.join('').length - texts.join('').length,
    ),
  };
  return { row, replies };
}
