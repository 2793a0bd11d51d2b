import type { Harness } from '../../engine/measure/harness.js';
import { findTraits } from '../../engine/replies/traits.js';
import { channelsOf } from '../../model/reply.js';
import { type JsonObject, parseJson } from '../../support/json.js';
import { type Draft, newDraft } from '../add/draft.js';
import { Rehearsal } from '../add/rehearsal.js';
import { excerpt } from '../add/reply.js';
import { findLabel, findSave, listLeaves } from '../add/saves.js';
import { draftCall, spell } from './draft.js';
import type { Item } from './items.js';

/** A draft, or why there is none. */
export type Outcome = Draft | string;

interface Listing {
  item: Item;
  draft: Draft;
  result: JsonObject;
}

export const NEEDS_API = 'it asks an API';

/** `sources` are the listings that the guessed values come from, each with its `save` rule. */
export function draftItem(item: Item, sources = new Map<string, Listing & { save: unknown }>()): Draft {
  const { args, samples } = draftCall(
    item.tool,
    new Map([...sources.keys()].map((name) => [name, `\${saved.${name}}`])),
  );
  const listings = [...sources.values()];
  const steps = [...new Set(listings.flatMap(({ draft }) => draft.steps))].map((step) => {
    const own = [...sources].filter(([, { draft }]) => draft.steps.at(-1) === step);
    const save = { ...step.save, ...Object.fromEntries(own.map(([name, source]) => [name, source.save])) };
    return { ...step, save, measure: false };
  });
  const last = { target: item.target, args, save: {}, measure: true, isRead: item.isRead };
  return newDraft([...steps, last], [...samples, ...listings.flatMap(({ draft }) => draft.fixtures)]);
}

/** Calls each item once, those that need an id after the listing that has it. It starts two processes for all reads. */
export async function tryItems(harness: Harness, items: readonly Item[]): Promise<Map<Item, Outcome>> {
  const rehearsal = new Rehearsal(harness);
  const outcomes = new Map<Item, Outcome>();
  const listings: Listing[] = [];
  const findNext = () => {
    for (const item of items.filter((each) => !outcomes.has(each))) {
      const sources = draftCall(item.tool).guesses.map(
        (name) => [name, findValue(name, item, listings)!] as const,
      );
      if (sources.every(([, source]) => source)) return { item, draft: draftItem(item, new Map(sources)) };
    }
    return undefined;
  };
  for (let next; (next = findNext());) {
    const { item, draft } = next;
    const { calls, hosts, failure } = await rehearsal.probe(draft);
    const call = calls.at(-1)![0];
    const flaw =
      hosts.length > 0
        ? NEEDS_API
        : (failure?.message ?? (isEmpty(call!.result) && `found nothing: ${excerpt(call!.result)}`));
    outcomes.set(item, flaw || draft);
    if (!flaw) listings.push({ item, draft, result: call!.raw.result });
    // Another call would need another process.
    if (failure?.code === 'server-fault') break;
  }
  await rehearsal.settle(
    listings.map(({ draft }) => draft),
    false,
  );
  for (const { item, draft } of listings) outcomes.set(item, draft.steps.at(-1)!.flaw ?? draft);
  return outcomes;
}

function isEmpty(result: JsonObject): boolean {
  const channels = channelsOf(result);
  return (
    findTraits(result, channels).filled.length === 0 ||
    /^\W*(no|none|nothing|0)\b.{0,200}$/i.test(channels.text)
  );
}

/** A value for `baseId` stands under that label, or under `id` in the reply of a tool that is about bases. */
function findValue(name: string, item: Item, listings: readonly Listing[]) {
  const toNouns = (text: string) => spell(text).replace(/ies\b/g, 'y').replace(/s\b/g, '').split(' ');
  const wanted = toNouns(name);
  const subjects =
    wanted.length > 1 ? wanted.slice(0, -1) : [...wanted, ...toNouns(item.tool.name).slice(-1)];
  for (const listing of listings.filter(
    ({ item: { target } }) => target.kind === 'tool' && /^\w+$/.test(name),
  )) {
    const { result } = listing;
    const { text } = channelsOf(result);
    const values = [
      ...listLeaves(result.structuredContent ?? parseJson(text)).map(
        ([path, value]) => [findLabel(path), value] as const,
      ),
      ...[...text.slice(0, 20_000).matchAll(/(\w+)["'*]*[:=][ "'*`]*([\w@][\w@./-]*\w|\w)/g)].map(
        ([, label, value]) => [label!, value] as const,
      ),
    ];
    const isRelated = toNouns(listing.item.tool.name).some((noun) => subjects.includes(noun));
    for (const [label, value] of values) {
      const own = toNouns(label).join();
      const isExact = own === wanted.join() && wanted.length > 1;
      const fits =
        isExact || (isRelated && (own === wanted.at(-1) || (wanted.length === 1 && /^(id|name)$/.test(own))));
      const save =
        fits && (typeof value === 'string' || typeof value === 'number') && findSave(result, value);
      if (save) return { ...listing, save };
    }
  }
  return undefined;
}
